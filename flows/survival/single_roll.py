"""This game has no tiers, and says so."""

from flows.engine.play import Play
from flows.engine.registry import handles
from models.intents import Intent
from models.refusal import Refusal


@handles("single_roll")
def refuse(play: Play, intent: Intent) -> None:
    raise Refusal("no_moves_here")
