"""A month of the survival game's clock in one line, saving to a real file included."""

from statistics import median
from time import perf_counter

from tests.benchmarks import Figure
from tests.helpers import GM

NAMES = ("Lux", "Avon", "Brianne", "Omar", "Pell", "Wren")
RUNS = 9


def measure(folder):
    for place in ("wilds", "dungeon"):
        with GM("survival", folder / f"{place}.squire") as gm:
            for name in NAMES:
                gm.say(f"add {name} with str 2 dex 2 con 2", f"give {name} a backpack")
                gm.say(f"give {name} 30 rations")
            gm.say(f"we enter the {place}")
            times = [a_month(gm) for _ in range(RUNS)]
        yield Figure(f"30 days pass, median of {RUNS} ({place})", median(times), "ms", budget=100)


def a_month(gm):
    before, began = gm.snapshot(), perf_counter()
    gm.say("30 days pass")
    taken = (perf_counter() - began) * 1000
    assert {(gm[name].status, gm[name].rations) for name in NAMES} == {("up", 0)}
    gm.say("undo")
    assert gm.snapshot() == before, "a month is more than one undo"
    return taken
