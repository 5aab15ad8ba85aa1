"""Which of a sheet's things are worn, wielded, carried or stowed."""

from functools import lru_cache
from typing import Literal

from models.dungeon_world.sheet import DwSheet
from models.record import Same
from models.rulebook.book import Rulebook
from models.rulebook.gear import Item

Place = Literal["worn", "wielded", "carried", "stowed"]

CONJURED = "conjured"  # a weapon that strikes at a touch, needs no ammo and is never thrown away
_RANGES = {"melee": {"hand", "close", "reach", CONJURED}, "ranged": {"near", "far"}}


def serves(item: Item, attack: str) -> bool:
    return not _RANGES[attack].isdisjoint(item.tags)


def is_weapon(item: Item) -> bool:
    ranged = "thrown" in item.tags or serves(item, "ranged")
    return ranged or serves(item, "melee") or bool(item.damage or item.piercing)


def is_shield(item: Item) -> bool:
    """One that the GM made up has only its name to show it."""
    named = item.name.lower().endswith(("shield", "buckler"))
    return "shield" in item.tags or (named and bool(item.armor or item.armor_bonus))


def is_worn(item: Item) -> bool:
    protects = bool(item.armor or item.armor_bonus) and not is_weapon(item)
    return not is_shield(item) and (protects or "worn" in item.tags)


def is_equipment(item: Item) -> bool:
    return is_weapon(item) or is_shield(item) or is_worn(item)


def is_hurled(item: Item) -> bool:
    """Whether a ranged attack sends the weapon itself, rather than its ammo."""
    sent = not {"thrown", CONJURED}.isdisjoint(item.tags)
    return sent or (serves(item, "melee") and not serves(item, "ranged"))


def wielded(sheet: DwSheet) -> list[Item]:
    return [item for item in _out(sheet) if item.id in sheet.wielding]


def in_use(sheet: DwSheet) -> list[Item]:
    """What is not stowed, less a shield while both hands hold a weapon."""
    hands_full = any(item.two_handed for item in wielded(sheet))
    return [item for item in _out(sheet) if not (hands_full and is_shield(item))]


def has_shield_up(sheet: DwSheet) -> bool:
    return any(map(is_shield, in_use(sheet)))


def can_wield(book: Rulebook, sheet: DwSheet) -> bool:
    return {*book.rules.unarmed_while}.isdisjoint(sheet.conditions)


def weapon_for(book: Rulebook, sheet: DwSheet, attack: str | None, said: str | None) -> Item | None:
    """The weapon that was named, or else the one in hand, or else the best that is not stowed."""
    if not can_wield(book, sheet):
        return None
    if said:
        return own(sheet, book.items.get(said), said) or book.items.get(said)
    return None if attack is None else _best_for(attack, Same(sheet))


@lru_cache(maxsize=16)  # a roll's guards ask dozens of times
def _best_for(attack: str, holder: Same[DwSheet]) -> Item | None:
    sheet = holder.record
    shielded = has_shield_up(sheet)

    def merit(item: Item) -> tuple[int, ...]:
        stat = "dex" if attack == "ranged" or "precise" in item.tags else "str"
        empty = attack == "ranged" and not is_hurled(item) and sheet.count("ammo") == 0
        return (
            not empty,
            item.id in sheet.wielding,
            not (shielded and item.two_handed),
            sheet.stats.get(stat, 0),
            "thrown" not in item.tags,
            item.id not in sheet.unloaded,
            item.damage,
            item.piercing,
        )

    # What was made up without a range is swung, once it has been taken in hand.
    rangeless = [i for i in wielded(sheet) if attack == "melee" and not serves(i, "ranged")]
    fitting = [item for item in _out(sheet) if serves(item, attack) or item in rangeless]
    return max(fitting, key=merit, default=None)


def own(sheet: DwSheet, listed: Item | None, id: str) -> Item | None:
    """The very weapon, even if it has been thrown, or the sheet's own kind: "her sword"."""
    held = (*sorted(sheet.gear, key=lambda item: item.stowed), *sheet.thrown)
    kin = [item for item in held if listed and is_weapon(item) and item.is_like(listed)]
    return next((item for item in held if item.id == id), kin[0] if kin else None)


def place_of(book: Rulebook, sheet: DwSheet, item: Item) -> Place:
    """With nothing taken in hand, the weapon that a melee would call on counts as wielded."""
    if item.stowed:
        return "stowed"
    if item not in in_use(sheet):
        return "carried"
    if is_worn(item):
        return "worn"
    if is_shield(item) or (item.id in sheet.wielding and can_wield(book, sheet)):
        return "wielded"
    free = not wielded(sheet) and not (item.two_handed and has_shield_up(sheet))
    return "wielded" if free and item == weapon_for(book, sheet, "melee", None) else "carried"


def _out(sheet: DwSheet) -> list[Item]:
    """A pack animal uses none of its cargo."""
    if sheet.kind in ("mount", "stash"):
        return []
    return [item for item in sheet.gear if item.quantity and not item.stowed]
