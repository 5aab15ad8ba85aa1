"""The engine of the d20 survival game."""

from typing import Any

from flows.engine.game import Handler
from flows.engine.play import Play
from flows.survival import creation, gear, sheets
from flows.survival.exploring import foraging, searching, time, travel
from flows.survival.fighting import attacks, combat, saves, wounds
from flows.table.healing import Healing
from models.campaign.sheet import Sheet
from models.events import Outfitted
from models.survival import clock, numbers

FLOWS = (
    *(saves.Save, attacks.Attack, wounds.Damage, Healing, combat.Combat),
    *(travel.Travel, foraging.Foraging, searching.Hiding, creation.Creation),
)

REACTIONS = {Outfitted: [gear.check_pack]}

HANDLERS: dict[str, Handler] = {
    "save": saves.call,
    "reroll": saves.reroll,
    "take": saves.take_offer,
    "attack": attacks.call,
    "shield_wall": attacks.shield_wall,
    "damage": wounds.damage,
    "strain": wounds.strain,
    "disease": wounds.disease,
    "revive": wounds.revive,
    "initiative": combat.begin,
    "next_side": combat.next_side,
    "turn": combat.take_turn,
    "flee": combat.flee,
    "end_combat": combat.end,
    "time": time.let_pass,
    "rest": time.rest,
    "camp": time.camp,
    "go_without": time.go_without,
    "surroundings": time.surroundings,
    "encounter": time.encounter,
    "travel": travel.call,
    "mount": travel.mount,
    "forage": foraging.call,
    "search": searching.search,
    "hide": searching.hide,
    "stash": searching.stash,
    "light": gear.light,
    "douse": gear.douse,
    "don": gear.don,
    "cook": gear.cook,
    "use": gear.use,
    "artifact": gear.artifact,
    "add": sheets.add,
    "set": sheets.set_figures,
    "reset": sheets.reset,
    "learn": sheets.learn,
    "create": creation.create,
}


def figures(play: Play, sheet: Sheet) -> dict[str, Any]:
    return numbers.figures(play.book, sheet, play.campaign.party)


def overview(play: Play) -> dict[str, Any]:
    campaign, fight = play.campaign, combat.under_way(play)
    return {
        "time": clock.time_of(campaign.world.clock),
        "clock": campaign.world.clock,
        "place": campaign.world.place,
        "light": clock.LIGHT_LEVELS[clock.light(campaign)],
        "combat": fight and fight.summary(),
    }
