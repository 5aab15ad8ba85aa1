"""What Squire can judge for itself: the facts that a rule's `needs` may name."""

from collections.abc import Callable

from models.bookkeeping.formulas import amount
from models.dice import RollResult
from models.dungeon_world import casting, equipment, numbers
from models.dungeon_world.sheet import DwSheet
from models.rulebook.book import Rulebook
from models.rulebook.gear import Item
from models.rulebook.needs import Need
from models.value import Value
from models.words import slug

_HIGHEST_WITH_A_ONE = 7


class Circumstances(Value):
    """Who is doing what to whom: all that a bonus or an option can be judged by."""

    book: Rulebook
    sheet: DwSheet
    move: str = ""
    stat: str = ""
    targets: tuple[DwSheet, ...] = ()
    weapon: Item | None = None
    said: tuple[str, ...] = ()
    tier: str = ""
    result: RollResult | None = None
    wound: int = 0  # the damage just taken, after armor


def _can_spend_ammo(now: Circumstances, _: Need) -> bool:
    tags = {*now.weapon.tags} if now.weapon else {"near"}
    thrown = tags & {"thrown", equipment.CONJURED} or not tags & {"near", "far"}
    return not thrown and now.sheet.count("ammo") != 0


def _carries(now: Circumstances, need: Need) -> bool:
    """An item by id, or any item with this tag, and after it how many. Armor must be in use."""
    name, used = need.words[0] if need.words else "", equipment.in_use(now.sheet)
    held = sum(
        item.quantity
        for item in now.sheet.gear
        if name in (item.id, *item.tags) or (name == "shield" and equipment.is_shield(item))
        if item in used or not (equipment.is_worn(item) or equipment.is_shield(item))
    )
    return held >= (need.number if need.words[1:] else 1)


def _picked(now: Circumstances, need: Need) -> bool:
    return any(
        slug(need.phrase) == slug(own) for labels in now.sheet.picks.values() for own in labels
    )


def _may_show_a_one(now: Circumstances, _: Need) -> bool:
    """On a kept die. With only a total to go by, whenever the sum allows it."""
    if now.result is None:
        return False
    return 1 in now.result.kept if now.result.kept else now.result.natural <= _HIGHEST_WITH_A_ONE


def _wields(now: Circumstances, need: Need) -> bool:
    """A weapon with any of these tags or ids."""
    return now.weapon is not None and bool({now.weapon.id, *now.weapon.tags} & {*need.words})


def _attacks(now: Circumstances, need: Need) -> bool:
    """`melee` or `ranged`. Damage dealt without a move counts as melee."""
    move = now.book.moves.get(now.move)
    return (move.attack if move else "melee") in need.words


def _better(now: Circumstances, need: Need) -> bool:
    """This stat beats the one that the move would roll."""
    return now.sheet.stats.get(need.phrase, 0) > now.sheet.stats.get(now.stat, 0)


def _hp_below(now: Circumstances, need: Need) -> bool:
    most = numbers.max_hp(now.book, now.sheet)
    return now.sheet.hp < amount(now.sheet, need.phrase, max_hp=most).bonus


def _straying(now: Circumstances, need: Need) -> bool:
    """Somebody is remembered under this name, and a target is somebody else."""
    ward = now.sheet.wards.get(need.phrase)
    return ward is not None and any(target.id != ward for target in now.targets)


FACTS: dict[str, Callable[[Circumstances, Need], bool]] = {
    # The sheet
    "ammo": _can_spend_ammo,
    "armored": lambda now, _: any(item.armor for item in equipment.in_use(now.sheet)),
    "bonded": lambda now, _: bool(now.sheet.bonds),
    "carries": _carries,
    "debilitated": lambda now, _: bool(now.sheet.debilities),
    "encumbered": lambda now, _: numbers.over_load(now.book, now.sheet) > 0,
    "holds": lambda now, need: now.sheet.pools.get(need.phrase, 0) > 0,
    "hp_below": _hp_below,
    "knows": lambda now, need: need.phrase in now.sheet.moves,
    "level": lambda now, need: now.sheet.level >= need.number,
    "marked": lambda now, need: slug(need.phrase) in map(slug, now.sheet.conditions),
    "odd_wound": lambda now, _: now.wound % 2 == 1,
    "picked": _picked,
    "playbook": lambda now, need: now.sheet.playbook == need.phrase,
    # Spells
    "casts_as": lambda now, need: casting.list_for(now.book, now.sheet, now.said) == need.phrase,
    "prepared": lambda now, _: casting.has_prepared(now.book, now.sheet),
    "spell_level": lambda now, need: casting.best_level(now.book, now.sheet) >= need.number,
    "spell_ongoing": lambda now, _: bool(casting.ongoing(now.book, now.sheet)),
    "taxed": lambda now, need: (
        sum(s.taxing for s in casting.ongoing(now.book, now.sheet)) >= need.number
    ),
    # The move
    "attacks": _attacks,
    "better": _better,
    "making": lambda now, need: now.move in need.words,
    "may_show_a_one": _may_show_a_one,
    "rolling": lambda now, need: now.stat in need.words,
    "said": lambda now, need: any(word in now.said for word in need.words),
    "tier": lambda now, need: now.tier in need.words,
    "total": lambda now, need: now.result is not None and now.result.total >= need.number,
    "wields": _wields,
    # Its targets
    "helping": lambda now, _: any(target.id != now.sheet.id for target in now.targets),
    "straying": _straying,
    "target_marked": lambda now, need: any(need.phrase in t.conditions for t in now.targets),
    "target_up": lambda now, _: any(target.status == "up" for target in now.targets),
    "warding": lambda now, need: any(t.id == now.sheet.wards.get(need.phrase) for t in now.targets),
}
