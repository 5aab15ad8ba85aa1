"""Whether a clause was meant, judged by the frame around it. The frames are in frames.yaml."""

from collections.abc import Iterable
from typing import NamedTuple

from lexicon.reading.clauses import Clause, Match, matches
from lexicon.reading.grammar import Grammar
from lexicon.terms.call_classifier import LIKELY, SURE, Leaning
from lexicon.text.line import Line

LOOK_BACK = 9
_LOOK_AHEAD = 5
_FIRM = ("before", "long_before")  # an "if" is seldom there by chance
_RULE_LENGTH = 24  # words from the "when you" of a rule read aloud to its "roll"


class Doubt(NamedTuple):
    kind: str  # a frame's name, or "leaning"
    because: str  # the words that raised it


def negation(grammar: Grammar, line: Line, clause: Clause, start: int) -> Doubt | None:
    if _leading_into(grammar, "invitation", line, clause, start):
        return None
    return _doubt_from(line, _leading_into(grammar, "negation", line, clause, start))


def doubt(grammar: Grammar, line: Line, clause: Clause, start: int) -> Doubt | None:
    """Overheard words only mention a thing if they are negated, supposed, past or asked about."""
    if negated := negation(grammar, line, clause, start):
        return negated
    framed = _doubt_from(line, _frame_against(grammar, line, clause, start))
    if (lean := leaning(line, clause)) is None:
        return framed
    if framed:
        return None if lean.log_odds > (SURE if framed.kind in _FIRM else LIKELY) else framed
    unlikely = lean.log_odds < -(LIKELY if clause.anchor.is_weak else SURE)
    return Doubt("leaning", lean.cue) if unlikely else None


def leaning(line: Line, clause: Clause) -> Leaning | None:
    """That of the move which the clause calls by name, if it does."""
    anchor = clause.anchor
    if clause.command != "move" or anchor.is_deed:
        return None
    terms = (term for at in range(anchor.start, anchor.end) for term in line.at(at, "leaning"))
    return next((term.value for term in terms), None)


def _doubt_from(line: Line, frame: Match | None) -> Doubt | None:
    return Doubt(frame.phrase.owner, line.written(frame.start, frame.end)) if frame else None


def _frame_against(grammar: Grammar, line: Line, clause: Clause, start: int) -> Match | None:
    anchor = clause.anchor
    if _found(grammar, "demand", line, range(anchor.start, anchor.end)):
        return None
    if clause.command == "move" and _is_confirmed(grammar, line, anchor):
        return None
    invited = _leading_into(grammar, "invitation", line, clause, start)
    return (
        (None if invited else _leading_into(grammar, "just_before", line, clause, start))
        or _in_sentence(grammar, "before", line, _lead(line, clause, 0))
        or _in_sentence(grammar, "long_before", line, _lead(line, clause, 0, _RULE_LENGTH))
        or _talked_about(grammar, line, anchor.end)
        or _amid_shop_talk(grammar, line, anchor)
    )


def _is_confirmed(grammar: Grammar, line: Line, anchor: Match) -> bool:
    """ "That would be a volley, so roll it" starts as a supposition and ends as a call."""
    soon = range(anchor.end, min(len(line), anchor.end + _LOOK_AHEAD))
    return not anchor.is_deed and _found(grammar, "confirmation", line, soon) is not None


def _amid_shop_talk(grammar: Grammar, line: Line, anchor: Match) -> Match | None:
    """A weak phrase, such as a move's bare name, is no call where the rules are being discussed."""
    if not anchor.is_weak:
        return None
    near = range(max(0, anchor.start - LOOK_BACK), min(len(line), anchor.end + LOOK_BACK))
    return _found(grammar, "shop_talk", line, near)


def corrects(grammar: Grammar, line: Line, start: int, end: int) -> bool:
    """Whether the words between two clauses take the first one back."""
    return _found(grammar, "correction", line, range(start, end)) is not None


def is_cut_off(grammar: Grammar, line: Line) -> bool:
    """Whether the line stops short, so that the next may finish it."""
    ends = (matches(grammar.frame("cut_off"), line, at) for at in range(len(line))[-LOOK_BACK:])
    return any(match.end == len(line) for found in ends for match in found)


def _talked_about(grammar: Grammar, line: Line, end: int) -> Match | None:
    """The sentence runs on and makes the anchor its topic: "volley is for archers"."""
    if line.pauses(end) or _found(grammar, "new_question", line, [end]):
        return None
    return _found(grammar, "after", line, [end])


def _found(grammar: Grammar, frame: str, line: Line, places: Iterable[int]) -> Match | None:
    return next((match for at in places for match in matches(grammar.frame(frame), line, at)), None)


def _in_sentence(grammar: Grammar, frame: str, line: Line, lead: range) -> Match | None:
    """A frame in the lead, unless the speaker has started afresh since."""
    found = _found(grammar, frame, line, reversed(lead))
    since = range(found.end, lead.stop + 1) if found else ()
    return None if _found(grammar, "fresh_start", line, since) else found


def _leading_into(
    grammar: Grammar, frame: str, line: Line, clause: Clause, start: int
) -> Match | None:
    """A frame that runs right up to the anchor, or into it."""
    verb, phrases = clause.anchor.start, grammar.frame(frame)
    found = (match for at in _lead(line, clause, start) for match in matches(phrases, line, at))
    return next(
        (m for m in found if m.end > verb or (m.end == verb and not line.pauses(verb))), None
    )


def _lead(line: Line, clause: Clause, start: int, reach: int = LOOK_BACK) -> range:
    """The last few words of the sentence before the anchor."""
    first = verb = clause.anchor.start
    while first > max(start, verb - reach) and not line.stops(first):
        first -= 1
    return range(first, verb)
