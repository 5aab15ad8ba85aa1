"""Real people saying a bare number with a roll open, and words and noises that are no number.

The numbers are `digits/N_*.wav` in SQUIRE_RECORDINGS.
"""

import os
from collections import Counter

from tests.benchmarks import Figure
from tests.benchmarks._live import Live, can_listen, recordings
from tests.helpers import seated

SOUND_ALIKES = """
Fine Nice Mine Sign Night Sick Sticks Fix Late Wait Hate Great Then When Men Free Tree Heaven Even
Seventh Bye Hive Alive Dive Door More Floor Sure Who True
""".split()  # noqa: SIM905


def measure(folder):
    if not can_listen("digits"):
        return
    from assistant.voice.catalogue import recogniser
    from tests.benchmarks import _room
    from tests.voice import speech

    speech.convert_whisper()
    live, room = Live(recogniser("whisper", speech.WHISPER).open()), _room.quiet()
    if real := recordings("real digits"):
        tally = Counter()
        for file in sorted(real.glob("digits/*.wav")):
            sound = room.around(speech.scaled(_room.recorded(file), speech.LOUDNESS), before=0.5)
            tally[_verdict(live, sound, int(file.name.partition("_")[0]), file.stem)] += 1
        shares = {kind: 100 * tally[kind] / tally.total() for kind in ("taken", "asked", "wrong")}
        yield Figure(f"real digits ({tally.total()}), taken", shares["taken"], "%")
        yield Figure("asked about", shares["asked"], "%")
        yield Figure("neither", 100 - shares["taken"] - shares["asked"], "%", budget=10)
        yield Figure("taken wrongly", shares["wrong"], "%", budget=0)
    words = (_room.said(f"{word}.", turn) for turn, word in enumerate(SOUND_ALIKES))
    others = [*zip(words, SOUND_ALIKES, strict=True), *((each, "noise") for each in _room.noises())]
    tally = Counter(
        _verdict(live, room.around(each, before=0.5), None, name) for each, name in others
    )
    yield Figure(
        f"results from {len(others)} sound-alikes and noises", tally["wrong"], "", budget=0
    )
    yield Figure("questions about them", tally["asked about another"], "")


def _verdict(live, sound, number, name):
    with seated() as gm:
        gm.say("Lux spouts lore")  # which adds nothing, so every total from 2 to 12 is possible
        answers = live.play(gm.table, sound)
    taken = [roll["total"] for answer in answers for roll in answer.reply.rolls]
    asked = [i.get("total") for a in answers if a.doubted for i in a.reply.intents]
    verdict = "missed"
    if taken:
        verdict = "taken" if taken == [number] else "wrong"
    elif asked:
        verdict = "asked" if number is not None and number in asked else "asked about another"
    if os.environ.get("SQUIRE_MISSES") and verdict != ("taken" if number else "missed"):
        print(f"  {verdict}: {name} heard as {[answer.heard for answer in answers]}", flush=True)
    return verdict
