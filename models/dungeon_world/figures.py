"""A sheet with its derived numbers worked out, as the JSON protocol and the screen show it."""

from typing import Any

from models.campaign.sheet import Sheet
from models.dungeon_world import bonuses, numbers
from models.dungeon_world.training import level_cost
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
        return shown | {"piercing": sheet.piercing, "tags": list(sheet.tags), "role": sheet.role}
    shown |= {"stats": sheet.stats, "weight": numbers.weight(sheet)}
    if sheet.kind != "character":
        return shown | ({"load": sheet.overrides.load} if sheet.overrides.load else {})
    pools = {move.pool.id: 0 for move in bonuses.moves_of(book, sheet) if move.pool}
    return shown | {
        "playbook": sheet.playbook,
        "background": sheet.background,
        "drive": sheet.drive,
        "picks": {id: list(labels) for id, labels in sheet.picks.items()},
        "level": sheet.level,
        "xp": sheet.xp,
        "level_cost": level_cost(book, sheet),
        "haggling": sheet.scores.get("cha") or numbers.score_of(sheet.stats["cha"]),
        "scores": sheet.scores,
        "pools": pools | sheet.pools,
        "rations": sheet.count("ration") or 0,
        "ammo": sheet.count("ammo"),
        "load": numbers.load(book, sheet),
        "moves": list(sheet.moves),
    }
