"""Advantage and modifiers that a line names, as bonuses."""

from models.bookkeeping.formulas import MULTIPLES
from models.dice import Edge
from models.intents import Intent
from models.rulebook.effects import Bonus

_EDGES: tuple[Edge, ...] = ("advantage", "disadvantage")


def said_edges(intent: Intent) -> tuple[Bonus, ...]:
    return tuple(Bonus(edge=edge) for edge in _EDGES if edge in intent.tags)


def said_modifier(intent: Intent) -> tuple[Bonus, ...]:
    modifier = intent.figures.get("modifier") or (intent.name == "amend" and intent.dice)
    return (Bonus(label="said", amount=str(modifier)),) if modifier else ()


def said_on_damage(intent: Intent) -> tuple[Bonus, ...]:
    """Half, double and what is added, which bend a blow and never the roll to hit."""
    added = filter(None, (intent.figures.get("damage"), intent.extra))
    return (
        *(Bonus(to="damage", label="said", amount=str(more)) for more in added),
        *[Bonus(to="harm", halve=True)] * ("halved" in intent.tags),
        *(Bonus(to="damage", tags=(tag,)) for tag in MULTIPLES if tag in intent.tags),
    )
