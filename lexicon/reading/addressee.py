"""Whom a line is spoken to. A name that is called out is the actor, and not the target."""

from lexicon.reading.clauses import Match
from lexicon.text.line import Line
from models.rulebook.moves import Move

_REACH = 8
_YOU = {"you", "your"}
_AFTER_VOCATIVE = {"i", "you", "this", "that", "it", "why", "go", "let"}
_BEFORE_OBJECT = {"to", "at", "on", "of", "for", "from", "with", "over", "behind", "and", "tell"}
_BEFORE_NOUN = {"a", "an", "another", "your", "that", "the"}


def spoken_to(line: Line, start: int, end: int) -> tuple[range, tuple[str, ...]]:
    """The name in "Okay, Lux, give me a...": the last one that opens a phrase before the verb."""
    for at in reversed(range(max(start, end - _REACH), end)):
        for term in sorted(line.at(at, "characters"), key=lambda term: -term.end):
            beside = all(word in line.soft for word in line.words[term.end : end])
            called = at == start or beside or _is_called_out(line, at, term.end)
            if called and term.end <= end and line.word(term.end) != "s":
                first = next((s for s in range(start, at) if _ends_at(line, s, term.end)), at)
                whole = next(t for t in line.at(first, "characters") if t.end == term.end)
                return range(first, term.end), whole.value
    return (range(0), ()) if start else _opening_name(line, end)


def is_addressed(move: Move | None, line: Line, anchor: Match, name: Match) -> bool:
    """In "aid Lux" she is the object, but a move said as a noun, "give me an aid Lux", has none."""
    on_behalf = line.word(name.start) == "for"
    if not _ends_at(line, name.start + on_behalf, name.end):
        return False
    as_noun = not _BEFORE_NOUN.isdisjoint(line.words[anchor.start : anchor.end])
    ungoverned = as_noun and line.word(name.start - 1) not in _BEFORE_OBJECT
    if move and move.target == "ally" and not line.pauses(name.start):
        return as_noun and not on_behalf and line.words[anchor.end : name.start] in ([], ["roll"])
    no_object = move is not None and (ungoverned or not move.attack)
    return on_behalf or line.closes(name.end) or no_object


def _is_called_out(line: Line, start: int, end: int) -> bool:
    before, after = line.word(start - 1), line.word(end)
    return (
        line.opens(start)
        or (line.pauses(start) and line.pauses(end))
        or (before in line.soft and after in _AFTER_VOCATIVE)
        or (before not in _BEFORE_OBJECT and after in (*_YOU, "let"))
    )


def _opening_name(line: Line, end: int) -> tuple[range, tuple[str, ...]]:
    """ "Lux, you're nearest, so..." and "Lux, the rope burns your hands, so..."."""
    opening = next((at for at in range(end) if line.words[at] not in line.soft), end)
    for term in line.at(opening, "characters"):
        after = line.word(term.end)
        turns_to_them = after in ("the", "a") and not _YOU.isdisjoint(line.words[term.end : end])
        if term.end <= end and (after in _AFTER_VOCATIVE or turns_to_them):
            return range(opening, term.end), term.value
    return range(0), ()


def _ends_at(line: Line, start: int, end: int) -> bool:
    return any(term.end == end for term in line.at(start, "characters"))
