"""The second opinion on a line's numbers, from weights that were fitted to whole evenings."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from lexicon.trail import opinion
from lexicon.trail.opinion import Kind, Number
from lexicon.trail.trail import Roller, Trail
from models.campaign.sheet import Sheet
from models.rulebook.book import Rulebook


class Hunch:
    """It has no view of a line without a number, or of a game that is not played with moves."""

    def __init__(self, trail: Trail, book: Rulebook, party: Sequence[Sheet]) -> None:
        self._trail, self._book = trail, book
        self._party = [Roller(sheet.name, sheet.stats, sheet.moves) for sheet in party]
        self.numbers = opinion.numbers(trail) if book.engine == opinion.ENGINE else []

    def likeliest(self, *kinds: Kind) -> Number | None:
        return max(self.numbers, key=lambda number: number.chance(*kinds), default=None)

    def chance(self, value: int | None, *kinds: Kind) -> float | None:
        """None if the line has no such number, as when it was worked out from the dice."""
        alike = (number.chance(*kinds) for number in self.numbers if number.value == value)
        return max(alike, default=None)

    @cached_property
    def moves(self) -> Mapping[str, float]:
        return opinion.moves(self._trail, self._book, self._party) if self.numbers else {}

    def people(self, move: str | None) -> Mapping[str, float]:
        """Who rolled it, or with None, whose wound or healing it is."""
        if not self.numbers:
            return {}
        stat = (
            "" if move is None else opinion.rolled_moves(self._book, self._party).get(move, "any")
        )
        return opinion.people(self._trail, self._party, "hit" if move is None else move, stat)
