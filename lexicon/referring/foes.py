"""The foe that "it" or "the last one" stands for."""

from collections.abc import Callable

from lexicon.context import KEYS, Choice, Context, Reading
from lexicon.referring.people import with_name
from lexicon.text.line import Line
from models.commands import CommandName
from models.intents import Intent
from models.refusal import Refusal

_LINKS = {"and", "then", "but", "so"}
_BEFALLS: set[CommandName] = {"kill", "remove", "flee", "mark", "unmark"}
_FINAL: set[CommandName] = {"kill", "remove", "flee"}
_THEM = {"him", "her", "you", "them"}
_AT_SOMEBODY = {*_THEM, "back", "attacks", "counterattacks"}
_LIKELY = 0.6


def as_subject(
    line: Line, plain: Reading, context: Context, read: Callable[[str], Reading]
) -> Reading | None:
    """ "It bites Lux" and "it dies". Whoever has the spotlight is never an "it"."""
    at = next((at for at in range(len(line)) if _is_subject(line, at)), None)
    if at is None or any(line.at(before, "monsters") for before in range(at)):
        return None
    is_mistaken = line.opens(at) and _falls_to_a_character(line, plain, context)
    recent = context.recent()
    foe = recent.foe if recent.foe is not None else _at_hand(context)
    if foe in context.foes:
        text = with_name(line, at, foe)
        reading = read(text)
        own = [intent for intent in reading.intents if foe in intent.actors]
        is_free = line.opens(at) and (is_mistaken or plain.verdict != "act")
        fits = any(_strikes(line, at, i) or (is_free and _befalls(i)) for i in own)
        is_likely = not recent.thing and all(c.chance >= _LIKELY for c in reading.choices[:1])
        if fits and (reading.verdict == "act" or (reading.verdict == "suggest" and is_likely)):
            is_doubtful = recent.foe is None or recent.thing
            if reading.verdict == "act" and is_doubtful and own[0].name in _FINAL:
                choices = reading.choices or (Choice(text, reading.intents, 1),)
                return reading.but(verdict="suggest", choices=choices)
            return reading
    return Reading("ignore", fault=Refusal("which_it")) if is_mistaken else None


def as_person(
    line: Line, plain: Reading, context: Context, read: Callable[[str], Reading]
) -> Reading | None:
    """ "She rakes Lux" may be the hag. It is only offered, since characters are "she" too."""
    foe = context.recent().foe or _at_hand(context)
    is_aimed = line.word(0) in ("he", "she") and line.at(2, "characters")
    if plain.verdict == "act" or not is_aimed or foe not in context.foes:
        return None
    reading = read(text := with_name(line, 0, foe))
    if reading.fault or not reading.intents or not _strikes(line, 0, reading.intents[0]):
        return None
    choice = next(iter(reading.choices), Choice(text, reading.intents, 1))
    return Reading("suggest", choice.intents, choices=(choice, *plain.choices)[: len(KEYS)])


def last_one(
    line: Line, plain: Reading, context: Context, read: Callable[[str], Reading]
) -> Reading | None:
    """The only foe left, or the only one left of the kind last fought."""
    starts = (at for at in range(len(line)) if line.words[at : at + 3] == ["the", "last", "one"])
    at = next(starts, None)
    if at is None or (plain.verdict == "act" and not (plain.choices or plain.spare)):
        return None
    left = context.foes
    if left[1:]:
        latest = context.recent().foe or context.last_foe
        families = {p.family for p in context.people if p.name == latest and p.family}
        kin = [p for p in context.people if p.monster and p.family in families]
        left = tuple(p.name for p in kin if p.in_play and kin[1:])
    # With no doer, as in "scratch the last one", it is as likely the last line.
    has_doer = line.opens(at) or any(line.at(before, "people") for before in range(at))
    if len(left) != 1 or not has_doer:
        return None
    reading = read(line.replaced(at, at + 3, left[0]))
    is_about = any(left[0] in (*i.actors, *i.targets) for i in reading.intents)
    is_mending = plain.verdict == "act" and plain.intents[0].name in ("undo", "amend", "reassign")
    return reading if is_about and not (reading.fault or is_mending) else None


def at_somebody(line: Line, context: Context, read: Callable[[str], Reading]) -> Reading | None:
    """ "The one on Lux" and "the one that killed Lux" are the foe that last went for her."""
    at = next((at for at in range(len(line)) if line.words[at : at + 2] == ["the", "one"]), None)
    link = line.word(at + 2) if at is not None else ""
    if at is None or link not in ("that", "who", "on", "attacking", "fighting"):
        return None
    if not (victim := line.longest(at + 3 + (link in ("that", "who")), "characters")):
        return None
    about = ({*intent.actors, *intent.targets} for intent in context.recent().lately)
    fought = (names & {*context.foes} for names in about if {*victim.value} <= names)
    foes = next(filter(None, fought), {*context.foes})
    if len(foes) != 1:
        return Reading("ignore", fault=Refusal("which_one", said=line.written(at, victim.end)))
    return read(line.replaced(at, victim.end, foes.pop()))


def _at_hand(context: Context) -> str:
    foes = context.foes
    return context.last_foe or (foes[0] if len(foes) == 1 else "")


def _is_subject(line: Line, at: int) -> bool:
    if line.words[at] != "it":
        return False
    leads = line.opens(at) or line.pauses(at) or line.word(at - 1) in _LINKS
    verb = at + 1 + (line.word(at + 1) in ("just", "also", "then", "now"))
    acts = line.word(verb).endswith(("s", "ed")) and line.word(verb) != "was"  # the last roll
    return leads and acts and not line.pauses(at + 1)


def _strikes(line: Line, at: int, intent: Intent) -> bool:
    """With no victim, "it does 5" and "it hits" are as likely a character's own blow."""
    is_blow = intent.name == "attack" or (intent.name == "damage" and "dealt" in intent.tags)
    is_named = any(line.at(later, "characters") for later in range(at, len(line)))
    return is_blow and (is_named or not _AT_SOMEBODY.isdisjoint(line.words[at:]))


def _befalls(intent: Intent) -> bool:
    return intent.name in _BEFALLS or (intent.name == "damage" and "dealt" not in intent.tags)


def _falls_to_a_character(line: Line, plain: Reading, context: Context) -> bool:
    """Whether the reading makes "it" whoever has the spotlight."""
    if plain.fault or not plain.intents:
        return False
    first = plain.intents[0]
    is_another = any("characters" in terms for terms in line.terms) or _THEM & {*line.words}
    is_lit = {*first.actors} <= {context.spotlight} and not is_another
    return "fiction" in first.tags or (is_lit and _befalls(first))
