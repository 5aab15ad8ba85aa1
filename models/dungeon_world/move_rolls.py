"""What a character adds to 2d6."""

from collections.abc import Iterator, Sequence

from models.bookkeeping.formulas import as_parts
from models.dice import Part, Roll
from models.dungeon_world import equipment, numbers
from models.dungeon_world.bonuses import Situation
from models.dungeon_world.sheet import DwSheet
from models.rulebook.effects import Bonus
from models.rulebook.gear import Item
from models.rulebook.moves import Move
from models.words import stat_label


def stat_for(move: Move, weapon: Item | None) -> str:
    """The stat that a move uses unless the GM says otherwise; empty if it must be asked."""
    if move.attack == "melee" and weapon and "precise" in weapon.tags:
        return "dex"
    return "" if move.roll == "any" else move.roll or "nothing"


def move_roll(now: Situation, bonuses: Sequence[Bonus]) -> Roll:
    sheet, parts = now.sheet, []
    if now.stat == "bond":
        allies = {target.id for target in now.targets}
        parts.append(Part(label="bond", amount=sum(b.towards in allies for b in sheet.bonds)))
    elif now.stat in sheet.stats:
        parts.append(Part(label=stat_label(now.stat), amount=sheet.stats[now.stat]))
    elif led := [target for target in now.targets if now.stat in target.stats]:
        parts.append(Part(label=stat_label(now.stat), amount=led[0].stats[now.stat]))
    hindrances = [now.book.rules.hindrance.but(label=cause) for cause in _hindrances(now, bonuses)]
    parts += as_parts(sheet, [*hindrances, *bonuses])
    if any(bonus.ignores == "edge" for bonus in bonuses):
        parts = [part for part in parts if not part.edge]
    dice = ["2d6", *(bonus.die for bonus in bonuses if bonus.die)]
    return Roll(base=dice[-1], parts=tuple(parts))


def goodwill(now: Situation, led: DwSheet) -> list[Bonus]:
    """A hireling makes no roll of their own, so their forward and ongoing go to their Loyalty."""
    if now.stat != "loyalty":
        return []
    rolls = (b for b in led.bonuses if b.to == "roll" and not b.when)
    plain = "quality" not in led.stats
    return [
        bonus
        for bonus in rolls
        if now.move in bonus.moves
        or now.stat in bonus.stats
        or (plain and not (bonus.label or bonus.moves or bonus.stats))
    ]


def _hindrances(now: Situation, bonuses: Sequence[Bonus]) -> Iterator[str]:
    hinders = now.book.rules.debilities
    yield from (name for name in now.sheet.debilities if hinders[name] == now.stat)
    if not any(bonus.ignores == "clumsy" for bonus in bonuses):
        yield from ("clumsy" for item in equipment.in_use(now.sheet) if "clumsy" in item.tags)
    if numbers.over_load(now.book, now.sheet):
        yield "encumbered"
