"""How long a line takes to answer, saving to a real file included."""

from statistics import median, quantiles
from time import perf_counter

from tests.benchmarks import Figure
from tests.benchmarks._evening import EVENING, REFUSED
from tests.helpers import DW_GAMES, seated


def measure(folder):
    for game in DW_GAMES:
        times = []
        with seated(game, folder / f"{game}.squire") as gm:
            for line in EVENING:
                began = perf_counter()
                reply = gm.table.say(line)
                times.append((perf_counter() - began) * 1000)
                assert (reply.status == "refused") == (line in REFUSED), f"{line}: {reply.text}"
        yield Figure(f"line, median of {len(times)} ({game})", median(times), "ms")
        yield Figure(f"line, p99 ({game})", quantiles(times, n=100)[-1], "ms", budget=20)
