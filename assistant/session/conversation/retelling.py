"""Whether a total is only the last roll again: its echo, its second die, or its correction."""

from assistant.session.conversation import evidence
from assistant.session.conversation.memory import Settled
from assistant.session.conversation.mending import MOST_MENDED
from assistant.session.conversation.turn import Turn
from lexicon.reading.totals import Total
from models.dice import Throw
from models.intents import Intent

HIGHEST_FACE = 6


def of_the_last_roll(turn: Turn, total: Total) -> list[Intent] | None:
    """No intents for an echo, and None if the total is of another roll."""
    memory, last, throw = turn.memory, turn.memory.settled, total.throw
    if last is None:
        return None
    if _says_the_same(last, throw) and _is_retold(turn, total, last):
        turn.because("echo", last.result.total, last.at)
        return []
    if memory.raised_at > last.at:
        return None
    if memory.heard_since("harm", last.at) and any(q.role != "check" for q in turn.reach if q.role):
        return None
    if _is_another_rollers(turn, total, last):
        return None
    if _says_the_same(last, throw):
        turn.because("echo", last.result.total, last.at)
        return []
    mended = _with_second_die(turn, last, total) or _corrected(turn, last, throw)
    if mended and not memory.heard_since("harm", last.at):
        turn.because("mends", last.result.total, last.at)
        return [Intent(name="amend", throw=mended, ref=last.id)]
    return None


def _is_retold(turn: Turn, total: Total, last: Settled) -> bool:
    """The same total in the next breath, or with the same move and no new call for dice."""
    memory = turn.memory
    if total.actors not in ((), (last.actor,)) or "again" in turn.clues.cues:
        return False
    if memory.heard_since("dealing", last.at) and memory.raised_at <= last.at:
        return False
    if memory.is_fresh(last.at, "next_die"):
        return memory.raised_at <= last.at and "own_dice" not in turn.clues.cues
    key = evidence.which_move(memory, turn.book, "", {}).best
    same_move = bool(key) and key == last.move and memory.air.latest[key].kind == "named"
    return same_move and memory.called_at <= last.at


def _is_another_rollers(turn: Turn, total: Total, last: Settled) -> bool:
    """With several rolls open, "me too, a seven" and a name are no echo."""
    owners = {
        question.owner.name
        for question in turn.reach
        if question.owner and question.role == "check"
    }
    claimed = {*total.actors, *(turn.speaker.characters)}
    claims = "own_dice" in turn.clues.cues and turn.speaker.character not in ("", last.actor)
    return (
        bool(owners & claimed)
        or (claims and bool(last.actor))
        or bool(owners and turn.memory.heard_since("again", last.at))
    )


def _says_the_same(last: Settled, throw: Throw) -> bool:
    said = throw.total if throw.total is not None else throw.natural
    if said is None:
        return sum(throw.faces) in (last.result.natural, last.result.total)
    return said == last.result.total or (
        said == last.result.natural and last.result.throw.total is None
    )


def _with_second_die(turn: Turn, last: Settled, total: Total) -> Throw | None:
    """ "A four", "and a three"."""
    first, second = last.result.throw.total, total.throw.total
    two_dice = len(last.result.roll.dice.sides) == 2
    soon = turn.memory.is_fresh(last.at, "next_die") and "and_then" in turn.clues.cues
    if first and second and two_dice and soon and max(first, second) <= HIGHEST_FACE:
        return Throw(faces=(first, second))
    return None


def _corrected(turn: Turn, last: Settled, throw: Throw) -> Throw | None:
    memory = turn.memory
    near = throw.total is not None and abs(throw.total - last.result.total) <= MOST_MENDED
    signalled = memory.heard_at("correction") >= last.at and memory.is_fresh(
        memory.heard_at("correction"), "next_die"
    )
    if memory.helped and not memory.is_fresh(last.at, "next_die"):
        return None  # it is about the roll that was helped
    return throw if near and signalled and memory.is_fresh(last.at, "correction") else None
