"""Which of a sheet's bonuses bear on the matter at hand."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from models.dungeon_world import equipment, numbers
from models.dungeon_world.facts import FACTS, Circumstances
from models.dungeon_world.sheet import DwSheet
from models.record import Same
from models.rulebook.book import Rulebook
from models.rulebook.effects import Bonus, Effect, Op
from models.rulebook.gear import Item
from models.rulebook.moves import Addition, Move
from models.rulebook.needs import Need

_OFFSET = "as set"


class Situation(Circumstances):
    """What applies in the circumstances."""

    def holds(self, needs: Iterable[Need]) -> bool:
        return all(FACTS[need.fact](self, need) != need.negated for need in needs)

    def bears(self, bonus: Bonus) -> bool:
        return (
            (not bonus.moves or self.move in bonus.moves)
            and (not bonus.stats or self.stat in bonus.stats)
            and (bonus.against is None or any(t.id == bonus.against for t in self.targets))
            and self.holds(bonus.needs)
        )

    def bonuses(self, to: str) -> list[Bonus]:
        return [b for b in owned(self.book, self.sheet) if b.to == to and self.bears(b)]

    def effects(self, *hooks: str) -> list[Effect]:
        """Each one's operations are signed with the move that it comes from."""
        return [
            effect.but(do=tuple(op.but(source=move.name) for op in effect.do))
            for move in moves_of(self.book, self.sheet)
            for effect in move.effects
            if any(hook in effect.hook for hook in hooks)
            and (not effect.moves or self.move in effect.moves)
            and self.holds(effect.needs)
        ]

    def ops(self, *hooks: str) -> tuple[Op, ...]:
        return tuple(op for effect in self.effects(*hooks) for op in effect.do)

    def additions(self) -> list[Addition]:
        added = (addition for move in moves_of(self.book, self.sheet) for addition in move.adds)
        return [one for one in added if one.move == self.move and self.holds(one.needs)]


def moves_of(book: Rulebook, sheet: DwSheet) -> list[Move]:
    own = [book.moves[move] for move in sheet.moves if move in book.moves]
    return book.common_moves + own if sheet.playbook else own


def owned(book: Rulebook, sheet: DwSheet) -> tuple[Bonus, ...]:
    """Every bonus from the sheet's moves, its gear in use and what has happened to it."""
    return _owned(Same(book), Same(sheet))


@lru_cache(maxsize=16)  # a roll's guards ask dozens of times
def _owned(rules: Same[Rulebook], holder: Same[DwSheet]) -> tuple[Bonus, ...]:
    book, sheet = rules.record, holder.record
    items = [book.items[item.id] for item in equipment.in_use(sheet) if item.id in book.items]
    sources: list[Move | Item] = [*moves_of(book, sheet), *items]
    return (*(b for source in sources if source.bonuses for b in signed(source)), *sheet.bonuses)


def signed(source: Move | Item) -> Iterator[Bonus]:
    return (bonus if bonus.label else bonus.but(label=source.name) for bonus in source.bonuses)


def armor(book: Rulebook, sheet: DwSheet, extra: Iterable[Bonus] = ()) -> int:
    """The best "n armor" plus every "+n".

    A character's armor set by hand stands for gear and moves. Anyone else's is their own hide.
    """
    by_hand = sheet.overrides.armor
    worn = equipment.in_use(sheet) if by_hand is None or sheet.kind != "character" else []
    bases = [by_hand or 0, *(item.armor for item in worn)]
    pluses = [item.armor_bonus for item in worn]
    standing = [
        bonus
        for bonus in Situation(book, sheet).bonuses("armor")
        if not bonus.when and (by_hand is None or bonus.lasts != "always")
    ]
    if sole := [bonus for bonus in standing if bonus.sole]:
        return max(0, numbers.amount(sheet, sole[0].amount).bonus)
    for bonus in (*standing, *extra):
        (bases if bonus.base else pluses).append(numbers.amount(sheet, bonus.amount).bonus)
    return max(0, max(bases) + sum(pluses))


def with_armor(book: Rulebook, sheet: DwSheet, value: int) -> DwSheet:
    """The sheet with that much armor in all. A foe's gear stays on, so a bonus offsets it."""
    sheet = sheet.but(bonuses=tuple(b for b in sheet.bonuses if b.label != _OFFSET))
    by_hand = sheet.but(overrides=sheet.overrides.but(armor=value))
    if armor(book, by_hand) == armor(book, by_hand.but(gear=())):
        return by_hand
    change = value - armor(book, sheet)
    offset = Bonus(to="armor", label=_OFFSET, amount=str(change), lasts="ongoing")
    return sheet.but(bonuses=(*sheet.bonuses, offset)) if change else sheet
