"""One event is applied once, and what is only read out or planned is not applied at all."""

from assistant.session.conversation.blows import (
    MOST_ARMOR,
    after_armor,
    is_renewed,
    lingers,
    victims_of,
)
from assistant.session.conversation.memory import Applied
from assistant.session.conversation.turn import Turn
from assistant.session.conversation.weights import weights
from lexicon.trail.opinion import Kind
from models.intents import Intent

_OF_NUMBERS = ("damage", "heal", "xp")
_OF_HP: dict[str, tuple[Kind, ...]] = {"damage": ("hit", "net"), "heal": ("heal",)}
_ON_SHEETS = (*_OF_NUMBERS, "bonus", "debility", "spend", "strain", "time")


def sift(turn: Turn, intent: Intent) -> list[Intent]:
    """What is left to do of an overheard change to a sheet."""
    if intent.name not in _ON_SHEETS:
        return [intent]
    if _is_no_blow(turn, intent):
        return []
    intent = _aimed(turn, intent)
    if earlier := _said_before(turn, intent):
        turn.because("echo_change", earlier.who, earlier.at)
        _hear_again(turn, earlier)
        return []
    if mended := after_armor(turn, intent):
        return mended
    intent = _less_armor(turn, intent)
    if _is_only_talk(turn, intent):
        return [intent.but(tags=(*intent.tags, "unsure"))] if victims_of(intent) else []
    if _is_overruled(turn, intent) or (not victims_of(intent) and _is_in_doubt(turn, intent)):
        return [intent.but(tags=(*intent.tags, "unsure"))]
    if intent.name == "bonus" and ("ongoing" in intent.tags or not turn.clues.named):
        return [intent.but(tags=(*intent.tags, "offered"))]
    return [intent]


def _is_overruled(turn: Turn, intent: Intent) -> bool:
    """The second opinion has no say against "damage", nor against names unless sums were asked."""
    memory, victims = turn.memory, {*victims_of(intent)}
    if intent.name not in _OF_HP or victims - {sheet.name for sheet in turn.party}:
        return False
    is_damage = intent.name == "damage"
    is_aimed = bool(victims & {*turn.clues.named}) or (is_damage and len(victims) > 1)
    asked = max(memory.heard_at("how_many"), memory.heard_at("spoils"))
    is_a_sum = len(victims) > 1 or len(turn.hunch.numbers) > 1
    if is_aimed and (
        "harm" in turn.clues.cues or not (is_a_sum and memory.is_fresh(asked, "echo"))
    ):
        return False
    is_dealt = "dealt" in intent.tags and "at_spotlight" not in intent.tags
    if is_damage and (is_dealt or "harm" in turn.clues.cues or "after_armor" in intent.tags):
        return False
    chance, bounds = turn.hunch.chance(intent.amount, *_OF_HP[intent.name]), weights().hunch
    if chance is None or chance >= (bounds.wound if len(victims) > 1 else bounds.not_a_wound):
        return False
    turn.because("hunch_no_wound", f"{chance:.0%}")
    return True


def _less_armor(turn: Turn, intent: Intent) -> Intent:
    """Just after talk of armor, the GM may give what is left of the blow, and not the blow."""
    memory = turn.memory
    if intent.name != "damage" or not intent.amount:
        return intent
    (whole, at), memory.blow = memory.blow, (intent.amount, memory.now)
    hit, net = (turn.hunch.chance(intent.amount, kind) or 0 for kind in _OF_HP["damage"])
    is_lessened = (
        0 < whole - intent.amount <= MOST_ARMOR
        and memory.heard_since("armor", at)
        and memory.is_fresh(at, "afterword")
    )
    argued = memory.is_fresh(memory.heard_at("armor"), "tier")
    is_bare = {"after_armor", "ignores_armor"}.isdisjoint(intent.tags) and not intent.figures
    if is_bare and argued and (net > hit or is_lessened):
        return intent.but(tags=(*intent.tags, "after_armor"))
    return intent


def _is_in_doubt(turn: Turn, intent: Intent) -> bool:
    """Whether a nameless blow is a blow at all, and whether it is for one of the party."""
    memory, cues = turn.memory, turn.clues.cues
    if "dealt" in intent.tags and "at_spotlight" not in intent.tags:
        return False
    if "several" in cues:
        return True
    if intent.name != "damage":
        return False
    if "harm" not in cues and intent.amount == 1:
        return True
    victim = turn.who().best
    given = memory.attention.latest.get(victim)
    share = memory.attention.now(memory.now).get(victim, 0)
    if given and len(turn.party) > 1 and share < weights().attention.wounded:
        return True
    if "on_them" in cues and not (given and given.kind in ("spotlight", "named", "addressed")):
        return True
    lately = (
        memory.heard_at("harm"),
        memory.heard_at("armor"),
        memory.raised_at,
        memory.changed_at,
    )
    return not memory.is_fresh(max(lately))


def _is_no_blow(turn: Turn, intent: Intent) -> bool:
    """ "Take one" is XP or coins if the talk is of those, and a foe's own dice are not known."""
    memory, cues = turn.memory, turn.clues.cues
    if intent.name != "damage":
        return False
    if "by_them" in cues and not intent.actors and intent.amount is None and not intent.dice:
        return True
    spoils = memory.heard_at("spoils")
    return (
        memory.is_fresh(spoils, "afterword")
        and spoils > max(memory.heard_at("harm"), memory.heard_at("armor"), memory.raised_at)
        and not victims_of(intent)
    )


def _aimed(turn: Turn, intent: Intent) -> Intent:
    """ "Four damage", from the GM and just after a "you", is damage to whoever is spoken to."""
    memory = turn.memory
    if intent.name == "damage" and "on_it" in turn.clues.cues and not victims_of(intent):
        return intent.but(tags=(*intent.tags, "dealt", "unsigned"))
    if "by_them" in turn.clues.cues and "dealt" in intent.tags and not intent.actors:
        return intent.but(tags=(*intent.tags, "unsigned"))
    unaimed = "unsigned" in intent.tags and not intent.targets and "at_spotlight" not in intent.tags
    awaited = any(question.role == "blow" for question in turn.reach)
    to_you = memory.is_fresh(memory.heard_at("you"), "next_die") and not turn.speaker.characters
    if not unaimed or awaited or not to_you or memory.is_fresh(memory.heard_at("dealing"), "harm"):
        return intent
    return intent.but(tags=(*intent.tags, "at_spotlight"))


def _said_before(turn: Turn, intent: Intent) -> Applied | None:
    memory, victims = turn.memory, victims_of(intent)
    earlier = [
        a for a in memory.applied if a.command == intent.name and a.who in (victims or [a.who])
    ]
    if intent.name not in _OF_NUMBERS or {*victims} - {applied.who for applied in earlier}:
        return None
    if intent.name == "xp":
        # A miss may be marked long after, but not everybody's at once.
        is_named = len(victims) == 1
        unspoken = [a for a in earlier if not a.spoken and (is_named or memory.is_fresh(a.at))]
        recent = [a for a in earlier if memory.is_fresh(a.at, "xp") and not is_renewed(turn, a)]
        return (
            next(reversed([*recent, *unspoken]), None)
            if intent.amount in (None, 1) or recent
            else None
        )
    alike = (a for a in reversed(earlier) if intent.amount in a.amounts and lingers(turn, a))
    return next((a for a in alike if not is_renewed(turn, a, intent.amount)), None)


def _hear_again(turn: Turn, earlier: Applied) -> None:
    again = Applied(earlier.command, earlier.who, earlier.amounts, turn.memory.now, earlier.moment)
    turn.memory.applied = tuple(again if a is earlier else a for a in turn.memory.applied)


def _is_only_talk(turn: Turn, intent: Intent) -> bool:
    """A GM says "on a 7-9" of the roll at hand too, and goes on to deal real damage."""
    memory = turn.memory
    for cue in ("reading", "plan", "tier"):
        at = memory.heard_at(cue)
        is_real = cue == "tier" and (
            (intent.name in _OF_NUMBERS and not intent.dice) or bool(victims_of(intent))
        )
        if memory.is_fresh(at, cue) and not is_real:
            turn.because(cue, at=at)
            memory.cues = {**memory.cues, cue: memory.now}  # it goes on
            return True
    return False
