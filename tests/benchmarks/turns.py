"""Calls and totals buried in unbroken talk by three synthetic voices, as Whisper hears them.

With SQUIRE_RECORDINGS it is measured again over `kitchen.ogg`.
SQUIRE_MISSES=1 shows what went wrong.
"""

import os
from collections import Counter
from itertools import cycle
from random import Random
from statistics import median

from assistant.voice.recogniser import RATE
from tests.benchmarks import Figure
from tests.benchmarks._live import Live, can_listen, recordings
from tests.benchmarks._spoken import CHATTER, COMMANDS, table_for

ROLLS = 42


def measure(folder):
    if not can_listen("turns"):
        return
    from assistant.voice.catalogue import recogniser
    from tests.benchmarks import _room
    from tests.voice import speech

    speech.convert_whisper()
    _room.rehearse()
    live = Live(recogniser("whisper", speech.WHISPER).open())
    yield from _figures("quiet", live, _room.quiet(), right=85, wait=1)
    seconds, settled = live.listener.seconds, live.memory[ROLLS // 2][1]
    yield Figure("time spent / unbroken talk heard", live.busy / seconds, "x", budget=0.7)
    yield Figure("memory growth in its second half", live.memory[-1][1] - settled, "MB", budget=20)
    if real := recordings("turns in a kitchen"):
        noise = speech.scaled(_room.recorded(real / "kitchen.ogg"), speech.LOUDNESS / 10**0.5)
        yield from _figures("kitchen", live, _room.Room(noise), right=75, wait=None)


def _figures(name, live, room, right, wait):
    from tests.benchmarks._room import in_turns, said

    random, tally, waits = Random(1), Counter(), []
    for turn, (call, total, wanted) in enumerate(_rolls(random)):
        before, between, *after = random.sample(CHATTER, 4)
        lines = [before, call, *[between][: turn % 2], total, *after]
        sound, ends = in_turns([said(line, turn + n) for n, line in enumerate(lines)], random)
        with table_for("idle") as table:
            answers = live.play(table, sound + room.take(len(sound) / RATE))
        made = {roll["id"]: (_gist(roll), a.at) for a in answers for roll in a.reply.rolls}
        found = [gist for gist, _ in made.values()]
        is_wrong = any(
            (None not in gist and gist != wanted) or gist[2] != wanted[2] for gist in found
        )
        verdict = "wrong" if is_wrong else "right" if wanted in found else "missed"
        tally[verdict] += 1
        waits += [at - ends[-3] for gist, at in made.values() if gist == wanted]
        if os.environ.get("SQUIRE_MISSES") and verdict != "right":
            print(f"  {verdict} {lines} heard as {[a.heard for a in answers]} {found}", flush=True)
    yield Figure(
        f"{name}, {ROLLS} rolls, not right", 100 - 100 * tally["right"] / ROLLS, "%", 100 - right
    )
    yield Figure(f"{name}, wrong", 100 * tally["wrong"] / ROLLS, "%", budget=2)
    yield Figure(f"{name}, end of a total to its reply, median", median(waits), "s", wait)


def _rolls(random):
    """Each call with a total, and the roll that the two give as text."""
    calls = [each.text for each in COMMANDS if (each.scene, each.intent) == ("idle", "move")]
    totals = [each.text for each in COMMANDS if each.intent == "result" and "Lux" not in each.text]
    found = 0
    for call in cycle(calls):
        total = random.choice(totals)
        with table_for("idle") as table:
            table.say(f"heard: {call}")
            roll = table.say(f"heard: {total}").roll
        if roll and roll["tier"]:
            yield call, total, _gist(roll)
            if (found := found + 1) == ROLLS:
                return


def _gist(roll):
    return roll["actor"], roll["move"], roll["total"]
