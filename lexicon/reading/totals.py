"""The numbers in an overheard line that could be what the dice came to."""

from collections.abc import Iterator, Sequence
from typing import Literal

from lexicon.reading import verdict
from lexicon.reading.clauses import Clause, Match, matches
from lexicon.reading.grammar import Grammar
from lexicon.reading.trace import Trace
from lexicon.text.line import Line
from models.dice import Throw
from models.value import Value

Firmness = Literal["firm", "bare", "loose"]
_REACH = 6
_WORDS_A_NUMBER = 5  # in a line that is a sum
_MOST_ON_TWO_DICE = 12
_MOST_BONUS = 3


class Total(Value):
    """A firm one is said to be rolled, a bare one stands alone, and a loose one is amid talk."""

    throw: Throw
    firmness: Firmness
    actors: tuple[str, ...] = ()


def totals_in(grammar: Grammar, line: Line, trace: Sequence[Trace]) -> tuple[Total, ...]:
    if not any(line.at(at, "throw") or line.at(at, "number") for at in range(len(line))):
        return tuple(_of_results(grammar, line, trace))  # such as snake eyes
    counts = any(line.at(at, "number") and line.at(at + 1, "counted") for at in range(len(line)))
    is_tier = _found(grammar, "tier_range", line, range(len(line)))
    if not (counts or is_tier) and (worked := _worked_aloud(grammar, line)) is not None:
        actors = next((step.intent.actors for step in trace if step.intent.name == "result"), ())
        own = [t for t in _of_results(grammar, line, trace) if sum(t.throw.faces) == worked]
        return tuple(own[-1:]) or (Total(Throw(total=worked), "firm", actors),)
    return tuple(_of_results(grammar, line, trace)) or tuple(_in_passing(grammar, line))[-1:]


def counting_nothing(grammar: Grammar, line: Line) -> frozenset[int]:
    """The numbers that could be a total at all, as the one in "twelve inch pizza" could not."""
    numbers = ((at, line.longest(at, "number")) for at in range(len(line)))
    return frozenset(n.value for at, n in numbers if n and _may_be_total(grammar, line, at, n.end))


def _of_results(grammar: Grammar, line: Line, trace: Sequence[Trace]) -> Iterator[Total]:
    for step in trace:
        if step.intent.name != "result" or step.doubt or not (throw := step.intent.throw):
            continue
        first = next((at for at in step.span if line.at(at, "throw")), None)
        if first is None or _may_be_total(grammar, line, first, step.span.stop):
            yield Total(throw, _firmness(grammar, line, step.span, throw), step.intent.actors)


def _in_passing(grammar: Grammar, line: Line) -> Iterator[Total]:
    for at in range(len(line)):
        for match in matches(grammar.frame("total_in_passing"), line, at)[:1]:
            first = next(n for n in range(at, match.end) if line.at(n, "throw"))
            supposed = _found(grammar, "unreal", line, range(max(0, at - _REACH), at))
            doubted = supposed or verdict.doubt(grammar, line, Clause(match), 0)
            if not doubted and _may_be_total(grammar, line, first, match.end):
                is_firm = _found(grammar, "total_of_what", line, range(first, first + 1))
                yield Total(dict(match.slots)["throw"], "firm" if is_firm else "loose")


def _may_be_total(grammar: Grammar, line: Line, start: int, end: int) -> bool:
    """A total counts nothing, so only small words can follow it."""
    before = _found(grammar, "no_total", line, range(max(0, start - _REACH), start))
    if any(match.end == start for match in before) and not line.pauses(start):
        return False
    last = max((term.end for term in line.at(start, "throw")), default=end)
    ends = line.pauses(end) or end > last or bool(matches(grammar.frame("after_total"), line, end))
    return ends or line.word(end) in line.soft


def _firmness(grammar: Grammar, line: Line, span: range, throw: Throw) -> Firmness:
    said_so = (_found(grammar, frame, line, span) for frame in ("firm_total", "total_of_what"))
    if throw.total is None or any(said_so):
        return "firm"
    numbers = {n for at in span for term in line.at(at, "throw") for n in range(at, term.end)}
    others = (word for at, word in enumerate(line.words) if at not in numbers)
    return "bare" if sum(word not in line.soft for word in others) <= 2 else "loose"


def _worked_aloud(grammar: Grammar, line: Line) -> int | None:
    """The last number, where those before it add up to it: "nine and one, ten"."""
    numbers: list[int] = []
    at = 0
    while at < len(line):
        less = next(iter(matches(grammar.frame("taking_away"), line, at)), None)
        at = less.end if less else at
        if number := line.longest(at, "number"):
            numbers.append(-number.value if less else number.value)
        at = number.end if number else at + 1
    if len(numbers) < 2 or len(line) > _WORDS_A_NUMBER * len(numbers) or numbers[:3] == [1, 2, 3]:
        return None
    *terms, last = numbers
    sums = [sum(terms[since:]) for since in range(len(terms) - 1)]
    if last in sums:
        return last
    # With a bonus that goes unsaid: "five and three, ten", "nine on the dice, eleven".
    if ("dice" in line.words and not sums) or (sums[1:] and terms[-1] == sum(terms[:-1])):
        sums.append(terms[-1])
    faces = all(abs(term) <= _MOST_ON_TWO_DICE for term in terms)
    return last if faces and any(abs(last - so_far) <= _MOST_BONUS for so_far in sums) else None


def _found(grammar: Grammar, frame: str, line: Line, places: range) -> list[Match]:
    return [match for at in places for match in matches(grammar.frame(frame), line, at)]
