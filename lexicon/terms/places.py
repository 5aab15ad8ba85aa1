"""The names of places, and the traps where the party is."""

from lexicon.context import Context
from lexicon.text.line import Line

_BEFORE = {
    "to", "into", "for", "toward", "towards", "at", "in", "inside", "of", "from",
    "explore", "explores", "climb", "climbs", "climbing", "descend", "descends", "descending",
    "enter", "enters", "entered", "entering", "reenter", "reach", "reaches", "reached", "visit",
    "visits", "leave", "leaves", "left", "exit", "exits", "flee", "flees", "down", "up", "back",
}  # fmt: skip
_KINDS = {"dungeon", "town", "village", "city", "keep", "room", "area", "next"}
_WITHIN = {"the", "of", "in", "at", "s"}
_FAR = {"journey", "journeys", "travel", "travels", "march", "marches", "trek", "treks"}
_LONGEST = 10


def spot_places(line: Line, context: Context) -> None:
    """Notes `destination`. The desk is asked only about words that some name on it has."""
    if context.at_a_place and line.word(0) in ("trap", "foe", "foes") and line.pauses(1):
        line.note("lone_fact", 0, 1, line.word(0))  # the GM adds to where the party stands
    for start in (at for at in range(1, len(line)) if line.words[at - 1] in _BEFORE):
        first = start + (line.word(start) == "the")
        if line.word(first) in context.others or line.word(first) in _KINDS:
            _known(line, start, first, context)
        if line.words[start - 1] in ("to", "for") and not _FAR.isdisjoint(line.words[:start]):
            _unheard_of(line, start, first)


def is_far(line: Line) -> bool:
    """Whether it speaks of a way that leads out of any dungeon."""
    return not {*_FAR, "home", "perilous", "day", "days"}.isdisjoint(line.words)


def _known(line: Line, start: int, first: int, context: Context) -> None:
    for last in range(first, min(len(line), first + _LONGEST)):
        word, number = line.words[last], line.longest(last, "number")
        if (last > first and line.pauses(last)) or not (
            number or word in context.others or word in _KINDS or word in _WITHIN
        ):
            return
        said = _written(line, start, last + 1)
        if (
            word not in _WITHIN
            and not _is_somebody(line, first, last + 1)
            and context.is_place(said)
        ):
            line.note("destination", start, last + 1, said)


def _written(line: Line, start: int, end: int) -> str:
    """With "room three" as "room 3"."""
    for at in range(start + 1, end):
        if line.words[at - 1] in ("room", "area") and (number := line.longest(at, "number")):
            rest = line.written(number.end, end) if number.end < end else ""
            return f"{line.written(start, at)} {number.value} {rest}".strip()
    return line.written(start, end)


def _is_somebody(line: Line, start: int, end: int) -> bool:
    """With an Ogre in the scene, "we go for the ogre" is not about the Ogre Den."""
    return any(term.end == end for term in line.at(start, "names"))


def _unheard_of(line: Line, start: int, first: int) -> None:
    """A journey may be bound for a name that is not on the desk yet."""
    end = first
    while end < len(line) and (end == first or not line.pauses(end)):
        joins = end > first and line.words[end] == "of"
        if not _has_capital(line, end + joins):
            break
        end += 1
    known = any(term.end >= end for term in line.at(start, "destination"))
    if end > first and not known and not _is_somebody(line, first, end):
        line.note("destination", start, end, line.written(start, end))


def _has_capital(line: Line, at: int) -> bool:
    return at < len(line) and line.text[line.tokens[at].start].isupper()


def spot_traps(line: Line, context: Context) -> None:
    """Notes `trap`: "the trap", "the pit", "the pit trap". Only where there is one."""
    for start in range(len(line)) if context.traps else ():
        end = first = start + (line.words[start] in ("the", "a"))
        while (line.word(end) in context.traps or line.word(end) == "trap") and end < first + 4:
            end += 1
            if line.words[end - 1] not in ("the", "a", "of", "and"):
                line.note("trap", start, end, line.written(first, end))
