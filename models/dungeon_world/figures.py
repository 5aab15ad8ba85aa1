"""A sheet with its derived numbers worked out, as the JSON protocol and the screen show it."""

from typing import Any

from models.campaign.sheet import Sheet
from models.dungeon_world import bonuses, numbers
from models.rulebook.book import Rulebook


def figures(book: Rulebook, sheet: Sheet) -> dict[str, Any]:
    shown = {
        "kind": sheet.kind,
        "hp": sheet.hp,
        "max_hp": numbers.max_hp(book, sheet),
        "armor": bonuses.armor(book, sheet),
        "damage": numbers.damage(book, sheet),
        "status": sheet.status,
        "conditions": list(sheet.conditions),
        "debilities": list(sheet.debilities),
        "pools": sheet.pools,
        "gear": {item.name: item.quantity for item in sheet.gear if item.quantity},
        "coins": sheet.coins,
    }
    if sheet.kind == "monster":
        return shown | {"piercing": sheet.piercing, "tags": list(sheet.tags)}
    return shown | {
        "playbook": sheet.playbook,
        "level": sheet.level,
        "xp": sheet.xp,
        "stats": sheet.stats,
        "scores": sheet.scores,
        "pools": {"defend": 0} | sheet.pools,
        "rations": sheet.count("ration") or 0,
        "ammo": sheet.count("ammo"),
        "load": numbers.load(book, sheet),
        "weight": numbers.weight(sheet),
        "moves": list(sheet.moves),
    }
