"""The flows, reactions and handlers that play the d20 survival game."""

from flows.common.healing import Healing
from flows.engine.game import Handler, Reaction
from flows.survival import creation, editing
from flows.survival.exploring import foraging, mounts, searching, setting_out, time, travel
from flows.survival.fighting import attacks, combat, saves, shield_wall, turns, wounds
from flows.survival.gear import artifacts, flames, shop, supplies, wearing
from models.events import Event, Outfitted, SceneEnded
from models.rulebook.book import Code

FLOWS = (
    *(saves.Save, attacks.Attack, wounds.Damage, Healing, combat.Combat),
    *(travel.Travel, foraging.Foraging, searching.Hiding, creation.Creation),
)

REACTIONS: dict[type[Event], list[Reaction]] = {
    Outfitted: [wearing.check_pack],
    SceneEnded: [shield_wall.disband],
}

CALLS = ("save", "attack")
CODE = Code()

HANDLERS: dict[str, Handler] = {
    "save": saves.call,
    "reroll": saves.reroll,
    "take": saves.take_offer,
    "attack": attacks.call,
    "shield_wall": shield_wall.call,
    "damage": wounds.damage,
    "strain": wounds.strain,
    "sap": wounds.sap,
    "disease": wounds.disease,
    "revive": wounds.revive,
    "initiative": turns.begin,
    "next_side": turns.next_side,
    "turn": turns.take_turn,
    "flee": turns.flee,
    "rejoin": turns.rejoin,
    "morale": turns.morale,
    "end_combat": turns.end,
    "time": time.let_pass,
    "rest": time.rest,
    "camp": time.camp,
    "go_without": time.go_without,
    "surroundings": time.surroundings,
    "encounter": time.encounter,
    "travel": setting_out.call,
    "mount": mounts.mount,
    "forage": foraging.call,
    "search": searching.search,
    "hide": searching.hide,
    "stash": searching.stash,
    "light": flames.light,
    "douse": flames.douse,
    "don": wearing.don,
    "cook": supplies.cook,
    "eat": supplies.eat,
    "use": supplies.use,
    "artifact": artifacts.artifact,
    "shop": shop.show,
    "add": editing.add,
    "set": editing.set_figures,
    "reset": editing.reset,
    "learn": editing.learn,
    "create": creation.create,
}
