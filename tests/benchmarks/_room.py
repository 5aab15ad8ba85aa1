"""The sounds behind and between the speech benchmark's commands."""

import numpy as np

from assistant.voice.recogniser import RATE
from tests.benchmarks._spoken import CHATTER, COMMANDS
from tests.voice.speech import LOUDNESS, VOICES, forget_voices, scaled, silence, spoken

AFTER = 1.3  # seconds of room after the last word
_TALKERS = 6


class Room:
    """An endless loop of background sound."""

    def __init__(self, sound):
        self._sound, self._at = sound, 0

    def take(self, seconds):
        places = np.arange(self._at, self._at + round(seconds * RATE)) % len(self._sound)
        self._at = places[-1] + 1
        return self._sound[places]

    def around(self, sound, before=1.5):
        """Piper's own trailing silence is cut, so that delays count from the last word."""
        end = np.flatnonzero(abs(sound) > LOUDNESS / 5)[-1]
        whole = np.concatenate([silence(before), sound[:end], silence(AFTER)])
        return whole + self.take(len(whole) / RATE)


def said(line, turn):
    return spoken(line, list(VOICES)[turn % len(VOICES)])


def rehearse():
    """Synthesise everything first, so that Piper is in neither the timings nor the memory."""
    for turn, line in enumerate(CHATTER):
        said(line, turn)
    for command in COMMANDS:
        for voice in VOICES:
            spoken(command.text, voice)
    forget_voices()


def quiet():
    """A faint hiss, 40 dB under the speech."""
    return Room(scaled(np.random.default_rng(1).normal(size=20 * RATE), LOUDNESS / 100))


def babble():
    """Six people talking at once, together 10 dB under the speech."""
    lines = [said(line, turn) for turn, line in enumerate(CHATTER)]
    order = np.random.default_rng(2).permutation(len(lines))
    talkers = [np.concatenate([lines[n] for n in order[own::_TALKERS]]) for own in range(_TALKERS)]
    length = min(map(len, talkers))
    return Room(scaled(sum(talker[:length] for talker in talkers), LOUDNESS / 10**0.5))


def noises():
    """Ten each of clattering dice, rustling, a hum, and a burst of crosstalk."""
    random, crowd = np.random.default_rng(3), babble()
    seconds = np.arange(RATE) / RATE
    for n in range(10):
        hiss = random.normal(size=RATE)
        yield scaled(hiss * np.exp(-60 * (seconds % (0.06 + n / 100)) - 2 * seconds), LOUDNESS)
        yield scaled(hiss * np.sin(np.pi * seconds) ** 2, LOUDNESS / 2)
        yield scaled(np.sin(2 * np.pi * (100 + 60 * n) * seconds), LOUDNESS)
        yield scaled(crowd.take(2), LOUDNESS)


def trimmed(sound):
    """Without Piper's own silence at either end."""
    loud = np.flatnonzero(abs(sound) > LOUDNESS / 10)
    return sound[loud[0] : loud[-1]]


def in_turns(sounds, random):
    """With gaps of 150 to 300 ms, as people leave. Also gives the second at which each ends."""
    parts = [
        part for sound in sounds for part in (silence(random.uniform(0.15, 0.3)), trimmed(sound))
    ]
    return np.concatenate(parts), np.cumsum([len(part) for part in parts])[1::2] / RATE


def recorded(path):
    from assistant.voice.audio import read_recording

    return np.concatenate(list(read_recording(path)))
