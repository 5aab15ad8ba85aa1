"""A blow that has landed, and what the table makes of it next: less armor, or no harm at all."""

from assistant.session.conversation.memory import Applied
from assistant.session.conversation.turn import Turn
from assistant.session.conversation.weights import weights
from models.dice import Throw
from models.intents import Intent

MOST_ARMOR = 4


def victims_of(intent: Intent) -> tuple[str, ...]:
    passive = "dealt" in intent.tags or (intent.name == "heal" and intent.targets)
    return intent.targets if passive else intent.actors


def lingers(turn: Turn, earlier: Applied) -> bool:
    """A wound stays in the ear for as long as the table argues over armor."""
    memory = turn.memory
    argued = memory.heard_since("armor", earlier.at) and memory.is_fresh(earlier.at, "afterword")
    return memory.is_fresh(memory.heard_at("armor") if argued else earlier.at, "echo")


def is_renewed(turn: Turn, earlier: Applied, amount: int | None = None) -> bool:
    """Whether something has been said or rolled since that makes for a second event."""
    memory, again = turn.memory, "again" in turn.clues.cues
    if earlier.command == "xp":
        return again and earlier.moment is None
    if memory.settled and memory.settled.at > earlier.at:
        return True
    lately = memory.heard_since("again", earlier.at) and memory.is_fresh(
        memory.heard_at("again"), "tier"
    )
    return again or (lately and amount == earlier.amounts[0])


def after_armor(turn: Turn, intent: Intent) -> list[Intent]:
    """A lower figure, amid talk of armor, is the last blow less armor that the sheet lacks."""
    memory, victims = turn.memory, victims_of(intent)
    blows = [a for a in memory.applied if a.command == "damage" and a.who in (victims or [a.who])]
    if intent.name != "damage" or intent.amount is None or not blows:
        return []
    last = blows[-1]
    at = memory.heard_at("armor")
    armored = (at > last.at and memory.is_fresh(at, "tier")) or "after_armor" in intent.tags
    fresh = lingers(turn, last) and not is_renewed(turn, last)
    if not (armored and fresh and last.amounts[0] - MOST_ARMOR <= intent.amount < last.amounts[0]):
        return []
    if intent.amount in last.amounts or not (_is_a_figure(turn) or "harm" in turn.clues.cues):
        return []
    return _lessened(turn, last, intent.amount)


def what_is_left(turn: Turn) -> list[Intent]:
    """ "I have two, so three", on the heels of a blow of five, needs no word for armor."""
    last, values = _last_blow(turn), [number.value for number in turn.hunch.numbers]
    if last is None or not turn.memory.is_fresh(last.at, "mention") or is_renewed(turn, last):
        return []
    whole = last.amounts[0]
    for number in reversed(turn.hunch.numbers):
        armor = whole - number.value
        works_out = armor in values[: values.index(number.value)]
        is_net = works_out or number.chance("net") >= weights().hunch.net
        if is_net and 0 < armor <= MOST_ARMOR and number.value not in last.amounts:
            return _lessened(turn, last, number.value)
    return []


def _last_blow(turn: Turn) -> Applied | None:
    """Unless the line is of somebody else."""
    last = next((a for a in reversed(turn.memory.applied) if a.command == "damage"), None)
    return last if last and turn.clues.named in ((), (last.who,)) else None


def _lessened(turn: Turn, blow: Applied, amount: int) -> list[Intent]:
    turn.because("after_armor", blow.who, blow.at)
    throw = Throw(total=amount)
    return [Intent(name="amend", throw=throw, tags=("damage", "after_armor"), ref=blow.moment)]


def waived(turn: Turn) -> list[Intent]:
    """ "Then you take no damage" takes back the wound that the table is still talking about."""
    last = _last_blow(turn) if "unhurt" in turn.clues.cues else None
    if last is None or not lingers(turn, last) or is_renewed(turn, last):
        return []
    turn.because("waived", last.who, last.at)
    return [Intent(name="strike", ref=last.moment)]


def _is_a_figure(turn: Turn) -> bool:
    """ "So that's five" is what is left of the blow. "I have two" is the armor itself."""
    return (
        all(total.firmness != "loose" for total in turn.clues.totals)
        and "own_dice" not in turn.clues.cues
    )
