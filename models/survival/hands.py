"""What a sheet fights with: which of its gear is a weapon, and what is in its hands."""

from models.rulebook.gear import Item
from models.survival.sheet import SurvivalSheet

# Gear that the GM makes up has no tags, so its name tells what it is.
_NAMES = {
    "melee": {
        *("axe", "blade", "cleaver", "club", "cudgel", "cutlass", "dagger", "flail", "glaive"),
        *("greataxe", "greatsword", "halberd", "hammer", "hatchet", "knife", "lance", "longsword"),
        *("mace", "maul", "pike", "pitchfork", "quarterstaff", "rapier", "saber", "sabre"),
        *("scimitar", "scythe", "shortsword", "sickle", "spear", "staff", "sword", "warhammer"),
    },
    "ranged": {"blowgun", "bow", "crossbow", "longbow", "shortbow", "sling"},
    "shield": {"buckler", "shield"},
}


def is_a(item: Item, kind: str) -> bool:
    """`kind` is melee, ranged or shield."""
    if _NAMES.keys() & {*item.tags}:
        return kind in item.tags
    return item.name.lower().partition(" of ")[0].rpartition(" ")[2] in _NAMES[kind]


def is_weapon(item: Item) -> bool:
    return is_a(item, "melee") or is_a(item, "ranged")


def is_held(item: Item) -> bool:
    return is_weapon(item) or is_a(item, "shield")


def ready(sheet: SurvivalSheet, kind: str) -> list[Item]:
    """Those that are not stowed."""
    if "disarmed" in sheet.conditions and kind != "shield":
        return []
    return [item for item in sheet.gear if item.quantity and not item.stowed and is_a(item, kind)]


def wielded(sheet: SurvivalSheet) -> Item | None:
    weapons = (*ready(sheet, "melee"), *ready(sheet, "ranged"))
    return next((item for item in weapons if item.id == sheet.wielding), None)


def shields(sheet: SurvivalSheet) -> list[Item]:
    """A shield is no use while a weapon takes both hands."""
    weapon = wielded(sheet)
    return [] if weapon and weapon.two_handed else ready(sheet, "shield")


def is_defenceless(sheet: SurvivalSheet) -> bool:
    """With no gear on record, a foe has claws or a blade, and a character a weapon on paper."""
    if shields(sheet):
        return False
    marks = (*sheet.tags, *sheet.conditions)
    if "disarmed" in marks or "unarmed" in sheet.conditions:
        return True
    if ready(sheet, "melee"):
        return False
    armed_once = any(map(is_weapon, sheet.gear)) or bool(sheet.weapons_had)
    if sheet.kind == "monster":
        return "unarmed" in marks or armed_once or bool(sheet.gear)
    return sheet.kind == "character" and (armed_once or not sheet.on_paper)


def weapon_in(sheet: SurvivalSheet, manner: str) -> Item | None:
    """The one in hand if it suits the manner of attack, or else the best that does."""
    melee, ranged = ready(sheet, "melee"), ready(sheet, "ranged")
    packed = [item for item in sheet.gear if item.quantity and is_a(item, "ranged")]
    fitting = {"melee": melee or ranged, "ranged": ranged or packed, "thrown": melee}
    shielded = bool(ready(sheet, "shield"))

    def merit(item: Item) -> tuple[bool, ...]:
        made_for_it = manner == "thrown" and "thrown" in item.tags
        free_hands = not (shielded and item.two_handed)
        weight = ("heavy" in item.tags, "light" not in item.tags)
        return made_for_it, item.id == sheet.wielding, free_hands, *weight

    return max(fitting.get(manner, []), key=merit, default=None)
