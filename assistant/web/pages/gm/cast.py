"""Who is in the scene, how they stand, and whose turn it is."""

from collections.abc import Sequence
from typing import NamedTuple

from assistant.narration.sheets import stat_value, troubles
from assistant.web.pages.templates import render
from models.views import SheetView, TableView
from models.words import stem


class Standing(NamedTuple):
    sheet: SheetView
    effects: Sequence[str]
    stats: Sequence[tuple[str, str]]


def party(table: TableView) -> str:
    ours = {id: one for id, one in table.present.items() if one.kind != "monster"}
    playing = [_standing(table, id) for id, one in ours.items() if one.in_play]
    playing.sort(key=lambda one: one.sheet.kind != "character")
    absent = [one for one in ours.values() if not one.in_play]
    villagers = {sheet.who.id for sheet in table.villagers}
    return render("gm/party.html", table=table, playing=playing, absent=absent, villagers=villagers)


def foes(table: TableView) -> str:
    """Copies of one monster share a block, so that its moves are read once."""
    theirs = {id: one for id, one in table.present.items() if one.kind == "monster"}
    kinds: dict[object, list[Standing]] = {}
    for foe in (_standing(table, id) for id, one in theirs.items() if one.alive):
        sheet = foe.sheet
        alike = (stem(sheet.name), sheet.damage, sheet.piercing, tuple(sheet.tags), sheet.nature)
        kinds.setdefault(alike, []).append(foe)
    fallen = [one.name for one in theirs.values() if not one.alive]
    return render("gm/foes.html", kinds=kinds.values(), fallen=fallen, party=table.party)


def time(table: TableView) -> str:
    if not (around := table.surroundings):
        return ""
    flames = [
        (sheet.name, carried)
        for sheet in table.party
        for carried in sheet.gear
        if "lit" in carried.item.tags
    ]
    return render("gm/time.html", around=around, fight=around.combat, flames=flames)


def _standing(table: TableView, id: int) -> Standing:
    sheet = table.sheets[id]
    harmed = [f"{s.label} {stat_value(s)}" for s in sheet.stats if s.most not in (None, s.now)]
    overloaded = sheet.load is not None and sheet.weight > sheet.load
    counted = sheet.but(pools={**sheet.pools, **dict(sheet.strains)})
    effects = [*troubles(table.book, counted), *harmed, *["encumbered"] * overloaded]
    stats = [(stat.label, stat_value(stat._replace(score=None))) for stat in sheet.stats]
    return Standing(sheet, effects, stats)
