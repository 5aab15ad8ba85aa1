"""Whether memory grows over 100,000 lines that are really played. It takes several minutes."""

import sys
from itertools import cycle, islice

from tests.benchmarks import Figure
from tests.benchmarks._evening import ROUND
from tests.helpers import seated

WARMING, LINES = 10_000, 100_000


def measure(folder):
    if sys.platform == "win32":
        print("endurance: not measured, since Windows has no getrusage")
        return
    import resource

    peaks, lines = [], cycle(ROUND)
    with seated(campaign=folder / "year.squire") as gm:
        for count in (WARMING, LINES - WARMING):
            for line in islice(lines, count):
                gm.table.say(line)
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
            peaks.append(peak * (1 if sys.platform == "darwin" else 1024) / 1e6)
    yield Figure("memory added from line 10,000 to 100,000", peaks[1] - peaks[0], "MB", budget=5)
