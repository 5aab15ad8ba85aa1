"""The gear that "it" stands for: "she gives it to Lux"."""

from collections.abc import Callable

from lexicon.context import Context, Reading, Recent
from lexicon.text.line import Line
from models.commands import CommandName
from models.intents import Intent

_MOVES_IT: set[CommandName] = {"give", "drop", "sell", "store"}
_OF_GEAR: set[CommandName] = {*_MOVES_IT, "use", "don", "buy", "hand_flame", "light", "douse"}
_BRINGS_IN = {"a", "an", "the", "his", "her", "their"}


def as_object(
    line: Line, plain: Reading, context: Context, read: Callable[[str], Reading]
) -> Reading | None:
    at = line.words.index("it") if "it" in line.words else 0
    if not at or line.opens(at) or (plain.verdict == "act" and not plain.choices):
        return None
    is_nearer = any(line.words[n] in _BRINGS_IN or line.at(n, "item") for n in range(at - 1))
    if is_nearer or not (recent := context.recent()).thing:
        return None
    reading = read(_in_full(line, at, recent))
    if reading.fault or len(reading.intents) != 1 or reading.intents[0].name not in _OF_GEAR:
        return None
    if (intent := _from_its_holder(reading.intents[0], recent)) is None:
        return None
    choices = tuple(choice._replace(intents=(intent,)) for choice in reading.choices[:1])
    return reading.but(intents=(intent,), choices=choices)


def _in_full(line: Line, at: int, recent: Recent) -> str:
    text = line.replaced(at, at + 1, f"the {recent.thing}")
    doer = next((token for token in line.tokens[:at] if token.word in ("he", "she", "they")), None)
    if doer and recent.holder:
        return f"{text[: doer.start]}{recent.holder}{text[doer.end :]}"
    return text


def _from_its_holder(intent: Intent, recent: Recent) -> Intent | None:
    """It is the very one, so no second is made, and no others of its kind go with it."""
    holder = (recent.holder,) if recent.holder else ()
    if intent.name == "give" and holder and "handed" not in intent.tags:
        if intent.actors in ((), holder) or not intent.goods:
            return None
        intent = intent.but(actors=holder, targets=intent.actors, tags=("handed",))
    if intent.name in _MOVES_IT and recent.gained:
        goods = tuple(good.but(count=recent.gained, bundles=False) for good in intent.goods[:1])
        intent = intent.but(goods=(*goods, *intent.goods[1:]))
    return intent.but(actors=intent.actors or holder)
