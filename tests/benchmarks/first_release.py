"""Today's Squire beside its first release, which is taken from this clone's history."""

import subprocess
import sys
import tarfile
from contextlib import ExitStack, contextmanager
from io import BytesIO
from statistics import median
from time import perf_counter, sleep

from tests.benchmarks import Figure
from tests.benchmarks._evening import ROUND
from tests.helpers import PARTIES, ROOT, environment

FIRST_RELEASE = "94e5af4"
STARTS = 9
ROUNDS = 12
PAUSE = 0.07  # seconds before each side's line; two of them let the log go into the file


def measure(folder):
    old = folder / "first"
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(old, filter="data")
    starts = {old: [], ROOT: []}
    # Interleaved, so that a busy spell slows both alike. Run 0 compiles bytecode and is dropped.
    for run in range(STARTS + 1):
        for source, times in starts.items():
            began = perf_counter()
            with _running(source, folder / f"{source.name} {run}") as say:
                say(PARTIES["unlimited"][0])
                times.append(perf_counter() - began)
    yield from _figures("start to first reply", *(times[1:] for times in starts.values()), 1.1)
    with ExitStack() as stack:
        tables = [
            stack.enter_context(_running(each, folder / f"{each.name} play")) for each in starts
        ]
        lines = (*PARTIES["unlimited"], *ROUND * ROUNDS)
        times = [[say(line) for say in tables] for line in lines]
        paced = [[_after_a_pause(say, line) for say in tables] for line in ROUND * (ROUNDS // 2)]
    yield from _figures("line with its synced commit", *zip(*times, strict=True), 1.1)
    yield from _figures("the same after a pause", *zip(*paced, strict=True), None)


def _after_a_pause(say, line):
    sleep(PAUSE)
    return say(line)


def _figures(name, old, new, budget):
    yield Figure(f"{name}, first release", 1000 * median(old), "ms")
    yield Figure(f"{name}, today", 1000 * median(new), "ms")
    yield Figure(f"{name}, ratio", median(new) / median(old), "x", budget=budget)


@contextmanager
def _running(source, home):
    """Gives a function that plays a line through `run --json`, and returns the time it took."""
    home.mkdir()
    command = [sys.executable, "-m", "assistant", "run", "--json", "--seed", "1"]
    command += ["--campaign", str(home / "ours.squire")]
    variables = environment(home, PYTHONPATH=str(source), PYTHONDONTWRITEBYTECODE="")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=source, env=variables, text=True, **pipes) as child:

        def say(line):
            began = perf_counter()
            print(line, file=child.stdin, flush=True)
            assert child.stdout.readline()
            return perf_counter() - began

        yield say
