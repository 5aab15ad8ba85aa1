"""A line that is a move's whole text. Its words are kept, and none of them is a command."""

import re
from collections.abc import Callable

from lexicon.context import Reading
from models.house_rules.written import layout
from models.intents import Intent
from models.regexes import lazy

_ANNOUNCED = lazy(
    r"\W*(?:(?:(?:add|create|make|write|replace|change|edit)(?: an?| the)? )?"
    r"(?:new |custom |house )+|(?:add|create|replace|change|edit)(?: an?| the)? )?"
    r"move\b(?: called| named)?[\s:,.–—-]*",
    re.IGNORECASE,
)
_TRIGGERED = lazy(r"\bwhen(?:ever)? (?:you|someone|anyone|a \w+)\b", re.IGNORECASE)
_WORTH_A_LOOK = lazy(r"\b(?:when|roll)", re.IGNORECASE)


def written_move(text: str, read: Callable[[str], Reading], names: set[str]) -> Reading | None:
    """`read` is how any other line is read, and `names` are the characters', in lower case."""
    if not _WORTH_A_LOOK.search(text):
        return None
    tidy = layout.tidied(text)
    is_rolled = layout.added_to_roll(tidy) is not None and layout.has_tiers(tidy)
    if announced := _ANNOUNCED.match(tidy):
        rest = tidy[announced.end() :]
        name, body = layout.name_and_body(rest)
        if _TRIGGERED.match(body) or is_rolled:
            return _meaning(Intent(name="new_move", text=rest))
    if not is_rolled:
        return None
    name, body = layout.name_and_body(tidy)
    if name and _keeps_the_words(usual := read(text)):
        return usual  # such as "note: When you ..."
    if layout.has_trigger(body) and name.lower() not in names:
        return _meaning(Intent(name="new_move", text=tidy))
    return _single_roll(tidy, read)


def _single_roll(text: str, read: Callable[[str], Reading]) -> Reading | None:
    lead = layout.before_roll(text)
    if _keeps_the_words(read(text)):
        return None
    who = _TRIGGERED.split(lead)[0]
    calls = read(f"{who} roll+WIS").intents
    if len(calls) == 1 and calls[0].name == "move" and calls[0].move:
        return None  # it is a move that Squire knows, with its tiers read aloud
    actors, targets = (calls[0].actors, calls[0].targets) if calls else ((), ())
    return _meaning(
        Intent(name="single_roll", actors=actors, targets=targets, text=text[len(lead) :])
    )


def _keeps_the_words(reading: Reading) -> bool:
    kept = (i.text or "" for i in reading.intents if i.name not in ("answer", "move", "new_move"))
    return reading.verdict == "act" and any(map(layout.has_tiers, kept))


def _meaning(intent: Intent) -> Reading:
    return Reading("act", (intent,))
