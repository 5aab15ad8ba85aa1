"""Corrections that only Dungeon World has."""

from flows.dungeon_world.harm.damage import Damage
from flows.dungeon_world.rolls import said_riders
from flows.engine.play import Play
from flows.engine.rolling import add_bonuses, recent
from flows.table import corrections
from models.intents import Intent
from models.refusal import Refusal


def amend_last(play: Play, intent: Intent) -> None:
    """Piercing, cover or a tag, said after the hit."""
    if not (riders := said_riders(intent)):
        corrections.amend_last(play, intent)
        return
    if (hit := next(recent(play, Damage), None)) is None:
        raise Refusal("no_hit_to_correct")
    if all(rider in hit.extras for rider in riders):
        raise Refusal("said_already")
    add_bonuses(hit, *riders)
