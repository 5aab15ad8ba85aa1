"""What years of notes, rooms and evenings do to a line, a search and the briefing.

Times are CPU times, so a busy machine disturbs them little.
"""

import gc
import sqlite3
import time
from contextlib import ExitStack, closing
from statistics import median

from models.campaign.desk import Note, Npc, Place
from tests.benchmarks import Figure
from tests.benchmarks._evening import ROUND
from tests.benchmarks.scale import name_for
from tests.helpers import GM, seated

NOTES, ROOMS, LINES = 2_000, 200, 100_000
WEEK = 7 * 24 * 3600
LOOKS = {
    "search, a common word": ("search Lux", "Lux"),
    "search, a rare word": ("search obsidian", "obsidian"),
    "search, no hit": ("search zeppelin", "Nothing"),
    "briefing": ("briefing", "Goblin"),
    "an NPC's page": ("show Maud", "came up"),
}


def measure(folder):
    seated(campaign=(new := folder / "new.squire")).table.close()
    weekly = filled(folder / "weekly.squire", lines_an_evening=400)
    endless = filled(folder / "endless.squire", lines_an_evening=LINES)
    for name, path in (("250 evenings", weekly), ("one evening", endless)):
        with GM(campaign=path) as gm:
            gm.table._session.warm_up()
            for what, (line, expected) in LOOKS.items():
                gc.collect()  # the terminal freezes what is loaded, so has no pause owing
                slowest = max(cpu_time(gm.say, line) for _ in range(5))
                assert expected in gm.last.text, gm.last.text
                yield Figure(f"{what}, {name}", slowest, "ms", budget=100)
    with ExitStack() as stack:
        tables = [stack.enter_context(GM(campaign=path)).table for path in (new, weekly)]
        times = [[cpu_time(table.say, line) for table in tables] for line in ROUND * 15]
    light, heavy = zip(*times, strict=True)
    yield Figure("line in a new campaign, median", median(light), "ms")
    yield Figure("line with it all, over new: median", median(heavy) / median(light), "x", 1.2)
    yield Figure("line with it all, over new: mean", sum(heavy) / sum(light), "x", 1.2)


def filled(path, lines_an_evening):
    """The journal is padded with copies of lines that were really played, after the rare word."""
    with seated(campaign=path) as gm:
        gm.table._session.record("prep", write_prep)
        gm.say("give Lux an obsidian key from Maud")
        first = gm.ledger.file.head
        for line in ROUND * 5:
            gm.table.say(line)
        last = gm.ledger.file.head
    began = time.time() - WEEK * (LINES // lines_an_evening + 1)

    def at(line):
        return began + (line - 1) // lines_an_evening * WEEK + (line - 1) % lines_an_evening

    with closing(sqlite3.connect(path)) as db, db:
        query = "SELECT said, gist, events, changes, speaker FROM journal WHERE line > ?"
        rows = db.execute(query, (first,)).fetchall()
        copies = ((n, at(n), *rows[(n - last - 1) % len(rows)]) for n in range(last + 1, LINES + 1))
        db.execute("UPDATE journal SET at = ?", (began,))
        db.executemany("INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?)", copies)
        db.execute("UPDATE campaign SET head = ?", (LINES,))
    return path


def write_prep(play):
    campaign = play.campaign
    campaign.put(Npc(id=campaign.next_id(), name="Sister Maud"))
    for n in range(NOTES):
        text = f"Lux has promised {name_for(n)} to look into the lights on the marsh by midwinter"
        campaign.put(Note(id=campaign.next_id(), text=text))
    campaign.put(dungeon := Place(id=campaign.next_id(), name="The Deeps", kind="dungeon"))
    for n in range(1, ROOMS + 1):
        room = Place(
            id=campaign.next_id(),
            name=f"Vault of {name_for(n)}",
            kind="room",
            within=dungeon.id,
            number=n,
            text="Water drips from a cracked dome onto rows of stone benches. " * 4,
            secrets=("A loose flagstone hides a crawlway",),
            foes=("3 goblins",),
            loot=("20 coins",),
        )
        campaign.put(room)


def cpu_time(act, *arguments):
    began = time.process_time()
    act(*arguments)
    return (time.process_time() - began) * 1000
