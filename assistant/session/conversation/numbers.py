"""What a line's numbers stand for, when the phrases and the second opinion have both had a say."""

from dataclasses import replace

from assistant.session.conversation import blows, echoes, mending, totals
from assistant.session.conversation.retelling import HIGHEST_FACE
from assistant.session.conversation.ruling import Ground
from assistant.session.conversation.turn import Turn
from assistant.session.conversation.weights import Span, weights
from lexicon.reading.totals import Total
from models.commands import Tag
from models.dice import Throw
from models.intents import Intent

_TOTALS = range(2, 17)


def meaning(turn: Turn) -> list[Intent]:
    if ground := _no_move_is_rolled(turn):
        turn.because(ground)
        return _wound(turn)
    if mended := mending.stated(turn) or blows.what_is_left(turn):
        return mended
    trial = replace(turn, reasons=[*turn.reasons])
    total = _likeliest_total(turn)
    found = totals.place(trial, total) if total else []
    is_echo = any(reason.kind == "echo" for reason in trial.reasons)
    if total and found and not is_echo and (doubt := _doubt(trial, total, found)) is not None:
        turn.because("hunch_no_total", f"{doubt:.0%}")
    else:
        turn.adopt(trial)
        if found or is_echo:
            return found
    return _total(turn) or _wound(turn)


def is_told(turn: Turn) -> bool:
    """Whether a line that calls for a roll gives its total too: "cast a spell, eight"."""
    number = turn.hunch.likeliest("roll")
    is_likely = number is not None and number.chance("roll") >= weights().hunch.total
    return is_likely or any(total.firmness == "firm" for total in turn.clues.totals)


def _no_move_is_rolled(turn: Turn) -> Ground | None:
    """Whether the line's number answers "how many?", or is the GM's own, who rolls for no move."""
    memory, cues = turn.memory, turn.clues.cues
    if not turn.hunch.numbers or turn.clues.mentions:
        return None
    if turn.speaker.is_gm and "own_dice" in cues and not _awaits_damage(turn):
        return "gms_dice"
    is_plain = len(turn.hunch.numbers) == 1 and "own_dice" not in cues
    asked_last = memory.heard_at("how_many") == memory.before
    return "how_many" if is_plain and asked_last and not _awaits_damage(turn) else None


def _awaits_damage(turn: Turn) -> bool:
    return any(question.role == "blow" for question in turn.reach)


def _likeliest_total(turn: Turn) -> Total | None:
    """The last, unless that is damage: "an eleven to hit, and the die is a nine"."""
    said, least = turn.clues.totals, weights().hunch.total
    sure = (t for t in said if (turn.hunch.chance(t.throw.total, "roll") or 0) >= least)
    return next(reversed([*sure]), said[-1] if said else None)


def _total(turn: Turn) -> list[Intent]:
    memory, last, bounds = turn.memory, turn.memory.settled, weights().hunch
    number = turn.hunch.likeliest("roll")
    if not number or number.value not in turn.clues.free_numbers.intersection(_TOTALS):
        return []
    called = any(question.role == "check" for question in turn.reach)
    stirred = memory.is_fresh(memory.stirred_at) and not (last and memory.stirred_at <= last.at)
    if not (called or stirred):
        return []
    is_due = _is_damage_due(turn) and not turn.clues.mentions
    expected = (called or turn.which_move(memory.fresh_stat).sure) and not is_due
    if not turn.likely(bounds.total if expected else bounds.stray_total, "hunch_total", "roll"):
        return []
    said = (t for t in turn.clues.totals if number.value in (t.throw.total, t.throw.natural))
    return totals.place_surely(turn, next(said, Total(Throw(total=number.value), "firm")))


def _is_damage_due(turn: Turn) -> bool:
    asked = (turn.freshness.asked_at(q) for q in turn.reach if q.role == "blow")
    return totals.is_harm(turn) or any(at >= turn.memory.raised_at for at in asked)


def _doubt(turn: Turn, total: Total, found: list[Intent]) -> float | None:
    """The chance of what the phrases made of the number, if it is too low for that to stand."""
    last, bounds, hunch = found[-1], weights().hunch, turn.hunch
    beyond_a_die = (face for face in total.throw.faces if face > HIGHEST_FACE)
    of_a_sum = max((hunch.chance(face, "roll") or 0 for face in beyond_a_die), default=0)
    if of_a_sum >= bounds.total:  # "seven, eight, eight in all" is no three dice
        chance, least = 1 - of_a_sum, 1.0
    elif last.name == "amend" and len(found) == 1:
        chance, least = _chance_of_a_fix(turn, last), bounds.not_a_fix
    elif turn.call or any(question.role == "check" for question in turn.reach[:1]):
        of_harm = hunch.chance(total.throw.total, "deal", "hit", "net") or 0
        is_supposed = total.firmness == "loose" and "plan" in turn.clues.cues
        least = bounds.total if is_supposed else max(bounds.not_a_total, of_harm)
        chance = _chance_of_a_total(turn, total)
    else:  # a question about damage takes any number that does not mend the roll
        chance, least = 1 - (hunch.chance(total.throw.total, "fix") or 0), 1 - bounds.fix
    return chance if chance < least else None


def _chance_of_a_fix(turn: Turn, amend: Intent) -> float:
    if "damage" in amend.tags or not amend.throw or amend.throw.faces:
        return 1  # a blow less armor, or the second die
    chance = turn.hunch.chance(amend.throw.total, *mending.kinds_of_a_mend(turn))
    of_its_parts = (number.chance("fix", "roll", "echo") for number in turn.hunch.numbers)
    return max(of_its_parts, default=1) if chance is None else chance


def _chance_of_a_total(turn: Turn, total: Total) -> float:
    clues, chance = turn.clues, turn.hunch.chance(total.throw.total, "roll", "fix")
    is_due = turn.speaker.character or any(question.role == "check" for question in turn.reach)
    is_claimed = ("own_dice" in clues.cues and is_due) or (
        total.firmness == "firm" and (clues.mentions or clues.stat)
    )
    is_told = (is_claimed or _is_prompt(turn, total)) and "tier" not in clues.cues
    if chance is not None and (not is_told or chance < weights().hunch.no_total_at_all):
        return chance
    if is_told and _is_prompt(turn, total) and not _is_damage_due(turn):
        return 1
    # Faces, and "I rolled an eight", are of some roll, so only damage can have them instead.
    own = [number for number in turn.hunch.numbers if number.value == total.throw.total]
    return 1 - max((n.chance("deal", "hit", "net") for n in own or turn.hunch.numbers), default=0)


def _is_prompt(turn: Turn, total: Total) -> bool:
    """A total that is said outright, on the heels of the call for it."""
    calls = (turn.freshness.asked_at(q) for q in turn.reach if q.role == "check")
    span: Span = "mention" if total.firmness == "firm" else "prompt"
    return total.firmness != "loose" and any(turn.memory.is_fresh(at, span) for at in calls)


def _wound(turn: Turn) -> list[Intent]:
    """Harm is often a bare number: "so three gets through"."""
    bounds = weights().hunch
    if _awaits_damage(turn) or "on_it" in turn.clues.cues:
        return []
    if number := turn.likely(bounds.wound_to_review, "hunch_wound", "hit", "net"):
        tags: dict[Tag, bool] = {
            "at_spotlight": True,
            "after_armor": number.chance("net") > number.chance("hit"),
            "unsure": number.chance("hit", "net") < bounds.wound,
        }
        return echoes.sift(
            turn, Intent(name="damage", amount=number.value, tags=tuple(filter(tags.get, tags)))
        )
    return []
