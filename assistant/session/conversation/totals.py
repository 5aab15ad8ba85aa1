"""Working back from a spoken total to the roll that it belongs to."""

from assistant.session.conversation import blows, evidence
from assistant.session.conversation.mending import MOST_MENDED
from assistant.session.conversation.retelling import HIGHEST_FACE, of_the_last_roll
from assistant.session.conversation.turn import Turn
from assistant.session.conversation.weights import weights
from lexicon.reading.clues import Cue
from lexicon.reading.totals import Total
from models.commands import Tag
from models.dice import Throw
from models.intents import Intent
from models.questions import Question
from models.rulebook.effects import Bonus, within
from models.rulebook.moves import tier_of

_OF_HARM: tuple[Cue, ...] = ("harm", "armor", "dealing")


def place(turn: Turn, total: Total) -> list[Intent]:
    """The intents that a number stands for. None, if it is an echo or belongs to no roll."""
    memory, total = turn.memory, _as_one_result(turn, total)
    if (mended := of_the_last_roll(turn, total)) is not None:
        return mended
    result = Intent(name="result", actors=total.actors, throw=total.throw)
    if _is_too_low(turn, total):
        return []
    if question := _awaited(turn, total):
        return _answer(turn, question, result)
    if is_harm(turn):
        turn.because("harm_talk", at=max(memory.heard_at(cue) for cue in _OF_HARM))
        return blows.after_armor(turn, Intent(name="damage", amount=total.throw.total))
    if memory.state not in ("discussing", "rolling") or not _is_timely(turn, total):
        return []
    call = call_in_the_air(turn, memory.fresh_stat)
    vague = total.firmness != "firm" and not memory.is_fresh(memory.called_at, "dice")
    if call is None or (vague and "unnamed" in call.tags):
        return []
    return _open_and_settle(turn, call, result)


def place_surely(turn: Turn, total: Total) -> list[Intent]:
    """The same for a number that is known to be a move's total."""
    result = Intent(name="result", actors=total.actors, throw=total.throw)
    names = total.actors or turn.speaker.characters
    checks = [q for q in turn.reach if q.role == "check" and not _is_anothers(turn, q)]
    own = [question for question in checks if question.owner and question.owner.name in names]
    if question := next(iter((*own, *checks)), None):
        return _answer(turn, question, result)
    stat = turn.memory.fresh_stat
    unnamed = Intent(name="move", stat=stat.replace("bond", "") or None, tags=("unnamed",))
    return _open_and_settle(turn, call_in_the_air(turn, stat) or unnamed, result)


def _is_too_low(turn: Turn, total: Total) -> bool:
    """ "Two" is far more often a bond, a bonus or armor than what two dice came to."""
    one_die = any(len(q.roll.missing) == 1 for q in turn.reach if q.roll)
    return total.throw.total in (0, 1, 2) and not one_die and "own_dice" not in turn.clues.cues


def _is_timely(turn: Turn, total: Total) -> bool:
    """The less a number says for itself, the closer it must follow the talk of dice."""
    memory = turn.memory
    if memory.raised_at == memory.now:
        return True
    if memory.state == "rolling":
        return total.firmness != "loose" or memory.is_fresh(memory.called_at, "dice")
    return total.firmness == "firm" or (
        total.firmness == "bare" and memory.is_fresh(memory.stage_at, "mention")
    )


def call_in_the_air(turn: Turn, stat: str) -> Intent | None:
    """The move that was called, suggested or discussed. Once dice are out, it is some roll."""
    memory = turn.memory
    key, stat = turn.which_move(stat).best, stat.replace("bond", "")
    if key:
        heard = memory.calls[key] if key in memory.air.shares else Intent(name="move", move=key)
        call, move = heard, turn.book.moves.get(key)
        any_stat = move is None or move.roll == "any"
        tags = tuple(tag for tag in call.tags if tag not in ("fiction", "first", "then"))
        return with_its_choice(
            turn, call.but(stat=call.stat or (stat if any_stat else "") or None, tags=tags)
        )
    demanded = memory.state == "rolling" and memory.is_fresh(memory.heard_at("demand"), "afterword")
    if not (demanded or evidence.is_any_in_the_air(memory)):
        return None
    return Intent(name=turn.calls[0], stat=stat or None, tags=("unnamed",))


def with_its_choice(turn: Turn, call: Intent) -> Intent:
    """A roll to help or hinder is to help, unless the table has said otherwise."""
    move, memory = turn.book.moves.get(call.move or ""), turn.memory
    if move is None or move.roll != "bond" or call.options:
        return call
    hinders = memory.is_fresh(memory.heard_at("hindering"), "stat")
    return call if hinders else call.but(options=("aid",))


def _as_one_result(turn: Turn, total: Total) -> Total:
    """More numbers than dice, or higher than a die shows, are the dice and then their sum."""
    faces = total.throw.faces
    dice = next((q.roll.missing for q in turn.reach if q.roll), [HIGHEST_FACE] * 2)
    if len(faces) < 2 or (len(faces) <= len(dice) and max(faces) <= max(dice)):
        return total
    *terms, last = faces
    if last == sum(terms) or (len(terms) == 1 and abs(last - terms[0]) <= MOST_MENDED):
        return total.but(throw=Throw(total=last))
    is_bonus = len(terms) <= len(dice) and last <= MOST_MENDED and max(terms) <= sum(dice)
    return total.but(throw=Throw(total=sum(faces))) if is_bonus else total


def _awaited(turn: Turn, total: Total) -> Question | None:
    """The open roll of whoever was named or is speaking, or else the one in front."""
    memory = turn.memory
    names = total.actors or turn.speaker.characters
    recent = [q for q in turn.questions if q.role and turn.freshness.is_recent(q, memory.now)]
    fresh = [question for question in turn.reach if question.role]
    own = [
        q
        for q in (*fresh, *recent)
        if q.owner and q.owner.name in names and (q in fresh or q.role == "check")
    ]
    for question in (*own, *fresh):
        asked_at = turn.freshness.asked_at(question)
        if question.role == "check":
            timely = total.firmness != "loose" or memory.is_fresh(
                max(asked_at, memory.called_at), "dice"
            )
            if timely and not is_harm(turn) and not _is_anothers(turn, question):
                return question
        elif memory.raised_at <= asked_at:
            timely = memory.is_fresh(max(asked_at, memory.heard_at("harm")), "dice")
            if timely and (total.firmness != "loose" or is_harm(turn)):
                return question
    return None


def _is_anothers(turn: Turn, question: Question) -> bool:
    """A player may read out a friend's dice, but is far more likely to have rolled their own."""
    owner = question.owner.name if question.owner else ""
    if turn.speaker.character in ("", owner) or question.flow in turn.memory.guessed:
        return False
    return turn.hunch.people("").get(owner, 1) < weights().hunch.not_theirs


def is_harm(turn: Turn) -> bool:
    """Whether the talk has turned to damage since dice were last asked for."""
    memory = turn.memory
    at = max(memory.heard_at("harm"), memory.heard_at("armor"))
    stated = turn.clues.cues & {"own_dice", "harm", "armor"} == {"own_dice"}
    lately = memory.is_fresh(at, "harm") and at > memory.raised_at
    dealing = memory.heard_at("dealing")
    # The move that deals it may be named in passing while the die is found.
    since = memory.called_at if memory.is_fresh(dealing, "mention") else memory.raised_at
    return (lately or dealing > since) and not stated


def _answer(turn: Turn, question: Question, result: Intent) -> list[Intent]:
    """An overheard call gives way to what the talk has since shown: another roller, or move."""
    memory, owner = turn.memory, question.owner and question.owner.name
    call, stat = memory.calls.get(question.move or turn.calls[0]), memory.fresh_stat
    turn.reach, turn.called_on = [question], owner or ""
    renamed = any(m.call.move != question.move and m.manner == "named" for m in turn.clues.mentions)
    if call and not renamed and _is_contested(turn, question):
        renamed = turn.which_move(stat).sure
        if not renamed:  # it could be either, so the GM is asked
            unnamed = Intent(name="move", tags=("unnamed",))
            return [*_dropped(question), *_open_and_settle(turn, unnamed, result)]
    if (
        call is None
        or question.role != "check"
        or (owner and question.flow not in memory.guessed and not renamed)
    ):
        return [result if result.actors == (owner,) else result.but(actors=())]
    turn.call = call
    renamed = renamed or (not call.move and turn.which_move(stat).sure)
    is_owners = (result.actors or (turn.who().best,)) == (owner,)
    if owner and is_owners and not renamed:
        return [result]
    if renamed or not call.move or stat == "bond" or (owner and _is_in_doubt(turn, question)):
        call = call_in_the_air(turn, stat) or call
    elif turn.book.moves[call.move].roll == "any":
        call = call.but(stat=call.stat or stat or None)
    return [*_dropped(question), *_open_and_settle(turn, call, result)]


def _dropped(question: Question) -> list[Intent]:
    return [Intent(name="cancel", actors=(question.owner.name,))] if question.owner else []


def _is_contested(turn: Turn, question: Question) -> bool:
    """Another move has come up since the call, and could be the one that was rolled."""
    if question.role != "check" or not question.move:
        return False
    memory, asked_at = turn.memory, turn.freshness.asked_at(question)
    others = evidence.rivals(memory, turn.hunch.moves) - {question.move}
    is_newer = any(memory.air.latest[key].at > asked_at for key in others)
    return is_newer and _is_in_doubt(turn, question)


def _is_in_doubt(turn: Turn, question: Question) -> bool:
    if turn.freshness.was_typed(question) or not turn.hunch.moves:
        return False
    return turn.which_move(turn.memory.fresh_stat).best != question.move


def _open_and_settle(turn: Turn, call: Intent, result: Intent) -> list[Intent]:
    # A table that has rolled for a spell has it, even if the sheet does not.
    allowed: tuple[Tag, ...] = ("anyway",) if "aid" not in call.options and call.options else ()
    turn.call = call = call.but(actors=result.actors, tags=(*call.tags, *allowed))
    turn.reasons += evidence.reasons(turn.memory, evidence.key_of(call), turn.who().best)
    if (
        "unnamed" in call.tags
        and not any(q.role == "check" for q in turn.reach)
        and _is_a_miss(result)
    ):
        turn.in_doubt = True  # it may be a die of damage, and a miss would mark XP
    if aided := _aided(turn, call, result):
        return [call.but(options=(*call.options, "counted")), result.but(actors=()), aided]
    return [call, result.but(actors=())]


def _is_a_miss(result: Intent) -> bool:
    total = result.throw.total if result.throw else None
    return total is not None and tier_of(total) == "miss"


def _aided(turn: Turn, call: Intent, result: Intent) -> Intent | None:
    """Help that comes late counts, even while it is not known who gave it or who got it."""
    last, move = turn.memory.settled, turn.book.moves.get(call.move or "")
    if not (last and move and result.throw and "aid" in call.options and last.move != move.id):
        return None
    known = last.actor and (call.actors or turn.who().sure)
    about_to_roll = any(q.role == "check" and q.move != move.id for q in turn.fresh)
    helps = tier_of(result.throw.total or 0) != "miss" and tier_of(last.result.total) != "success"
    amounts = [
        part.amount for part in within(move.options[0]) if isinstance(part, Bonus) and part.amount
    ]
    if known or about_to_roll or not (helps and amounts and turn.memory.is_fresh(last.at)):
        return None
    return Intent(name="amend", throw=Throw(total=last.result.total + int(amounts[0])), ref=last.id)
