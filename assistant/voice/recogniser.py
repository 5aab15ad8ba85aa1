"""What a speech recogniser must do, whichever library is behind it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

from models.value import Value

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Samples: TypeAlias = "NDArray[np.float32]"

RATE = 16_000  # every engine takes mono floats at this rate
LONGEST = 9.0  # seconds in one utterance


class Word(NamedTuple):
    text: str
    confidence: float = 1.0


class Guess(NamedTuple):
    words: tuple[Word, ...]
    chance: float = 1.0  # its share among the guesses at one utterance


@dataclass(frozen=True)
class Utterance:
    guesses: tuple[Guess, ...]  # the likeliest first
    meant: bool = False  # said with the talk key on, rather than overheard
    sound: "Samples | None" = field(default=None, compare=False, repr=False)
    at: float = 0  # seconds into the stream, at its end
    speaker: str = ""  # if that is known

    @property
    def text(self) -> str:
        return spelled(self.guesses[0].words)


def spelled(words: Iterable[Word]) -> str:
    return " ".join(word.text for word in words)


class Hints(Value):
    """What is likely to be said next. Each engine takes the form that it can use."""

    words: frozenset[str] = frozenset()  # all that the table can read; empty if anything goes
    prompt: str = ""  # sentences of the kind that is expected, the likeliest last
    phrases: frozenset[str] = frozenset()  # lines in plain words, to show which follows which
    wants_number: bool = False  # a roll is fresh


class Engine(Protocol):
    """One utterance at a time: `start`, any number of the next three, then `finish`."""

    def start(self, hints: Hints, *, meant: bool) -> None: ...

    def feed(self, samples: Samples) -> None: ...

    def peek(self) -> str:
        """The words so far, for show only."""

    def anticipate(self) -> None:
        """A pause has begun, so `finish` may come next with nothing more fed."""

    def finish(self) -> tuple[Guess, ...]:
        """The likeliest first, and none if there were no words."""

    def can_say(self, word: str) -> bool: ...
