"""Advantage and modifiers that a line names, as bonuses."""

from models.dice import Edge
from models.intents import Intent
from models.rulebook.effects import Bonus

_EDGES: tuple[Edge, ...] = ("advantage", "disadvantage")


def said_edges(intent: Intent) -> tuple[Bonus, ...]:
    return tuple(Bonus(edge=edge) for edge in _EDGES if edge in intent.tags)


def said_modifier(intent: Intent) -> tuple[Bonus, ...]:
    modifier = intent.figures.get("modifier") or (intent.name == "amend" and intent.dice)
    return tuple(Bonus(label="said", amount=str(more)) for more in (modifier, intent.extra) if more)


def said_scale(intent: Intent) -> tuple[Bonus, ...]:
    halved = [Bonus(to="harm", halve=True)] * ("halved" in intent.tags)
    return (*halved, *[Bonus(to="damage", tags=("doubled",))] * ("doubled" in intent.tags))
