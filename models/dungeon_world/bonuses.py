"""Which of a sheet's bonuses bear on the matter at hand."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from models.campaign.sheet import Sheet
from models.dice import Part
from models.dungeon_world import numbers
from models.rulebook.book import Rulebook
from models.rulebook.effects import Bonus
from models.rulebook.gear import Item
from models.rulebook.moves import Move


@dataclass(frozen=True)
class Situation:
    """Who is doing what to whom: all that a bonus or an option can be judged by."""

    book: Rulebook
    sheet: Sheet
    move: str = ""
    stat: str = ""
    targets: tuple[Sheet, ...] = ()
    weapon: Item | None = None

    def holds(self, needs: Iterable[str]) -> bool:
        """Each need is a fact's name, maybe with `not` before it and an argument after."""
        for need in needs:
            fact, _, argument = need.removeprefix("not ").partition(" ")
            if FACTS[fact](self, argument) == need.startswith("not "):
                return False
        return True

    def bears(self, bonus: Bonus) -> bool:
        return (
            (not bonus.moves or self.move in bonus.moves)
            and (not bonus.stats or self.stat in bonus.stats)
            and (bonus.against is None or any(t.id == bonus.against for t in self.targets))
            and self.holds(bonus.needs)
        )

    def bonuses(self, to: str) -> list[Bonus]:
        return [b for b in owned(self.book, self.sheet) if b.to == to and self.bears(b)]


def _can_spend_ammo(now: Situation, _: str) -> bool:
    thrown = now.weapon is not None and "thrown" in now.weapon.tags
    return not thrown and now.sheet.count("ammo") != 0


FACTS: dict[str, Callable[[Situation, str], bool]] = {
    "ammo": _can_spend_ammo,
    "armored": lambda now, _: any(item.armor for item in now.sheet.gear),
    "encumbered": lambda now, _: numbers.over_load(now.book, now.sheet) > 0,
    "target_up": lambda now, _: any(target.status == "up" for target in now.targets),
}


def owned(book: Rulebook, sheet: Sheet) -> Iterator[Bonus]:
    """Every bonus from the sheet's moves, its gear and what has happened to it."""
    moves = [book.moves[move] for move in sheet.moves if move in book.moves]
    items = [book.items[item.id] for item in sheet.gear if item.id in book.items]
    sources: list[Move | Item] = [*moves, *items]
    for source in sources:
        for bonus in source.bonuses:
            yield bonus if bonus.label else bonus.but(label=source.name)
    yield from sheet.bonuses


def as_parts(sheet: Sheet, bonuses: Iterable[Bonus]) -> Iterator[Part]:
    for bonus in bonuses:
        label = bonus.label
        if bonus.lasts != "always":
            lasts = "forward" if bonus.lasts == "once" else "ongoing"
            label = label if bonus.edge and label else f"{lasts} ({label})" if label else lasts
        worth = numbers.amount(sheet, bonus.amount)
        if bonus.edge:
            yield Part(label=label, edge=bonus.edge, temporary=True)
        if worth.pools:
            yield Part(label=label, dice=str(worth), temporary=True)
        elif worth.bonus:
            yield Part(label=label, amount=worth.bonus, temporary=True)


def armor(book: Rulebook, sheet: Sheet, extra: Iterable[Bonus] = ()) -> int:
    """The best "n armor" plus every "+n". Armor set by hand stands for gear and moves."""
    by_hand = sheet.overrides.armor
    bases, pluses = [by_hand or 0], []
    if by_hand is None:
        bases += [item.armor for item in sheet.gear]
        pluses += [item.armor_bonus for item in sheet.gear]
    standing = [
        bonus
        for bonus in Situation(book, sheet).bonuses("armor")
        if not bonus.when and (by_hand is None or bonus.lasts != "always")
    ]
    for bonus in (*standing, *extra):
        (bases if bonus.base else pluses).append(numbers.amount(sheet, bonus.amount).bonus)
    return max(0, max(bases) + sum(pluses))
