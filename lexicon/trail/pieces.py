"""An overheard line as a row of pieces, with its names, numbers and moves masked."""

from collections.abc import Iterator
from typing import NamedTuple

from lexicon.text.line import Line

# Of two terms that cover the same words, the earlier is taken.
_TERMS = {
    "characters": "name", "dice": "dice", "number": "number", "sure_move": "move", "stat": "stat",
    "spell": "spell",
}  # fmt: skip
_HINTS = ("move", "through", "fiction")


class Piece(NamedTuple):
    mask: str  # the word, a mark of punctuation, or `@kind`
    value: str = ""  # the name, number or id under the mask
    hint: str = ""  # a move that an everyday word or a deed may mean
    place: int = 0  # in its line


def pieces_of(line: Line) -> tuple[Piece, ...]:
    return tuple(_pieces(line))


def _pieces(line: Line) -> Iterator[Piece]:
    at = 0
    while at < len(line):
        if at and line.pauses(at):
            yield Piece("." if line.stops(at) else ",")
        piece, at = _piece_at(line, at)
        yield piece
    if line.text.rstrip().endswith("?"):
        yield Piece("?")


def _piece_at(line: Line, at: int) -> tuple[Piece, int]:
    hints = (term.value.id for kind in _HINTS for term in line.at(at, kind))
    piece, end = Piece(line.words[at], hint=next(hints, ""), place=at), at
    for kind, mask in _TERMS.items() if line.terms[at] else ():
        for term in line.at(at, kind):
            if term.end > end and (kind != "characters" or len(term.value) == 1):
                value = term.value[0] if kind == "characters" else term.value
                piece = piece._replace(mask=f"@{mask}", value=str(getattr(value, "id", value)))
                end = term.end
    return piece, max(end, at + 1)
