"""Whether a clause was meant, judged by the frame around it. The frames are in frames.yaml."""

from collections.abc import Iterable

from lexicon.reading.clauses import Clause, matches
from lexicon.reading.grammar import Grammar
from lexicon.text.line import Line

_LOOK_BACK = 9
_RULE_LENGTH = 24  # words from the "when you" of a rule read aloud to its "roll"


def is_negated(grammar: Grammar, line: Line, clause: Clause, start: int) -> bool:
    invited = _leads_into(grammar, "invitation", line, clause, start)
    return not invited and _leads_into(grammar, "negation", line, clause, start)


def is_doubted(grammar: Grammar, line: Line, clause: Clause, start: int) -> bool:
    """Overheard words only mention a thing if they are negated, supposed, past or asked about."""
    if is_negated(grammar, line, clause, start):
        return True
    anchor = clause.anchor
    if _occurs(grammar, "demand", line, range(anchor.start, anchor.end)):
        return False
    return (
        _leads_into(grammar, "doubt_just_before", line, clause, start)
        or _occurs(grammar, "doubt_before", line, _lead(line, clause, 0))
        or _occurs(grammar, "doubt_long_before", line, _lead(line, clause, 0, _RULE_LENGTH))
        or _is_talked_about(grammar, line, anchor.end)
    )


def corrects(grammar: Grammar, line: Line, start: int, end: int) -> bool:
    """Whether the words between two clauses take the first one back."""
    return _occurs(grammar, "correction", line, range(start, end))


def _is_talked_about(grammar: Grammar, line: Line, end: int) -> bool:
    """Whether the sentence runs on and makes the anchor its topic: "volley is for archers"."""
    runs_on = not line.pauses(end) and not _occurs(grammar, "new_question", line, [end])
    return runs_on and _occurs(grammar, "doubt_after", line, [end])


def _occurs(grammar: Grammar, frame: str, line: Line, places: Iterable[int]) -> bool:
    return any(matches(grammar.frame(frame), line, at) for at in places)


def _leads_into(grammar: Grammar, frame: str, line: Line, clause: Clause, start: int) -> bool:
    """A frame that runs right up to the anchor, or into it."""
    verb = clause.anchor.start
    return any(
        match.end > verb or (match.end == verb and not line.pauses(verb))
        for at in _lead(line, clause, start)
        for match in matches(grammar.frame(frame), line, at)
    )


def _lead(line: Line, clause: Clause, start: int, reach: int = _LOOK_BACK) -> range:
    """The last few words of the sentence before the anchor."""
    first = verb = clause.anchor.start
    while first > max(start, verb - reach) and not line.stops(first):
        first -= 1
    return range(first, verb)
