"""What a typed line leaves to be understood, filled in once its reading is settled."""

from collections.abc import Container, Sequence

from lexicon.context import Context, Reading
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists
from models.intents import Intent
from models.words import singular

_NO_FOE_AFTER = ("roll", "rolls", "make", "s")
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
    if reading.verdict != "act":
        return reading
    first, *rest = _with_its_amount(reading.intents, remedies)
    if first.name == "attack" or (first.name == "move" and first.move in attacks):
        first = first.but(targets=first.targets or _foe_meant(line, first, context))
    return reading.but(intents=(first, *rest))


def _foe_meant(line: Line, call: Intent, context: Context) -> tuple[str, ...]:
    """In "Lux stabs it", the foe is the one last fought or added, or the only one that stands."""
    foes = context.foes
    pronouns = (at for at, word in enumerate(line.words) if word in ("it", "its", "him") and at)
    is_meant = any(line.words[at - 1] not in _NO_FOE_AFTER for at in pronouns)
    is_meant = is_meant or "same" in line.words
    if not (is_meant and {*call.actors}.isdisjoint(foes)):
        return ()
    latest = (foe for foe in (context.recent().foe, context.last_foe) if foe in foes)
    return (foe,) if (foe := next(latest, None)) else foes * (len(foes) == 1)


def _of_one_flame(line: Line, reading: Reading) -> Reading:
    """ "Her torch goes out" leaves the others burning, where "the torches" does not."""
    things = [
        (line.words[t.end - 1], t.value) for at in range(len(line)) for t in line.at(at, "item")
    ]
    one = next((item for word, item in things if singular(word) == word), None)
    if not (one or _OF_ONE.intersection(line.words)) or _OF_ALL.intersection(line.words):
        return reading

    def narrowed(intents: Sequence[Intent]) -> tuple[Intent, ...]:
        return tuple(i.but(item=one, count=1) if i.name == "douse" else i for i in intents)

    choices = tuple(c._replace(intents=narrowed(c.intents)) for c in reading.choices)
    return reading.but(intents=narrowed(reading.intents), choices=choices)


def _with_lodgings(line: Line, reading: Reading) -> Reading:
    """However the wait is worded, "at the inn" says that there is a roof, and food to buy."""
    inns = (at for at, word in enumerate(line.words) if word in word_lists()["lodgings"])
    if not any({"at", "in"} & {*line.words[max(0, at - 3) : at]} for at in inns):
        return reading

    def lodged(intents: Sequence[Intent]) -> tuple[Intent, ...]:
        waits = (i.name in ("rest", "time") and "lodged" not in i.tags for i in intents)
        pairs = zip(intents, waits, strict=True)
        return tuple(i.but(tags=(*i.tags, "lodged")) if is_wait else i for i, is_wait in pairs)

    choices = tuple(c._replace(intents=lodged(c.intents)) for c in reading.choices)
    return reading.but(intents=lodged(reading.intents), choices=choices)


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
