"""The talk that is still in the ear, with the rolls and wounds that came of it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from lexicon.trail.pieces import Piece
from models.value import Value

LONGEST = 400  # pieces
BREAK = "|"  # between lines
GM = "gm"


class Heard(NamedTuple):
    mask: str
    value: str = ""
    hint: str = ""
    voice: str = ""  # the speaker's character, or `GM`, if that is known


class Roller(NamedTuple):
    """What bears on whether a character is the one who rolled."""

    name: str
    stats: Mapping[str, int]
    moves: Sequence[str]


class Trail(Value):
    heard: tuple[Heard, ...] = ()
    start: int = 0  # of the last line

    def with_line(self, pieces: Sequence[Piece], voice: str) -> "Trail":
        before = (*self.heard[-LONGEST:], Heard(BREAK))
        line = (Heard(piece.mask, piece.value, piece.hint, voice) for piece in pieces)
        return Trail((*before, *line), len(before))

    def with_call(self, actor: str, move: str) -> "Trail":
        """One that was typed, as the GM would have said it."""
        words = (Piece("@name", actor), Piece(","), Piece("roll"), Piece("@move", move))
        return self.with_line(words if actor else words[2:], GM)

    def with_spotlight(self, name: str) -> "Trail":
        words = map(Piece, (",", "what", "do", "you", "do", "?"))
        return self.with_line((Piece("@name", name), *words), GM)

    def with_roll(self, total: int, move: str, actor: str) -> "Trail":
        return self._with(Heard("@rolled", str(total), move, actor))

    def with_wound(self, amount: int, who: str) -> "Trail":
        return self._with(Heard("@wounded", str(amount), voice=who))

    def _with(self, event: Heard) -> "Trail":
        return Trail((*self.heard, event), len(self.heard) + 1)

    @property
    def numbers(self) -> list[int]:
        """Where the last line has one."""
        return [at for at in range(self.start, len(self.heard)) if self.heard[at].mask == "@number"]

    def back_from(self, at: int) -> Iterator[tuple[int, Heard]]:
        """What came before, the latest first, with how far back it is."""
        return enumerate(reversed(self.heard[:at]), 1)

    def mask(self, at: int) -> str:
        return self.heard[at].mask if 0 <= at < len(self.heard) else BREAK
