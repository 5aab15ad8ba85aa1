"""A Dungeon World sheet with its derived numbers worked out."""

from collections.abc import Mapping
from typing import Any

from models.dungeon_world import bonuses, equipment, numbers
from models.dungeon_world.casting import FORGOTTEN, PREPARED, castable
from models.dungeon_world.sheet import COMPANION_PICKS, DwSheet
from models.dungeon_world.training import level_cost
from models.rulebook.book import Rulebook
from models.rulebook.gear import Item
from models.views import Calling, Carried, Feature, Figure, SheetView, Stat, common_part
from models.words import stat_label


class DwView(SheetView, kw_only=True):
    _sheet: DwSheet  # for the ids that the JSON gives where the screen gives names

    def as_state(self) -> dict[str, Any]:
        sheet = self._sheet
        state = super().as_state() | {
            "damage": self.damage,
            "debilities": list(self.debilities),
            "pools": dict(self.pools),
            **{p: [c.item.name for c in self.gear if p in c.state] for p in ("worn", "wielded")},
            "stowed": [carried.item.name for carried in self.gear if carried.item.stowed],
        }
        if self.kind == "monster":
            return state | {"piercing": self.piercing, "tags": list(self.tags), "role": self.role}
        state |= {"stats": {stat.id: stat.now for stat in self.stats}, "weight": self.weight}
        state |= {} if self.load is None else {"load": self.load}
        if self.kind != "character":
            return state
        return state | {
            "playbook": sheet.playbook,
            "background": sheet.background,
            "drive": sheet.drive,
            "picks": {id: list(labels) for id, labels in sheet.picks.items()},
            "level": sheet.level,
            "xp": self.xp,
            "level_cost": self.level_cost,
            "haggling": self.haggling,
            "scores": dict(sheet.scores),
            "rations": sheet.count("ration") or 0,
            "ammo": sheet.count("ammo"),
            "moves": list(sheet.moves),
        }


def view(book: Rulebook, sheet: DwSheet, everyone: Mapping[int, DwSheet]) -> DwView:
    shown = DwView(
        **common_part(book, sheet, everyone),
        _sheet=sheet,
        max_hp=numbers.max_hp(book, sheet),
        defence=Figure("armor", bonuses.armor(book, sheet)),
        damage=numbers.damage(book, sheet),
        debilities=sheet.debilities,
        stats=[Stat(s, stat_label(s), now, sheet.scores.get(s)) for s, now in sheet.stats.items()],
        weight=numbers.weight(sheet),
    )
    shown = shown.but(gear=[_carried(book, sheet, item) for item in sheet.gear])
    if sheet.kind == "monster":
        return shown.but(piercing=sheet.piercing)
    if sheet.kind != "character":
        return shown.but(load=sheet.overrides.load or None)
    playbook, background = book.playbooks.get(sheet.playbook), book.moves.get(sheet.background)
    drives = {d.label: d.text for d in (*book.rules.goals, *(playbook.drives if playbook else ()))}
    pools = {move.pool.id: 0 for move in bonuses.moves_of(book, sheet) if move.pool}
    return shown.but(
        calling=Calling(sheet.playbook, playbook.name, sheet.level) if playbook else None,
        background=background.name if background else "",
        drive=Feature(sheet.drive, drives.get(sheet.drive, "")) if sheet.drive else None,
        xp=sheet.xp,
        level_cost=level_cost(book, sheet),
        haggling=sheet.scores.get("cha") or numbers.score_of(sheet.stats["cha"]),
        load=numbers.load(book, sheet),
        pools={pool: 0 for pool in pools if pool not in sheet.pools} | sheet.pools,
        picks={
            book.picks[id].name: made
            for id, made in sheet.picks.items()
            if id in book.picks and id not in COMPANION_PICKS
        },
        equipment={item.id for item in sheet.gear if equipment.is_equipment(item)},
        weapons={item.id for item in sheet.gear if equipment.is_weapon(item)},
        spells=castable(book, sheet),
        prepared=sheet.picks.get(PREPARED, ()),
        lost=sheet.picks.get(FORGOTTEN, ()),
    )


def _carried(book: Rulebook, sheet: DwSheet, item: Item) -> Carried:
    """Most things are merely carried, so that is said only of a shield, where it is news."""
    place = equipment.place_of(book, sheet, item)
    shown = place in ("worn", "wielded") or (place == "carried" and equipment.is_shield(item))
    return Carried(item, state=(place,) * shown + ("unloaded",) * (item.id in sheet.unloaded))
