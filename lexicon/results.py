"""Several people's numbers in one line: "Lux 11, Avon a natural 20"."""

from collections.abc import Callable
from itertools import pairwise

from lexicon.context import Choice, Context, Reading
from lexicon.text.line import Line
from lexicon.text.tokens import words_of
from models.intents import Intent

_LIKE_A_TOTAL = 10


def each_result(line: Line, read: Callable[[str], Reading]) -> Reading | None:
    """Each is read by itself, so it may be put in any way that a lone result may."""
    names = [(at, term.end) for at in range(len(line)) if (term := line.longest(at, "name"))]
    if len(names) < 2 or not (line.opens(names[0][0]) or _has_heading(line, names[0][0])):
        return None
    results: list[Intent] = []
    for (start, end), (stop, _) in pairwise([*names, (len(line), 0)]):
        stop -= line.word(stop - 1) == "and" or "/" in line.written(stop - 1, stop)[:1]
        if stop <= end:
            return None
        name, said = line.written(start, end), line.written(end, stop)
        readings = map(read, (f"{name} {said}", f"{name} rolled {said}"))
        if not (reading := next(filter(_is_a_result, readings), None)):
            return None
        results += reading.intents
    return Reading("act", tuple(results))


def if_meant_as_damage(line: Line, reading: Reading, context: Context) -> Reading:
    """With no roll open a bare list is damage, but it may be totals for a roll that never was."""
    blows = reading.intents
    if not (blows[1:] and all(blow.name == "damage" and blow.actors for blow in blows)):
        return reading
    named = {word for blow in blows for name in blow.actors for word in words_of(name)}
    rest = (at for at, word in enumerate(line.words) if word not in named | line.soft)
    is_bare = all(line.terms[at].keys() & {"number", "names"} for at in rest)
    is_odd = context.questions or any((blow.amount or 0) >= _LIKE_A_TOTAL for blow in blows)
    if reading.verdict != "act" or not (is_bare and is_odd):
        return reading
    plain = ", ".join(f"{' and '.join(blow.actors)} takes {blow.amount} damage" for blow in blows)
    return reading.but(verdict="suggest", choices=(Choice(plain, reading.intents, 1),))


def _has_heading(line: Line, first: int) -> bool:
    return line.word(first - 1) in ("saves", "rolls", "results", "initiative") and first == 1


def _is_a_result(reading: Reading) -> bool:
    is_whole = reading.verdict == "act" and not reading.spare
    return is_whole and all(i.name == "result" and i.actors for i in reading.intents)
