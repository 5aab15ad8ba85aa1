"""Whether a clause was meant, judged by the frame around it. The frames are in frames.yaml."""

from lexicon.reading.clauses import Clause, matches
from lexicon.reading.grammar import Grammar
from lexicon.text.line import Line

_LOOK_BACK = 9


def is_negated(grammar: Grammar, line: Line, clause: Clause, start: int) -> bool:
    return _leads_into(grammar, "negation", line, clause, start)


def is_doubted(grammar: Grammar, line: Line, clause: Clause, start: int) -> bool:
    """Overheard words only mention a thing if they are negated, supposed, past or asked about."""
    anchor = clause.anchor
    return (
        is_negated(grammar, line, clause, start)
        or _leads_into(grammar, "doubt_just_before", line, clause, start)
        or any(matches(grammar.frame("doubt_before"), line, at) for at in _lead(line, clause, 0))
        or (
            not line.pauses(anchor.end)
            and bool(matches(grammar.frame("doubt_after"), line, anchor.end))
        )
    )


def corrects(grammar: Grammar, line: Line, start: int, end: int) -> bool:
    """Whether the words between two clauses take the first one back."""
    return any(matches(grammar.frame("correction"), line, at) for at in range(start, end))


def _leads_into(grammar: Grammar, frame: str, line: Line, clause: Clause, start: int) -> bool:
    """A frame that runs right up to the anchor, or into it."""
    verb = clause.anchor.start
    return any(
        match.end > verb or (match.end == verb and not line.pauses(verb))
        for at in _lead(line, clause, start)
        for match in matches(grammar.frame(frame), line, at)
    )


def _lead(line: Line, clause: Clause, start: int) -> range:
    """The last few words of the sentence before the anchor."""
    first = verb = clause.anchor.start
    while first > max(start, verb - _LOOK_BACK) and not line.stops(first):
        first -= 1
    return range(first, verb)
