"""Several people's numbers in one line: "Lux 11, Avon a natural 20"."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from lexicon.context import Choice, Context, Reading
from lexicon.reading.answers import parts_of
from lexicon.text.line import Line
from lexicon.text.tokens import words_of
from models.dice import Throw
from models.intents import Intent
from models.regexes import lazy

_LIKE_A_TOTAL = 10
_SECOND_THOUGHTS = {"wait", "forgot", "sorry", "actually", "oops", "miscounted", "misread"}
_VERDICT = lazy(
    r"(?:(?P<who>he|she|it|they) )?(?:(?P<all>both |all )|just |barely )?"
    r"(?:(?:pass(?:es|ed)?|succeed(?:s|ed)?|(?:makes?|made)(?= it| \w+ (?:save|check)$))"
    r"|(?P<fails>fail(?:s|ed)?|miss(?:es|ed)?|(?:does|do|did) not (?:pass|make(?= it))))"
    r"(?: it| (?:the|his|her|their) (?:save|check|roll))?(?: too)?"
)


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


def faces_in_a_sentence(line: Line, context: Context) -> Reading | None:
    """ "She had a two and a four, and the extra die is a six" has a number for each die."""
    roll = context.awaited_roll
    if not roll or "die" not in line.words or line.starts("names") or "?" in line.text:
        return None
    starts = line.starts("number")
    faces = tuple(line.at(at, "number")[0].value for at in starts if line.word(at - 1) == "a")
    if not 2 < len(faces) == len(starts) == sum(pool.count for pool in roll.dice.pools):
        return None
    return Reading("act", (Intent(name="result", throw=Throw(faces=faces)),))


def passes_and_failures(line: Line, context: Context) -> Reading | None:
    """ "He passes", "Lux makes it, Avon fails". Where there is a partial, a pass is no tier."""
    saves = [q for q in context.questions if q.roll and q.tiers and "partial" not in q.tiers]
    if not saves or "?" in line.text:
        return None
    rolling, results = [question.owner.name for question in saves if question.owner], []
    for part in _about_each(line):
        start = next((at for at in part if line.words[at] not in line.soft), part.stop)
        names = line.longest(start, "names") if line.word(start) != "they" else None
        said = " ".join(line.words[names.end if names else start : part.stop])
        if not (found := _VERDICT.fullmatch(said)) or not (names or found["who"]):
            return None
        actors = tuple(name for name in names.value if name in rolling) if names else ()
        if found["who"] == "they" and found["all"]:
            actors = tuple(rolling)
        is_first = saves[0] is next(question for question in context.questions if question.roll)
        if not actors and (names or not is_first or (found["who"] == "they" and saves[1:])):
            return None
        tier = "miss" if found["fails"] else "success"
        if any(tier not in save.tiers for save in saves):
            return None  # an attack is not passed, though a turn may be
        results.append(Intent(name="result", actors=actors, options=(tier,)))
    return Reading("act", tuple(results)) if results else None


def _about_each(line: Line) -> Iterator[range]:
    """The line's parts. "Lux and Avon pass" is one."""
    start = 0
    for part in parts_of(line):
        if not any(
            term.end > part.stop for at in range(start, part.stop) for term in line.at(at, "names")
        ):
            yield range(start, part.stop)
            start = part.stop


def if_meant_as_damage(line: Line, reading: Reading, context: Context) -> Reading:
    """With no roll open a bare list is damage, but it may be totals for a roll that never was."""
    blows = reading.intents
    may_be_buying = line.words[-3:] == ["will", "take", "one"]
    if may_be_buying and reading.verdict == "act" and [b.name for b in blows] == ["damage"]:
        return reading.but(verdict="suggest", choices=(Choice("1 damage", blows, 1),))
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


def if_meant_as_a_correction(line: Line, reading: Reading, context: Context) -> Reading:
    """With no roll open, "she forgot her bonus, it's a seven" is about the last one."""
    match reading.intents:
        case [Intent(name="result", actors=(), throw=throw)] if throw and not context.awaits_roll:
            mended = (Intent(name="amend", throw=throw),)
            is_mending = not _SECOND_THOUGHTS.isdisjoint(line.words) and not reading.fault
            if is_mending and throw.total is not None and context.outcome(mended):
                choice = Choice(f"no, it was {throw.total}", mended, 1)
                return Reading("suggest", mended, choices=(choice,))
    return reading


def _has_heading(line: Line, first: int) -> bool:
    return line.word(first - 1) in ("saves", "rolls", "results", "initiative") and first == 1


def _is_a_result(reading: Reading) -> bool:
    is_whole = reading.verdict == "act" and not reading.spare
    return is_whole and all(i.name == "result" and i.actors for i in reading.intents)
