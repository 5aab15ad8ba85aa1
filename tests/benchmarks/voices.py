"""Whose voice is it? Each is learnt from 15 s, and tried on the rest in clips of 2 s.

The real voices are the files in `voices/` under the folder that SQUIRE_RECORDINGS names: one
person to a file, for at least 20 s. For the strangers, each person's print is left out in turn.
People take turns, a clip each. "At first" judges each clip with no memory of those before it.
"""

import os
from collections import Counter
from importlib.util import find_spec
from pathlib import Path

from assistant.voice.recogniser import RATE
from tests.benchmarks import Figure
from tests.benchmarks._spoken import COMMANDS

LEARNT, CLIP = 15 * RATE, 2 * RATE
SEATINGS = 4  # each with other echoes, and other babble
ECHO = 0.4  # seconds in which it falls by 60 dB
KINDS = (
    *("right", "wrong", "withheld", "right beside a stranger"),
    *("stranger named at first", "stranger named"),
)


def measure(folder):
    if not find_spec("piper"):
        print("voices: not measured, since its libraries are missing; see docs/voice.md")
        return
    import numpy as np

    from assistant.voice.audio import read_recording
    from tests.voice.speech import VOICES, spoken

    root = os.environ.get("SQUIRE_RECORDINGS")
    if files := sorted(Path(root, "voices").glob("*")) if root else []:
        real = [np.concatenate([*read_recording(file)]) for file in files]
        yield from trials(f"{len(real)} real", real, aim=90)
    else:
        print("real voices: not measured, since SQUIRE_RECORDINGS names no folder with voices/")
    made = [np.concatenate([spoken(c.text, voice) for c in COMMANDS[:30]]) for voice in VOICES]
    yield from trials(f"{len(made)} synthetic", made)


def trials(name, sounds, aim=None):
    from tests.benchmarks._room import babble

    crowd, tallies = babble(), {"clean": tally(sounds, sounds)}
    for seating in range(SEATINGS):
        quiet = [echoing(sound, (seating, seat)) for seat, sound in enumerate(sounds)]
        noisy = [sound + crowd.take(len(sound) / RATE) for sound in quiet]
        for room, learnt in (("babble", noisy), ("babble later", quiet)):
            tallies[room] = tallies.get(room, Counter()) + tally(learnt, noisy)
    for room, count in tallies.items():
        share = {kind: 100 * number / count["clips"] for kind, number in count.items()}
        for kind in KINDS:
            yield Figure(f"{name}, {room} ({count['clips']}), {kind}", share.get(kind, 0), "%")
        if aim and room == "babble":
            yield Figure(f"{name}, {room}, not right", 100 - share.get("right", 0), "%", 100 - aim)


def tally(learnt, tried):
    from assistant.voice.speakers.guests import Guests
    from assistant.voice.speakers.matching import compared, speaker_of

    prints, count = {}, Counter()
    for seat, sound in enumerate(learnt):
        prints[str(seat)] = compared([sound[:LEARNT]], prints)
    in_turn = [
        (name, sound[start : start + CLIP])
        for start in range(LEARNT, max(map(len, tried)), CLIP)
        for name, sound in zip(prints, tried, strict=True)
        if start + CLIP <= len(sound)
    ]
    guests = Guests()
    for name, clip in in_turn:
        found = speaker_of(clip, prints, guests)
        count.update(["clips", "right" if found == name else "wrong" if found else "withheld"])
    for stranger in prints:
        others, guests = {name: one for name, one in prints.items() if name != stranger}, Guests()
        for name, clip in in_turn:
            found = speaker_of(clip, others, guests)
            if name == stranger:
                count["stranger named"] += bool(found)
                count["stranger named at first"] += bool(speaker_of(clip, others))
            else:
                count["right beside a stranger"] += (found == name) / len(others)
    return count


def echoing(sound, seed):
    """As from across a table: the echoes together are 3 dB under the direct sound."""
    import numpy as np

    from tests.voice.speech import LOUDNESS, scaled

    seconds = np.arange(int(ECHO * RATE)) / RATE
    room = np.random.default_rng(seed).normal(size=len(seconds)) * 1000 ** (-seconds / ECHO)
    room[seconds < 0.005] = 0
    room *= 0.7 / np.linalg.norm(room)
    room[0] = 1
    size = 1 << (len(sound) + len(room)).bit_length()
    heard = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(room, size))
    return scaled(heard[: len(sound)], LOUDNESS)
