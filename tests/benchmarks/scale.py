"""What a year of play, and a crowded table, do to the cost of a line."""

import sqlite3
from contextlib import ExitStack, closing
from statistics import median, quantiles
from time import perf_counter

from assistant import Table
from assistant.storage import database
from tests.benchmarks import Figure
from tests.benchmarks._evening import ROUND
from tests.helpers import GM, seated

LINES = ROUND * 15


def measure(folder):
    young, old = (aged(folder / f"{size}.squire", size) for size in (1_000, 100_000))
    opening = {path: [] for path in (young, old)}
    for path in [young, old] * 9:
        opening[path].append(timed(lambda path=path: Table(path).close()))
    added = median(opening[old]) - median(opening[young])
    yield Figure("opening 100,000 lines, over 1,000", added, "ms", budget=50)

    short, long = side_by_side(young, old)
    yield Figure("line, median at 1,000 lines", median(short), "ms")
    yield Figure("bare SQLite commit, median", bare_commit(folder / "bare.db"), "ms")
    yield Figure("line at 100,000 lines, over 1,000", median(long) / median(short), "x", budget=1.2)

    few, many = side_by_side(*(crowded(folder / f"{n} sheets.squire", n) for n in (20, 200)))
    yield Figure("line with 200 sheets, over 20", median(many) / median(few), "x", budget=3)
    yield Figure("line with 200 sheets, p99", quantiles(many, n=100)[-1], "ms", budget=20)
    # Each line of the round is said many times, so this leaves out a busy spell, as p99 cannot.
    slowest = max(median(many[at :: len(ROUND)]) for at in range(len(ROUND)))
    yield Figure("slowest kind of line with 200 sheets", slowest, "ms", budget=20)
    for line in ("everyone makes a dex save", "end scene"):
        small, large = (min(for_everyone(n, line) for _ in range(3)) for n in (30, 300))
        yield Figure(f'"{line}" with 300 sheets, over 30', large / small, "x", budget=15)


def for_everyone(sheets, line):
    with GM("survival") as gm:
        for n in range(sheets):
            gm.say(f"add {name_for(n)} with str 1 dex 1 con 1")
        for kind in ("rats", "bats", "cats"):
            gm.say(f"add {sheets // 3} monsters {kind} with 3 hp")
        return timed(gm.say, line)


def name_for(number):
    return "Z" + "".join("aeiou"[int(d) % 5] + "bdfgklmnpr"[int(d)] for d in f"{number:03}")


def aged(path, lines):
    """A campaign whose journal is padded with copies of lines that were really played."""
    with seated(campaign=path) as gm:
        for line in ROUND * 5:
            gm.table.say(line)
    with closing(sqlite3.connect(path)) as db, db:
        rows = db.execute("SELECT at, said, gist, events, changes, speaker FROM journal").fetchall()
        copies = ((n + 1, *rows[n % len(rows)]) for n in range(len(rows), lines))
        db.executemany("INSERT OR REPLACE INTO journal VALUES (?, ?, ?, ?, ?, ?, ?)", copies)
        db.execute("UPDATE campaign SET head = ?", (lines,))
    return path


def crowded(path, sheets):
    """Followers fill the table, since they outlast a scene and "everyone" leaves them out."""
    with seated(campaign=path) as gm:
        for n in range(sheets - len(gm.sheets)):
            gm.say(f"add follower {name_for(n)} with loyalty 0")
    return path


def side_by_side(*paths):
    """Each line is said at every table in turn, so that a busy spell slows all alike."""
    with ExitStack() as stack:
        tables = [stack.enter_context(GM(campaign=path)).table for path in paths]
        times = [[timed(table.say, line) for table in tables] for line in LINES]
    return zip(*times, strict=True)


def bare_commit(path):
    with closing(database.connect(path)) as db:
        db.execute("CREATE TABLE t (x)")

        def commit():
            with db:
                db.execute("INSERT INTO t VALUES (?)", ("x" * 2000,))

        return median(timed(commit) for _ in LINES)


def timed(act, *arguments):
    began = perf_counter()
    act(*arguments)
    return (perf_counter() - began) * 1000
