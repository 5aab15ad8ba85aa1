"""A total that changes after it was given: a bonus is remembered, or a point is spent on it."""

from assistant.session.conversation.memory import Proposal, Settled
from assistant.session.conversation.turn import Turn
from assistant.session.conversation.weights import weights
from lexicon.trail.opinion import Kind
from models.dice import Throw
from models.intents import Intent
from models.rulebook.moves import tier_of

MOST_MENDED = 3  # points; a number further off is about something else
_NOT_YET = ("harm", "plan", "tier", "might", "dissent")


def stated(turn: Turn) -> list[Intent]:
    """By the second opinion, which is asked before the phrases can take it for a new roll."""
    if (last := _last_roll(turn)) is None:
        return []
    is_prompt, is_rolling = turn.memory.is_fresh(last.at, "prompt"), turn.memory.state == "rolling"
    if is_prompt and (total := _summed(turn, last)):
        turn.because("mends", last.result.total, last.at)
        return [_amended(last.id, total)]
    kinds = kinds_of_a_mend(turn) if is_prompt and not is_rolling else ("fix",)
    number = turn.hunch.likeliest(*kinds)
    if not (number and 0 < abs(number.value - last.result.total) <= MOST_MENDED):
        return []
    if "might" in turn.clues.cues and _lifts(last, number.value):
        return []  # it is only proposed
    least = weights().hunch.total if is_rolling else weights().hunch.fix
    return [_amended(last.id, number.value)] if turn.likely(least, "hunch_fix", *kinds) else []


def _summed(turn: Turn, last: Settled) -> int | None:
    """ "Ten, with your plus one" needs no opinion after a nine: the sum bears it out."""
    values, cues = [number.value for number in turn.hunch.numbers], turn.clues.cues
    if len(values) != 2 or "correction" not in cues or not cues.isdisjoint(_NOT_YET):
        return None
    bonus, total = sorted(values)
    is_sum = 0 < bonus <= MOST_MENDED and total == last.result.total + bonus
    return total if is_sum and turn.memory.raised_at <= last.at else None


def kinds_of_a_mend(turn: Turn) -> tuple[Kind, ...]:
    """After an outright "sorry" or "I forgot", what sounds like a new total mends the last."""
    last = turn.memory.settled
    is_plain = len(turn.hunch.numbers) == 1 or (last and turn.memory.is_fresh(last.at, "prompt"))
    return ("fix", "roll") if is_plain and "correction" in turn.clues.cues else ("fix",)


def proposed(turn: Turn) -> list[Intent]:
    """ "You could spend a token for a ten" names the next tier, and waits for a yes."""
    memory, last = turn.memory, _last_roll(turn)
    if not (last and memory.is_fresh(last.at, "afterword")) or "tier" in turn.clues.cues:
        return []
    if any(memory.heard_since(cue, last.at) for cue in ("armor", "dealing")) or any(
        applied.command == "damage" and applied.at > last.at for applied in memory.applied
    ):
        return []  # the table has moved on to what came of it
    for number in turn.hunch.numbers:
        is_free = number.chance("fix", "other") > number.chance("roll", "deal", "hit", "net")
        is_total = "might" in turn.clues.cues or number.value in turn.clues.free_numbers
        if _lifts(last, number.value) and is_free and is_total:
            memory.proposal = Proposal(last.id, number.value, memory.now)
            return [_amended(last.id, number.value)]
    return []


def agreed(turn: Turn) -> list[Intent]:
    """The first yes or no after a proposal settles it."""
    memory, cues, proposal = turn.memory, turn.clues.cues, turn.memory.proposal
    if not proposal or cues.isdisjoint(("assent", "dissent")):
        return []
    memory.proposal = None
    if "dissent" in cues or not memory.is_fresh(proposal.at, "mention"):
        return []
    turn.because("agreed", proposal.total, proposal.at)
    return [_amended(proposal.roll, proposal.total)]


def _lifts(last: Settled, total: int) -> bool:
    return total == last.result.total + 1 and tier_of(total) != tier_of(last.result.total)


def _last_roll(turn: Turn) -> Settled | None:
    last = turn.memory.helped or turn.memory.settled
    return last if last and turn.memory.is_fresh(last.at) else None


def _amended(roll: int, total: int) -> Intent:
    return Intent(name="amend", throw=Throw(total=total), ref=roll)
