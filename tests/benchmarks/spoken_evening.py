"""Half an hour of a written evening, spoken by synthetic voices and played through `run --audio`.

Its figures stand beside those for the same lines as text. Both are from one microphone.
"""

import json
import subprocess
from difflib import SequenceMatcher
from itertools import cycle
from random import Random
from types import SimpleNamespace

from lexicon.text.tokens import words_of
from tests.benchmarks import Figure
from tests.benchmarks._live import can_listen
from tests.evenings import scoring
from tests.helpers import SQUIRE, environment

EVENING = next(path for path in scoring.EVENINGS if path.stem == "saltmarsh")
SECONDS = 1800


def measure(folder):
    if not can_listen("spoken_evening"):
        return
    from tests.voice import speech

    speech.convert_whisper()
    evening = _recorded(scoring.read(EVENING), folder / "evening.wav")
    (folder / "party.txt").write_text("\n".join(evening.setup), "utf-8")
    command = [*SQUIRE, "run", "party.txt", "--audio", "evening.wav", "--json", "--state"]
    command += ["--game", "classic", "--seed", "1", "--model", str(speech.WHISPER)]
    output = subprocess.check_output(command, cwd=folder, env=environment(folder), text=True)
    replies = [json.loads(row) for row in output.splitlines()]
    start = replies[len(evening.setup) - 1]["state"]["sheets"]
    heard = _aligned(evening, replies[len(evening.setup) :])
    yield from _figures("text", evening, *scoring.overhear(evening, speakers=False))
    yield from _figures("sound", evening, start, heard)


def _recorded(evening, path):
    """Saves the first half hour, and gives that much of the evening."""
    from tests.benchmarks import _room
    from tests.voice import speech

    gm, *others = speech.VOICES
    players = dict.fromkeys(who for who, _ in evening.talk if who != "GM")
    voices = dict(zip(players, cycle(others)), GM=gm)
    sounds, length = [], 0
    for who, words in evening.talk:
        sounds.append(speech.spoken(words, voices[who]))
        if (length := length + len(_room.trimmed(sounds[-1])) / speech.RATE + 0.225) > SECONDS:
            break
    speech.forget_voices()
    sound, _ = _room.in_turns(sounds, Random(1))
    speech.save(path, sound + _room.quiet().take(len(sound) / speech.RATE))
    rolls, changes = (
        [t for t in all if t[0] < len(sounds)] for all in (evening.rolls, evening.changes)
    )
    return scoring.Evening(evening.setup, evening.talk[: len(sounds)], rolls, changes)


def _aligned(evening, replies):
    """Each reply that did something, at the written line where its words are."""
    written = [(at, word) for at, (_, line) in enumerate(evening.talk) for word in words_of(line)]
    heard = [(at, word) for at, reply in enumerate(replies) for word in words_of(reply["heard"])]
    matcher = SequenceMatcher(None, *([word for _, word in each] for each in (written, heard)))
    lines = {
        heard[b + n][0]: written[a + n][0]
        for a, b, size in matcher.get_matching_blocks()
        for n in range(size)
    }
    found, line = [], 0
    for at, reply in enumerate(replies):
        line = lines.get(at, line)
        if reply["status"] != "ignored":
            found.append((line, SimpleNamespace(**reply), reply["state"]["sheets"]))
    return found


def _figures(name, evening, start, heard):
    count = scoring.score(evening, start, heard)
    hours = sum(len(words.split()) for _, words in evening.talk) / 10_000
    shares = {
        f"of {count['rolls']} rolls, right": count["right"] / count["rolls"],
        "caught": (count["right"] + count["waiting"]) / count["rolls"],
        f"of {count['hp']} HP changes, made": count["hp_right"] / count["hp"],
        f"of {count['xp']} XP changes, made": count["xp_right"] / count["xp"],
    }
    rates = {
        "wrong rolls": count["wrong_rolls"],
        "wrong changes": count["wrong_changes"],
        "replies": len(heard),
    }
    yield from (Figure(f"{name}: {label}", 100 * share, "%") for label, share in shares.items())
    yield from (Figure(f"{name}: {label} an hour", n / hours, "") for label, n in rates.items())
