"""A survival sheet with its derived numbers worked out."""

from collections.abc import Mapping, Sequence
from typing import Any

from models.rulebook.book import Rulebook
from models.rulebook.gear import FUEL, Item
from models.survival import hands, numbers, saves
from models.survival.clock import time_of
from models.survival.sheet import Disease, SurvivalSheet
from models.views import Carried, Figure, SheetView, Stat, common_part

_WEAPONS = {"melee", "ranged"}
_EQUIPMENT = {*_WEAPONS, "worn", "shield"}


class SurvivalView(SheetView, kw_only=True):
    stress: int
    exhaustion: int
    grace: int
    rations: int

    @property
    def needs_rest(self) -> bool:
        return super().needs_rest or self.exhaustion > 0

    def as_state(self) -> dict[str, Any]:
        state = super().as_state() | {
            "stats": {stat.id: stat.now for stat in self.stats},
            "max_stats": {stat.id: stat.most for stat in self.stats if stat.most is not None},
            "exhaustion": self.exhaustion,
            "rations": self.rations,
            "weight": int(self.weight) if self.weight % 1 == 0 else self.weight,
        }
        if self.kind == "monster":
            return state | {"damage": self.damage}
        state |= {} if self.load is None else {"load": self.load}
        if self.kind != "character":
            return state
        return state | {
            "stress": self.stress,
            "grace": self.grace,
            "moves": [move.id for move in self.moves],
            "background": self.about,
            "gm_only": list(self.secrets),
        }


def view(
    book: Rulebook,
    sheet: SurvivalSheet,
    everyone: Mapping[int, SurvivalSheet],
    party: Sequence[SurvivalSheet],
) -> SurvivalView:
    stats = [_stat(sheet, stat) for stat in sheet.stats]
    stress, exhaustion = numbers.stress(sheet), numbers.exhaustion(sheet)
    gear = [_carried(sheet, item) for item in sheet.gear]
    harmed = [Figure(s.label, s.now) for s in stats if s.id == "con" and s.now != s.most]
    common: dict[str, Any] = common_part(book, sheet, everyone) | {"gear": gear}
    if sheet.apart and sheet.alive:
        common["conditions"] = (*sheet.conditions, f"apart ({sheet.apart.place})")
    return SurvivalView(
        **common,
        max_hp=numbers.max_hp(sheet),
        defence=Figure("AC", numbers.armor_class(book, sheet, party)),
        damage=_damage(book, sheet) if sheet.kind == "monster" else None,
        stats=stats,
        equipment={item.id for item in sheet.gear if _EQUIPMENT.intersection(item.tags)},
        weapons={item.id for item in sheet.gear if _WEAPONS.intersection(item.tags)},
        lights={item.id for item in sheet.gear if item.burns or item.id in FUEL} - {*FUEL.values()},
        weight=numbers.weight(sheet),
        load=numbers.capacity(book, sheet) if sheet.kind in ("character", "mount") else None,
        strains=[Figure("stress", stress)] * (sheet.kind == "character")
        + [Figure("exhaustion", exhaustion)],
        worries=harmed + [Figure("exh", exhaustion)] * (exhaustion > 0),
        secrets=[_described(disease) for disease in sheet.diseases],
        stress=stress,
        exhaustion=exhaustion,
        grace=numbers.grace(sheet),
        rations=sheet.count("ration") or 0,
    )


def _carried(sheet: SurvivalSheet, item: Item) -> Carried:
    until = "" if item.expires is None else time_of(item.expires)
    slung = item in hands.ready(sheet, "shield") and not hands.shields(sheet)
    grip = ["wielded"] * (item == hands.wielded(sheet)) + ["no hand free"] * slung
    return Carried(item, until, tuple(grip))


def _damage(book: Rulebook, sheet: SurvivalSheet) -> str:
    strike = saves.Strike(sheet, hands.weapon_in(sheet, "melee"))
    return sheet.overrides.damage or strike.damage(book, advantage=False, critical=False).base


def _stat(sheet: SurvivalSheet, stat: str) -> Stat:
    most = sheet.scores[stat] + numbers.boost(sheet, stat) if stat in sheet.scores else None
    return Stat(stat, stat.upper(), numbers.score(sheet, stat), most=most)


def _described(disease: Disease) -> str:
    until = f" until {time_of(disease.ends)}" if disease.ends else ""
    return f"{disease.severity} disease{until}"
