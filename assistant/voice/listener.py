"""Cutting a stream of sound into utterances, and having an engine recognise each."""

from collections.abc import Iterable, Iterator

import numpy as np

from assistant.voice.activity import FRAME, Activity
from assistant.voice.in_turn import InTurn
from assistant.voice.pitch import voice_changes
from assistant.voice.recogniser import LONGEST, RATE, Engine, Hints, Samples, Utterance
from assistant.voice.sentences import sentences


def _frames(seconds: float) -> int:
    return round(seconds * RATE / FRAME)


_PAUSE = _frames(0.5)  # ends any utterance
_PAUSE_WHEN_MEANT = _frames(0.9)  # half of a meant line would be refused, so wait for the rest
_BREATH = _frames(0.1)  # ends one only if the voice changes, or has gone on for long
_BREATH_IN_MURMUR = _frames(0.25)
_WHOLE = _frames(1.05)  # with its lead-in, it could be a sentence
_TAIL = _frames(1.35)
_LONG = _frames(2.6)
_SAMPLE = _frames(0.28)  # of the voice after a breath, to tell whether it is the same
_ONSET = 2  # one frame is a die on the table
_SHORTEST = _frames(0.16)  # of speech; given only noise, Whisper recites its prompt
_LEAD_IN = _frames(0.35)  # for a soft first sound


class Listener:
    """Decoding starts at every breath, so the words are ready if it turns out to be the end."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.hints = Hints()
        self.meant = False
        self.hurried = False  # it is behind, so it decodes nothing that may be thrown away
        self.seconds = 0.0  # of sound heard so far
        self._activity = Activity()
        self._spare: Samples = np.zeros(0, np.float32)
        self._fed: list[Samples] = []  # the utterance under way
        self._held: list[Samples] = []  # what has come since, and may be no part of it
        self._quiet = self._loud = 0  # frames in a row
        self._spoken = 0  # frames of speech in the utterance
        self._pausing = False
        self._resumed: int | None = None  # where in `_held` speech began again
        self._so_far = ""

    def another(self) -> "Listener":
        """A listener for a second stream, on the same model."""
        if not isinstance(self.engine, InTurn):
            self.engine = InTurn(self.engine)
        return Listener(InTurn(self.engine.shared))

    @property
    def level(self) -> float:
        return self._activity.level

    def hear(self, samples: Samples) -> Iterator[Utterance]:
        self._spare = np.concatenate([self._spare, samples])
        while len(self._spare) >= FRAME:
            frame, self._spare = self._spare[:FRAME], self._spare[FRAME:]
            self._take(frame)
            if self._fed:
                yield from self._go_on()
            else:
                self._await_onset()

    def hear_all(self, blocks: Iterable[Samples]) -> Iterator[Utterance]:
        for block in blocks:
            yield from self.hear(block)
        yield from self.flush()

    def flush(self) -> Iterator[Utterance]:
        """End the utterance under way, without waiting for a pause."""
        if self._resumed is not None:
            self._feed()
        yield from self._finish()
        self.drop()

    def drop(self) -> None:
        self._fed, self._held, self._resumed = [], [], None
        self._quiet = self._loud = 0
        self._so_far = ""

    def so_far(self) -> str:
        """Not asked of the engine in a pause, when that could hold up the reply."""
        if self._fed and not (self._quiet or self._pausing or self.hurried):
            self._so_far = self.engine.peek()
        return self._so_far

    def _take(self, frame: Samples) -> None:
        under_way = bool(self._fed) and (self._activity.in_murmur or not self._pausing)
        speaks = self._activity.is_speech(frame, under_way=under_way)
        self._quiet, self._loud = (0, self._loud + 1) if speaks else (self._quiet + 1, 0)
        self._spoken += speaks
        self.seconds += FRAME / RATE
        self._held.append(frame)

    def _await_onset(self) -> None:
        del self._held[:-_LEAD_IN]
        if self._loud >= _ONSET:
            self._spoken = self._loud
            self._begin()

    def _begin(self) -> None:
        self.engine.start(self.hints, meant=self.meant)
        self._feed()

    def _feed(self) -> None:
        if self._held:
            self.engine.feed(np.concatenate(self._held))
        self._fed += self._held
        self._held, self._resumed, self._pausing = [], None, False

    def _go_on(self) -> Iterator[Utterance]:
        breath = _BREATH_IN_MURMUR if self._activity.in_murmur else _BREATH
        if self._resumed is not None:
            yield from self._after_a_breath(self._resumed)
        elif self._quiet >= (_PAUSE_WHEN_MEANT if self.meant else _PAUSE):
            yield from self._finish()
        elif not self._pausing:
            self._feed()
            self._pausing = self._quiet >= breath
            if self._pausing and not self.hurried and self._spoken >= _SHORTEST:
                self.engine.anticipate()
        elif self._loud >= _ONSET:
            self._resumed = len(self._held) - self._loud
        if len(self._fed) >= _frames(LONGEST):
            yield from self._finish()

    def _after_a_breath(self, resumed: int) -> Iterator[Utterance]:
        ends = self._ends_at_the_breath(self._held[resumed:])
        if ends:
            yield from self._finish()
            self._spoken = len(self._held) - resumed
            self._begin()
        elif ends is not None:
            self._feed()

    def _ends_at_the_breath(self, since: list[Samples]) -> bool | None:
        """None while it is too soon to tell.

        A comma is as long as the gap between two speakers. So in one voice, a short start
        ("Brianne,") or a short tail ("ignoring armor") is rejoined, and two sentences are not.
        """
        if self.meant or self._activity.in_murmur:
            return len(self._fed) >= _frames(LONGEST - 2)
        has_ended, is_whole = self._quiet >= _BREATH, len(self._fed) >= _WHOLE
        if len(self._fed) >= _LONG or (is_whole and len(since) >= _TAIL):
            return True
        is_due = has_ended or len(since) in (_SAMPLE, 2 * _SAMPLE)
        if is_due and voice_changes(np.concatenate(self._fed), np.concatenate(since)):
            return True
        return False if has_ended or (not is_whole and len(since) >= 2 * _SAMPLE) else None

    def _finish(self) -> Iterator[Utterance]:
        if not self._fed:
            return
        guesses = self.engine.finish() if self._spoken >= _SHORTEST else ()
        sound = np.concatenate(self._fed)
        ended = self.seconds - len(self._held) * FRAME / RATE
        self._fed, self._resumed, self._so_far = [], None, ""
        for sentence in [guesses] if self.meant else sentences(guesses):
            if sentence:
                yield Utterance(sentence, self.meant, sound, ended)
