"""The handlers that every game has."""

from flows.engine import steps
from flows.engine.game import Handler
from flows.table import (
    answers,
    corrections,
    first_evening,
    gear,
    guidance,
    healing,
    scene,
    sheets,
    teaching,
    trade,
)

FLOWS = (first_evening.FirstEvening,)

HANDLERS: dict[str, Handler] = {
    "answer": answers.answer,
    "result": answers.result,
    "roll": answers.roll,
    "random": answers.random,
    "back": steps.back,
    "cancel": answers.cancel,
    "decline": answers.decline,
    "amend": corrections.amend_last,
    "reassign": corrections.reassign,
    "heal": healing.heal,
    "revive": healing.revive,
    "forget": corrections.forget,
    "give": gear.give,
    "drop": gear.drop,
    "loot": gear.loot,
    "buy": trade.buy,
    "sell": trade.sell,
    "spotlight": scene.spotlight,
    "mark": scene.mark,
    "unmark": scene.unmark,
    "scene": scene.show_scene,
    "end_scene": scene.end_scene,
    "help": scene.show_help,
    "show": sheets.show,
    "rename": sheets.rename,
    "remove": sheets.remove,
    "player": sheets.player,
    "teach": teaching.teach,
    "unteach": teaching.unteach,
    "guide": guidance.guide,
    "what_now": guidance.what_now,
    "gm_moves": guidance.gm_moves,
    "ready_party": guidance.ready_party,
    "first_evening": first_evening.begin,
    "kill": sheets.kill,
}
