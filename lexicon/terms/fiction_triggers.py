"""Deeds in the fiction that trigger a move, as each move's `fiction` describes them."""

from collections.abc import Iterable

from lexicon.terms.vocabulary import NamedMove
from lexicon.text.compiler import Compiler
from lexicon.text.line import Line
from lexicon.text.phrases import Phrases
from models.rulebook.moves import Move


class FictionTriggers:
    """Notes `fiction`. A class move comes first, being the more exact account of a deed."""

    def __init__(self, moves: Iterable[Move], compiler: Compiler) -> None:
        ranked = sorted(moves, key=lambda move: move.kind == "basic")
        self._phrases = Phrases([compiler.phrase(s, m.id) for m in ranked for s in m.fiction])
        self.verbs = {first for first in self._phrases.firsts() if first and first.isalpha()}

    def spot(self, line: Line) -> None:
        moves = ((at, term) for at in line.starts("sure_move") for term in line.at(at, "sure_move"))
        # The "slash" of "hack and slash" is no deed.
        inside = {at for start, term in moves for at in range(start + 1, term.end)}
        for at in range(len(line)):
            for walk in () if at in inside else self._phrases.walks(line, at):
                options = tuple(value for slot, value in walk.slots if slot == "options")
                line.note("fiction", at, walk.at, NamedMove(walk.slots[0][1].owner, options))
