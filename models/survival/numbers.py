"""A sheet's derived numbers."""

from collections.abc import Sequence

from models.rulebook.book import Rulebook
from models.rulebook.effects import Bonus
from models.rulebook.gear import Item
from models.survival import company, hands
from models.survival.sheet import SurvivalSheet

BASE_HP, BASE_AC, BASE_CAPACITY, FIRST_GRACE = 6, 10, 5, 1
IN_WALL = "shield wall"
_FREE_COINS, _COINS_PER_QUARTER = 200, 25


def equipped(sheet: SurvivalSheet, tag: str) -> list[Item]:
    return [item for item in sheet.gear if tag in item.tags and item.quantity and not item.stowed]


def bonuses(book: Rulebook, sheet: SurvivalSheet, to: str) -> list[Bonus]:
    abilities = (book.moves[id] for id in sheet.moves if id in book.moves)
    return [b.but(label=move.name) for move in abilities for b in move.bonuses if b.to == to]


def boost(sheet: SurvivalSheet, of: str) -> int:
    return sum(item.boosts.get(of, 0) * item.quantity for item in equipped(sheet, "artifact"))


def score(sheet: SurvivalSheet, stat: str) -> int:
    """As it stands now: after harm, and with artifacts."""
    return sheet.stats.get(stat, 0) + boost(sheet, stat)


def max_hp(sheet: SurvivalSheet) -> int:
    by_hand = sheet.overrides.max_hp
    return BASE_HP + boost(sheet, "hp") if by_hand is None else by_hand


def exhaustion(sheet: SurvivalSheet) -> int:
    return sheet.pools.get("exhaustion", 0)


def stress(sheet: SurvivalSheet) -> int:
    return sheet.pools.get("stress", 0)


def grace(sheet: SurvivalSheet) -> int:
    return sheet.tallies.get("grace", FIRST_GRACE)


def artifacts_beyond_grace(sheet: SurvivalSheet) -> int:
    return max(0, sum(item.quantity for item in equipped(sheet, "artifact")) - grace(sheet))


def armor_class(
    book: Rulebook, sheet: SurvivalSheet, party: Sequence[SurvivalSheet], *, from_front: bool = True
) -> int:
    """Like pieces do not stack, and neither do Protectors."""
    if sheet.overrides.ac is not None or sheet.kind not in ("character", "monster"):
        return BASE_AC if sheet.overrides.ac is None else sheet.overrides.ac
    body = [item for item in sheet.gear if not (item.stowed or hands.is_a(item, "shield"))]
    best_shield = sorted(hands.shields(sheet), key=lambda item: item.armor_bonus)[-1:]
    pieces = {item.id: item for item in (*body, *best_shield) if item.armor_bonus}
    allies = company.beside(sheet, party) if sheet.kind == "character" else ()
    walled = from_front and in_wall(sheet) and sum(map(in_wall, allies)) > 1
    worn = sum(
        item.armor_bonus * (2 if "shield" in item.tags and walled else 1)
        for item in pieces.values()
        if all(tag.removeprefix("over ") in pieces for tag in item.tags if tag.startswith("over "))
    )
    guards = (b for ally in allies for b in bonuses(book, ally, "armor") if b.shared)
    return BASE_AC + worn + max((int(bonus.amount) for bonus in guards), default=0)


def in_wall(sheet: SurvivalSheet) -> bool:
    return IN_WALL in sheet.conditions


def capacity(book: Rulebook, sheet: SurvivalSheet) -> int:
    if sheet.overrides.load is not None:
        return sheet.overrides.load
    bare = BASE_CAPACITY + sum(int(bonus.amount) for bonus in bonuses(book, sheet, "load"))
    return bare * 2 if equipped(sheet, "pack") else bare


def weight(sheet: SurvivalSheet) -> float:
    """In stones. Quarters are exact as floats, and all tiny things share one stone."""
    coins = max(0, sheet.coins - _FREE_COINS) // _COINS_PER_QUARTER / 4
    tiny = any("tiny" in item.tags for item in sheet.gear)
    return sum(item.carried_weight for item in sheet.gear if "tiny" not in item.tags) + coins + tiny


def stones_over(book: Rulebook, sheet: SurvivalSheet) -> float:
    return max(0, weight(sheet) - capacity(book, sheet)) if sheet.kind == "character" else 0
