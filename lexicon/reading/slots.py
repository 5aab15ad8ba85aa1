"""From a clause's matches to an intent."""

from typing import Any

from lexicon.reading.addressee import is_addressed, spoken_to
from lexicon.reading.clauses import Clause, Match
from lexicon.reading.details import with_details_placed
from lexicon.reading.sharing import sharing_tags
from lexicon.terms.vocabulary import NamedMove
from lexicon.text.line import Line
from models.dice import Throw
from models.intents import Good, Intent
from models.rulebook.book import Rulebook

_GATHERED = ("goods", "options", "tags")


def intent_of(book: Rulebook, line: Line, clause: Clause, start: int) -> Intent:
    """`start` is where the clause before it ended. Of a slot said twice, the last one counts."""
    slots: dict[str, Any] = {"figures": {}} | {name: [] for name in _GATHERED}
    for match in with_details_placed(line, clause.command, clause.matches):
        _fill(slots, line, match)
    if not slots.get("actors"):
        slots["actors"] = spoken_to(line, start, clause.anchor.start)[1]
    for match in clause.matches:
        if dict(match.slots).get("named"):
            _place_name(book, slots, line, clause.anchor, match)
    slots.pop("named", None)
    slots["tags"] += sharing_tags(line, clause, slots["actors"])
    if (move := book.moves.get(slots.get("move", ""))) and move.attack:
        slots["goods"] += _things_in(line, clause.anchor)
    slots |= {name: tuple(dict.fromkeys(slots[name])) for name in _GATHERED}
    return Intent(name=clause.command).but(**slots)


def _things_in(line: Line, anchor: Match) -> list[Good]:
    """What an attack's own words mention, as in "hurls her dagger", which may be its weapon."""
    spans = (span for at in range(anchor.start, anchor.end) for span in line.at(at, "item"))
    return [Good(item=span.value) for span in spans]


def _fill(slots: dict[str, Any], line: Line, match: Match) -> None:
    said: dict[str, Any] = {}
    for name, value in match.slots:
        if isinstance(value, slice):
            value = line.written(value.start, value.stop - _ends_politely(line, match, value))
        if isinstance(value, NamedMove):
            slots["options"] += value.options
            value = value.id
        if name in _GATHERED:
            slots[name] += value if isinstance(value, tuple) else [value]
        elif name != "_" and value != ():
            said[name] = value
    if "value" in said:
        slots["figures"][said.pop("field")] = said.pop("value")
    elif ("field", said.get("field")) in match.phrase.sets and "{value" in match.phrase.source:
        del said["field"]  # the phrase's own name for a value that was optional, and left out
    if "face" in said:
        said["throw"] = Throw(faces=(said.pop("face"),) * said.pop("times", 1))
    if "natural" in said:
        said["throw"] = Throw(natural=said.pop("natural"))
    if "total" in said:
        said["throw"] = Throw(total=said.pop("total"))
    if "times" in said:
        said["count"] = said.get("count", 1) * said.pop("times")
    slots |= said


def _ends_politely(line: Line, match: Match, span: slice) -> bool:
    """ "Please" is no part of what is being made, though a note keeps every word."""
    is_made = match.phrase.owner.startswith(("make_", "write_"))
    last = span.stop - 1
    if not (is_made and last > span.start and line.words[last:] == ["please"]):
        return False
    return line.pauses(last) or line.written(last - 1, last).istitle()  # not "eager to please"


def _place_name(
    book: Rulebook, slots: dict[str, Any], line: Line, anchor: Match, match: Match
) -> None:
    """A bare name after the verb is its object, or else whoever the line is addressed to."""
    names = dict(match.slots)["named"]
    move = book.moves.get(slots.get("move", ""))
    if not slots["actors"] and is_addressed(move, line, anchor, match):
        slots["actors"] = names
    elif move and not slots.get("targets") and (names != slots["actors"] or move.roll == "bond"):
        slots["targets"] = names
