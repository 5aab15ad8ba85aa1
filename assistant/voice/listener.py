"""Cutting a stream of sound into utterances, and having an engine recognise each."""

from collections import deque
from collections.abc import Iterable, Iterator

import numpy as np

from assistant.voice.audio import decibels
from assistant.voice.in_turn import InTurn
from assistant.voice.recogniser import LONGEST, RATE, Engine, Hints, Samples, Utterance

_FRAMES = 20  # in a second
_FRAME = RATE // _FRAMES
PAUSE = 0.5  # seconds of quiet that end an utterance
_PAUSE_WHEN_MEANT = 0.9  # half of a meant line would be refused, so wait longer for the rest
_LEAD_IN = 8  # frames kept from before the onset, for a soft first sound
_LEAD_OUT = 5  # and from the pause, for a soft last one
_ROOM_MEMORY = 8 * _FRAMES
_QUIETEST_ROOM = -62.0  # dB; so that digital silence does not make every click an onset
_ONSET, _SUSTAIN = 9.0, 7.0  # dB over the room


class Listener:
    """Speech is whatever is louder than the room, as measured by its quietest recent frames."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.hints = Hints()
        self.meant = False
        self.level = _QUIETEST_ROOM
        self.seconds = 0.0  # of sound heard so far
        # A little silence to begin with, since a recording may open on its first word.
        self._room = deque([_QUIETEST_ROOM] * (_FRAMES // 2), maxlen=_ROOM_MEMORY)
        self._lead_in: deque[Samples] = deque(maxlen=_LEAD_IN)
        self._held: list[Samples] = []
        self._sound: list[Samples] = []
        self._spare: Samples = np.zeros(0, np.float32)
        self._length = 0  # frames in the utterance, if one is under way
        self._quiet = 0
        self._loud = 0
        self._so_far = ""

    def another(self) -> "Listener":
        """A listener for a second stream, on the same model."""
        if not isinstance(self.engine, InTurn):
            self.engine = InTurn(self.engine)
        return Listener(InTurn(self.engine.shared))

    def hear(self, samples: Samples) -> Iterator[Utterance]:
        self._spare = np.concatenate([self._spare, samples])
        while len(self._spare) >= _FRAME:
            frame, self._spare = self._spare[:_FRAME], self._spare[_FRAME:]
            if self._ends_with(frame):
                yield from self.flush()

    def hear_all(self, blocks: Iterable[Samples]) -> Iterator[Utterance]:
        for block in blocks:
            yield from self.hear(block)
        yield from self.flush()

    def flush(self) -> Iterator[Utterance]:
        """End the utterance under way, without waiting for a pause."""
        guesses = self.engine.finish() if self._length else ()
        sound = np.concatenate(self._sound) if self._sound else None
        self.drop()
        if guesses:
            yield Utterance(guesses, self.meant, sound, self.seconds)

    def drop(self) -> None:
        self._length = self._quiet = self._loud = 0
        self._so_far = ""
        self._lead_in.clear()
        self._held.clear()
        self._sound.clear()

    def so_far(self) -> str:
        """Not asked of the engine in a pause, when that could hold up the reply."""
        if self._length and not self._quiet:
            self._so_far = self.engine.peek()
        return self._so_far

    def _ends_with(self, frame: Samples) -> bool:
        self.level = decibels(frame)
        self.seconds += 1 / _FRAMES
        self._room.append(max(self.level, _QUIETEST_ROOM))
        over = self.level - sorted(self._room)[len(self._room) // 5]
        if not self._length:
            self._await_onset(frame, over)
            return False
        self._length += 1
        self._quiet = 0 if over > _SUSTAIN else self._quiet + 1
        self._pass_on(frame)
        seconds = self._length / _FRAMES
        pause = _PAUSE_WHEN_MEANT if self.meant else PAUSE
        # Somebody who talks on is cut at a breath if one comes in time, and not in mid-word.
        out_of_time = seconds >= LONGEST or (seconds >= LONGEST - 2 and self._quiet >= 3)
        return out_of_time or self._quiet >= pause * _FRAMES

    def _pass_on(self, frame: Samples) -> None:
        """The rest of a pause is held back unless speech follows, to give the engine a start."""
        self._held.append(frame)
        self._sound.append(frame)
        if self._quiet <= _LEAD_OUT:
            self.engine.feed(np.concatenate(self._held))
            self._held.clear()
        if self._quiet == _LEAD_OUT:
            self.engine.anticipate()

    def _await_onset(self, frame: Samples, over: float) -> None:
        self._lead_in.append(frame)
        self._loud = self._loud + 1 if over > _ONSET else 0
        if self._loud >= 2:  # one loud frame is a die on the table
            self.engine.start(self.hints, meant=self.meant)
            self.engine.feed(np.concatenate(self._lead_in))
            self._length = len(self._lead_in)
