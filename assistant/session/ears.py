"""What the session knows of sound: that a voice can be learnt, and steered while it is."""

from collections.abc import Sequence
from typing import Protocol

from lexicon.text.tokens import words_of
from models.events import Event

GM_VOICE = "GM"
_STEERING = {
    **dict.fromkeys(("skip", "skip him", "skip her", "skip them", "next"), "skip"),
    **dict.fromkeys(("cancel", "cancel that", "stop"), "cancel"),
}


class Ears(Protocol):
    @property
    def awaited(self) -> str:
        """Whose voice is being learnt, if anyone's."""

    def learn(self, names: Sequence[str]) -> list[Event]: ...

    def steer(self, way: str) -> list[Event]: ...


def steering(words: str) -> str:
    """`skip` or `cancel`, if the line says only that."""
    return _STEERING.get(" ".join(words_of(words)).removeprefix("squire "), "")
