"""Corrections that only Dungeon World has."""

from flows.common import corrections
from flows.dungeon_world.harm.damage import Damage
from flows.dungeon_world.play import DwPlay
from flows.dungeon_world.rolls import said_riders
from flows.engine.registry import handles
from flows.engine.rolling import add_bonuses, amend, recent
from models.intents import Intent
from models.refusal import Refusal


@handles("amend")
def amend_last(play: DwPlay, intent: Intent) -> None:
    """Piercing, cover or a tag, said after the hit."""
    if not (riders := said_riders(intent)):
        corrections.amend_last(play, intent)
        return
    hits = (hit for hit in recent(play, Damage) if intent.ref in (None, hit.procedure.id))
    if (hit := next(hits, None)) is None:
        raise Refusal("no_hit_to_correct")
    if intent.throw:
        amend(hit, amount=str(intent.throw.total), earlier=None, extras=(*hit.extras, *riders))
        return
    if all(rider in hit.extras for rider in riders):
        raise Refusal("said_already")
    add_bonuses(hit, *riders)
