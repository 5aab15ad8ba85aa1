"""From a clause's matches to an intent."""

from typing import Any

from lexicon.reading.clauses import Clause, Match
from lexicon.terms.vocabulary import NamedMove
from lexicon.text.line import Line
from models.dice import Throw
from models.intents import Intent
from models.rulebook.book import Rulebook
from models.rulebook.moves import Move

_GATHERED = ("goods", "options", "tags")
_VOCATIVE_REACH = 8
_AFTER_VOCATIVE = {"i", "you", "this", "that", "it", "why", "go", "let"}
_BEFORE_NOUN = {"a", "an", "another", "your"}


def intent_of(book: Rulebook, line: Line, clause: Clause, start: int) -> Intent:
    """`start` is where the clause before it ended. Of a slot said twice, the last one counts."""
    slots: dict[str, Any] = {"figures": {}} | {name: [] for name in _GATHERED}
    for match in clause.matches:
        _fill(slots, line, match)
    if not slots.get("actors"):
        slots["actors"] = spoken_to(line, start, clause.anchor.start)[1]
    for match in clause.matches:
        if dict(match.slots).get("named"):
            _place_name(book, slots, line, clause.anchor, match)
    slots.pop("named", None)
    slots |= {name: tuple(dict.fromkeys(slots[name])) for name in _GATHERED}
    return Intent.model_construct(name=clause.command, **slots)


def _fill(slots: dict[str, Any], line: Line, match: Match) -> None:
    said: dict[str, Any] = {}
    for name, value in match.slots:
        if isinstance(value, slice):
            value = line.written(value.start, value.stop)
        if isinstance(value, NamedMove):
            slots["options"] += value.options
            value = value.id
        if name in _GATHERED:
            slots[name].append(value)
        elif name != "_" and value != ():
            said[name] = value
    if "value" in said:
        slots["figures"][said.pop("field")] = said.pop("value")
    elif ("field", said.get("field")) in match.phrase.sets:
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


def spoken_to(line: Line, start: int, end: int) -> tuple[range, tuple[str, ...]]:
    """The name in "Okay, Lux, give me a...": the last one that opens a phrase before the verb."""
    for at in reversed(range(max(start, end - _VOCATIVE_REACH), end)):
        for term in sorted(line.at(at, "characters"), key=lambda term: -term.end):
            called = line.opens(at) or at == start or (line.pauses(at) and line.pauses(term.end))
            called |= line.word(at - 1) in line.soft and line.word(term.end) in _AFTER_VOCATIVE
            beside = all(word in line.soft for word in line.words[term.end : end])
            possessive = line.word(term.end) == "s"
            if term.end <= end and not possessive and (called or beside):
                longer = (s for s in range(start, at) if _ends_at(line, s, term.end))
                first = next(longer, at)
                whole = next(t for t in line.at(first, "characters") if t.end == term.end)
                return range(first, term.end), whole.value
    if start:
        return range(0), ()
    opening = next((at for at in range(end) if line.words[at] not in line.soft), end)
    for term in line.at(opening, "characters"):
        if (
            term.end <= end and line.word(term.end) in _AFTER_VOCATIVE
        ):  # "Lux, you're nearest, so..."
            return range(opening, term.end), term.value
    return range(0), ()


def _ends_at(line: Line, start: int, end: int) -> bool:
    return any(term.end == end for term in line.at(start, "characters"))


def _place_name(
    book: Rulebook, slots: dict[str, Any], line: Line, anchor: Match, match: Match
) -> None:
    """A bare name after the verb is its object, or else whoever the line is addressed to."""
    names = dict(match.slots)["named"]
    move = book.moves.get(slots.get("move", ""))
    if not slots["actors"] and _is_addressed(move, line, anchor, match):
        slots["actors"] = names
    elif move and not slots.get("targets") and (names != slots["actors"] or move.roll == "bond"):
        slots["targets"] = names


def _is_addressed(move: Move | None, line: Line, anchor: Match, match: Match) -> bool:
    """In "aid Lux" she is the object, but a move said as a noun, "give me an aid Lux", has none."""
    on_behalf = line.word(match.start) == "for"
    if all(term.end != match.end for term in line.at(match.start + on_behalf, "characters")):
        return False
    if move and move.target == "ally" and not line.pauses(match.start):
        as_noun = not _BEFORE_NOUN.isdisjoint(line.words[anchor.start : anchor.end])
        return as_noun and not on_behalf and line.words[anchor.end : match.start] in ([], ["roll"])
    return on_behalf or line.closes(match.end) or (move is not None and not move.attack)
