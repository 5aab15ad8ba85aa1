"""What a typed line leaves to be understood, filled in once its reading is settled."""

from collections.abc import Callable, Container, Sequence
from functools import partial

from lexicon.context import Context, Reading
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists
from models.campaign.sheet import Who
from models.commands import Tag
from models.dice import Throw
from models.intents import COINS, Good, Intent
from models.words import singular

_NO_FOE_AFTER = ("roll", "rolls", "make", "s")
_ROUGH = {"woods", "forest", "mountains", "swamp", "marsh", "bog", "jungle"}
_OF_ONE = {"he", "she", "his", "her", "it", "my"}
_OF_ALL = {"all", "every", "each", "both"}


def finished(
    line: Line,
    reading: Reading,
    context: Context,
    attacks: Container[str | None],
    remedies: Container[str],
) -> Reading:
    if any(intent.name == "douse" for intent in reading.intents):
        reading = _of_one_flame(line, reading)
    if any(intent.name in ("rest", "time") for intent in reading.intents):
        reading = _with_lodgings(line, reading)
    if any(intent.name == "reassign" for intent in reading.intents):
        reading = _each_changed(reading, partial(_pinned_down, line))
    if any(intent.name == "amend" for intent in reading.intents):
        reading = _each_changed(reading, partial(_with_old_number, line))
    if any(intent.name == "travel" for intent in reading.intents):
        reading = _each_changed(reading, partial(_over_its_ground, line))
    if reading.verdict != "act":
        return reading
    first, *rest = _with_its_amount(reading.intents, remedies)
    if first.name == "attack" or (first.name == "move" and first.move in attacks):
        targets = first.targets or _victims_meant(line, first, context)
        first = first.but(
            targets=targets or _object(line, reading) or _foe_meant(line, first, context)
        )
    elif first.name == "split" and not (first.actors or first.store):
        first = first.but(actors=_just_given(line, first, context))
    elif _is_the_open_blow(line, first, context):
        first = Intent(name="result", throw=Throw(total=first.amount))
    elif "at_spotlight" in first.tags and (victims := _victims_meant(line, first, context)):
        first = first.about(victims)
    return reading.but(intents=_rolled_by_squire(line, (first, *rest)))


def _rolled_by_squire(line: Line, intents: tuple[Intent, ...]) -> tuple[Intent, ...]:
    """ "Roll its damage for me" asks for no dice from the table."""
    last = intents[-1]
    is_asked = "roll" in line.words and line.words[-2:] in (["for", "me"], ["for", "us"])
    is_open = last.name in ("damage", "attack") and last.amount is None and "damage" in line.words
    return (*intents, Intent(name="roll")) if is_asked and is_open else intents


def _each_changed(reading: Reading, change: Callable[[Intent], Intent]) -> Reading:
    choices = (c._replace(intents=tuple(map(change, c.intents))) for c in reading.choices)
    return reading.but(intents=tuple(map(change, reading.intents)), choices=tuple(choices))


def _pinned_down(line: Line, intent: Intent) -> Intent:
    """However a correction is worded, "not Lux" and "the damage" say which event it is about."""
    if intent.name != "reassign":
        return intent
    denied = (
        line.longest(at, "names") for at in line.starts("names") if line.word(at - 1) == "not"
    )
    names = (name for term in denied if term for name in term.value)
    wrong = tuple(name for name in names if name not in (intent.targets or intent.actors))
    tags: tuple[Tag, ...] = ("damage",) if "damage" in line.words else ()
    return intent.but(instead_of=wrong, tags=(*intent.tags, *tags))


def _with_old_number(line: Line, intent: Intent) -> Intent:
    """In "it was a five, not a two", the two shows whether a die or the total is put right."""
    if intent.name != "amend" or not intent.throw or intent.throw.total is None:
        return intent
    starts = (
        at for at in line.starts("number") if line.word(at) != "one" or line.word(at - 1) == "a"
    )
    said = {term.value for at in starts if (term := line.longest(at, "number"))}
    others = said - {intent.throw.total}
    return (
        intent.but(figures={**intent.figures, "was": others.pop()}) if len(others) == 1 else intent
    )


def _object(line: Line, reading: Reading) -> tuple[str, ...]:
    """In "Lux charges the rat and swings", the rat does no swinging."""
    match reading.trace:
        case [deed, other, *_] if other.doubt == "foe" and other.span.start == deed.span.stop:
            return other.intent.actors * (not line.pauses(deed.span.stop))
    return ()


def _is_the_open_blow(line: Line, harm: Intent, context: Context) -> bool:
    """While a foe's damage is awaited, "he takes 4" is that, whoever has the spotlight."""
    blow = next((q for q in context.questions[:1] if q.roll and q.role == "blow"), None)
    is_bare = harm.amount is not None and harm == Intent(name="damage", amount=harm.amount)
    is_a_foes = blow is not None and blow.owner is not None and blow.owner.name in context.foes
    return is_bare and is_a_foes and line.word(0) in ("he", "she")


def _just_given(line: Line, split: Intent, context: Context) -> tuple[str, ...]:
    """ "Split that 120" shares out what somebody has lately had, and makes no more of it."""
    gifts = context.recent().lately if not {"that", "those"}.isdisjoint(line.words) else ()
    for gift in gifts:
        if gift.name == "give" and Good(item=COINS, count=split.amount) in gift.goods:
            takers = gift.targets or gift.actors or (context.spotlight,)
            return takers if len(takers) == 1 and takers[0] else ()
    return ()


def _victims_meant(line: Line, blow: Intent, context: Context) -> tuple[str, ...]:
    """In "it bites him for 3", he is the one whom that foe's open roll is against."""
    for question in context.questions if not {"him", "her"}.isdisjoint(line.words) else ():
        if question.roll and question.owner and (question.owner.name,) == blow.actors:
            targets = question.values.get("targets", ())
            return tuple(who.name for who in targets if isinstance(who, Who))
    return ()


def _foe_meant(line: Line, call: Intent, context: Context) -> tuple[str, ...]:
    """In "Lux stabs it", the foe is the one last fought or added, or the only one that stands."""
    foes = context.foes
    pronouns = (at for at, word in enumerate(line.words) if word in ("it", "its", "him") and at)
    is_meant = any(line.words[at - 1] not in _NO_FOE_AFTER for at in pronouns)
    is_meant = is_meant or not {"same", "again"}.isdisjoint(line.words)
    if not (is_meant and {*call.actors}.isdisjoint(foes)):
        return ()
    named = (line.longest(at, "monsters") for at in line.starts("monsters"))
    if (first := next(named, None)) and len(first.value) == 1:
        return tuple(first.value)
    latest = (foe for foe in (context.recent().foe, context.last_foe) if foe in foes)
    return (foe,) if (foe := next(latest, None)) else foes * (len(foes) == 1)


def _of_one_flame(line: Line, reading: Reading) -> Reading:
    """ "Her torch goes out" leaves the others burning, where "the torches" does not."""
    things = [
        (line.words[t.end - 1], t.value) for at in range(len(line)) for t in line.at(at, "item")
    ]
    if len({item for _, item in things}) > 1:
        return reading
    one = next((item for word, item in things if singular(word) == word), None)
    if not (one or _OF_ONE.intersection(line.words)) or _OF_ALL.intersection(line.words):
        return reading
    return _each_changed(reading, lambda i: i.but(item=one, count=1) if i.name == "douse" else i)


def _over_its_ground(line: Line, intent: Intent) -> Intent:
    """However a march is worded, "through the swamp" slows it."""
    grounds = (at for at, word in enumerate(line.words) if word in _ROUGH)
    leads = (line.words[max(0, at - 3) : at] for at in grounds)
    is_rough = any({"through", "across"} & {*lead} and "not" not in lead for lead in leads)
    if intent.name != "travel" or "rough" in intent.options or not is_rough:
        return intent
    return intent.but(options=(*intent.options, "rough"))


def _with_lodgings(line: Line, reading: Reading) -> Reading:
    """However the wait is worded, "at the inn" says that there is a roof, and food to buy."""
    inns = (at for at, word in enumerate(line.words) if word in word_lists()["lodgings"])
    if not any({"at", "in"} & {*line.words[max(0, at - 3) : at]} for at in inns):
        return reading

    def lodged(intent: Intent) -> Intent:
        is_a_stay = intent.name in ("rest", "time") and "lodged" not in intent.tags
        return intent.but(tags=(*intent.tags, "lodged")) if is_a_stay else intent

    return _each_changed(reading, lodged)


def _with_its_amount(intents: Sequence[Intent], remedies: Container[str]) -> Sequence[Intent]:
    """In "Lux drinks a potion and heals 8", the 8 is what the potion does."""
    match intents:
        case [Intent(name="use", goods=[good]) as use, Intent(name="heal") as heal] if (
            good.item in remedies
            and heal.amount
            and not heal.targets
            and {*heal.actors} <= {*use.actors, *use.targets}
        ):
            return (use.but(amount=heal.amount),)
    return intents
