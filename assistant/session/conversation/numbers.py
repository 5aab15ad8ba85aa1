"""What a line's numbers stand for, when the phrases and the second opinion have both had a say."""

from assistant.session.conversation import echoes, totals
from assistant.session.conversation.ruling import Ground
from assistant.session.conversation.turn import Turn
from assistant.session.conversation.weights import weights
from lexicon.reading.totals import Total
from lexicon.trail.opinion import Kind, Number
from models.commands import Tag
from models.dice import Throw
from models.intents import Intent

_TOTALS = range(2, 17)


def meaning(turn: Turn) -> list[Intent]:
    reach, reasons = turn.reach, [*turn.reasons]
    found = [each for total in turn.clues.totals[-1:] for each in totals.place(turn, total)]
    if any(reason.kind == "echo" for reason in turn.reasons):
        return found
    if found and not (_is_overruled(turn, found) or _takes_the_sum_for_a_die(turn, found)):
        return found
    if found:
        turn.reach, turn.call = reach, None
        turn.reasons = [*reasons, *(r for r in turn.reasons if r.kind == "hunch_no_total")]
    return _total(turn) or _fix(turn) or _wound(turn)


def _takes_the_sum_for_a_die(turn: Turn, found: list[Intent]) -> bool:
    """ "Seven, eight, eight in all" is no three dice."""
    faces = next((intent.throw.faces for intent in found if intent.throw), ())
    chances = (turn.hunch.chance(face, "roll") or 0 for face in faces if face > totals.HIGHEST_FACE)
    return max(chances, default=0) >= weights().hunch.total


def _likely(turn: Turn, least: float, ground: Ground, *kinds: Kind) -> Number | None:
    number = turn.hunch.likeliest(*kinds)
    if number is None or number.chance(*kinds) < least:
        return None
    turn.because(ground, f"{number.chance(*kinds):.0%}")
    return number


def _total(turn: Turn) -> list[Intent]:
    memory, last, bounds = turn.memory, turn.memory.settled, weights().hunch
    number = turn.hunch.likeliest("roll")
    if not number or number.value not in turn.clues.free_numbers.intersection(_TOTALS):
        return []
    called = any(question.role == "check" for question in turn.reach)
    stirred = memory.is_fresh(memory.stirred_at) and not (last and memory.stirred_at <= last.at)
    if not (called or stirred):
        return []
    expected = (called or turn.which_move(memory.fresh_stat).sure) and not _is_damage_due(turn)
    if not _likely(turn, bounds.total if expected else bounds.stray_total, "hunch_total", "roll"):
        return []
    said = (t for t in turn.clues.totals if number.value in (t.throw.total, t.throw.natural))
    return totals.place_surely(turn, next(said, Total(Throw(total=number.value), "firm")))


def _is_damage_due(turn: Turn) -> bool:
    asked = (turn.freshness.asked_at(q) for q in turn.reach if q.role == "blow")
    return totals.is_harm(turn) or any(at >= turn.memory.raised_at for at in asked)


def _fix(turn: Turn) -> list[Intent]:
    memory, number = turn.memory, turn.hunch.likeliest("fix")
    last = memory.helped or memory.settled
    if not (last and number and memory.is_fresh(last.at)) or memory.state == "rolling":
        return []
    is_near = 0 < abs(number.value - last.result.total) <= totals.MOST_MENDED
    if not (is_near and _likely(turn, weights().hunch.fix, "hunch_fix", "fix")):
        return []
    return [Intent(name="amend", throw=Throw(total=number.value), ref=last.id)]


def _is_overruled(turn: Turn, found: list[Intent]) -> bool:
    """A question about damage takes its number whatever the second opinion says."""
    last, bounds = found[-1], weights().hunch
    is_total = turn.call is not None or any(q.role == "check" for q in turn.reach[:1])
    if last.name == "amend" and last.throw and last.throw.faces:
        return False  # the second die
    if last.name == "amend" and "damage" not in last.tags and len(found) == 1:
        least = bounds.not_a_fix
    elif any(intent.name == "result" for intent in found) and is_total and not _is_prompt(turn):
        least = bounds.not_a_total
    else:
        return False
    numbers, clues = turn.hunch.numbers, turn.clues
    chance = max((number.chance("roll", "fix") for number in numbers), default=1)
    is_claimed = clues.totals[-1].firmness == "firm" and (
        "own_dice" in clues.cues or clues.mentions
    )
    if clues.totals[-1].throw.total is None or (is_claimed and last.name != "amend"):
        # Faces, and "I rolled an eight", are of some roll, so only damage can have them instead.
        chance = 1 - max((number.chance("deal", "hit", "net") for number in numbers), default=0)
    if chance < least:
        turn.because("hunch_no_total", f"{chance:.0%}")
    return chance < least


def _is_prompt(turn: Turn) -> bool:
    """A total that is said outright, on the heels of the call for it."""
    calls = (turn.freshness.asked_at(q) for q in turn.reach if q.role == "check")
    soon = any(turn.memory.is_fresh(at, "prompt") for at in calls)
    return soon and turn.clues.totals[-1].firmness != "loose"


def _wound(turn: Turn) -> list[Intent]:
    """Harm is often a bare number: "so three gets through"."""
    bounds = weights().hunch
    if any(question.role == "blow" for question in turn.reach):
        return []
    if number := _likely(turn, bounds.wound_to_review, "hunch_wound", "hit", "net"):
        tags: dict[Tag, bool] = {
            "at_spotlight": True,
            "after_armor": number.chance("net") > number.chance("hit"),
            "unsure": number.chance("hit", "net") < bounds.wound,
        }
        return echoes.sift(
            turn, Intent(name="damage", amount=number.value, tags=tuple(filter(tags.get, tags)))
        )
    return []
