"""A line as one row of pieces: names, numbers, gear and the like, and the plain words between."""

from collections.abc import Iterator
from typing import NamedTuple

from lexicon.text.line import Line, Term
from lexicon.text.tokens import word_lists
from models.words import singular

_ARTICLES = {"the", "a", "an", "that", "this", "those", "these", "another"}
_ANY_MONSTER = "ghoul"  # the weights cannot know the GM's own, so each is scored as this one
_ARMOR_REACH = 5  # words
_TERSE = 4  # words; in such a line, "all" is everyone
_POINTING = {"that", "this", "which", "other", "last", "next"}
_OWNERS = {"his", "her", "their", "my", "your", "the", "our"}
# Of two that cover the same words, the earlier is taken.
_TERMS = {
    "characters": "pc", "monsters": "foe", "names": "pc", "dice": "dice", "bonus_dice": "extra",
    "modifier": "mod", "number": "num", "debility": "debility", "stat": "stat", "tag": "tag",
    "edge": "edge", "scale": "scale", "item": "item", "move": "move", "spell": "spell",
}  # fmt: skip


class Mark(NamedTuple):
    kind: str  # "word" for a plain one
    start: int
    end: int
    plain: str  # as a phrase would take it

    @property
    def is_name(self) -> bool:
        return self.kind in ("pc", "foe")

    @property
    def mask(self) -> str:
        return self.plain if self.kind == "word" else f"@{self.kind}"


def marks_of(line: Line) -> list[Mark]:
    marks: list[Mark] = []
    at = 0
    while at < len(line):
        found = max(_at(line, at), key=lambda mark: mark.end, default=None)
        if twice := _pair_of_faces(line, at):
            marks += twice
        else:
            marks += _apart(line, found) if found else [Mark("word", at, at + 1, line.words[at])]
        at = marks[-1].end
    return marks


def _at(line: Line, at: int) -> Iterator[Mark]:
    if line.word(at) == "we" and line.word(at - 1) in ("can", "could", "shall", "do"):
        return  # only a way of asking
    if line.word(at) == "one" and (line.word(at - 1) in _POINTING or line.at(at - 1, "ordinal")):
        return  # it counts nothing
    if line.word(at) == "all" and 1 < len(line) <= _TERSE and at in (0, len(line) - 1):
        yield Mark("pc", at, at + 1, "everyone")
    if own := line.longest(at, "own_kind"):
        many = line.words[own.end - 1] != singular(line.words[own.end - 1])
        yield Mark("word", at, own.end, _ANY_MONSTER + "s" * many)
    yield from _measured(line, at)
    yield from _past_armor(line, at)
    yield from _of_a_thing(line, at)
    for kind, name in _TERMS.items() if line.terms[at] else ():
        if (term := line.longest(at, kind)) and not (name == "mod" and _counts(line, term.end)):
            yield Mark(name, at, term.end, _plain(line, name, at, term))


def _past_armor(line: Line, at: int) -> Iterator[Mark]:
    """Armor with a word against it close by, in any words: "her armor does nothing"."""
    against = word_lists()["against_armor"]
    if line.words[at] != "armor" and line.words[at] not in against:
        return
    if line.words[at] == "armor" and at and line.at(at - 1, "number") and not line.pauses(at):
        return
    for last in range(at + 1, min(at + _ARMOR_REACH, len(line))):
        if line.terms[last].keys() & {"number", "dice"} or line.pauses(last):
            return
        ends = {line.words[at], line.words[last]}
        if "armor" in ends and ends & against and not line.at(last + 1, "number"):
            yield Mark("tag", at, last + 1, "ignores armor")


def _of_a_thing(line: Line, at: int) -> Iterator[Mark]:
    """Its worth or its weight, which counts nothing and is no money."""
    leads = line.words[at] in ("worth", "weight", "weighing")
    if not (number := line.longest(at + leads, "number")):
        return
    if line.words[at] == "worth":
        end = (line.longest(number.end, "money") or number).end
        if line.word(at - 1) not in ("is", "s", "are", "was") and not line.at(end, "field"):
            yield Mark("detail", at, end, f" worth {number.value}")
    elif leads or line.word(number.end) == "weight":
        yield Mark("detail", at, number.end + (not leads), f" ({number.value} weight)")


def _counts(line: Line, at: int) -> bool:
    """In "+2 goblins" and "-5 hp" the sign is the verb."""
    things = line.terms[at].keys() & {"monsters", "item", "money", "unit", "field"}
    return (
        bool(things)
        and not line.pauses(at)
        and line.word(at) not in ("damage", "armor")
        and not line.at(at, "stat")
    )


def _pair_of_faces(line: Line, at: int) -> list[Mark]:
    """ "Two fives" is "five and five"."""
    if not (faces := line.longest(at + (line.word(at) in ("two", "double")), "several")):
        return []
    face = Mark("num", at, faces.end, str(faces.value))
    return [face, Mark("word", at, faces.end, "and"), face._replace(start=faces.end - 1)]


def _plain(line: Line, kind: str, at: int, term: Term) -> str:
    match kind:
        case "pc" | "foe":
            together = any(group.end == term.end for group in line.at(at, "collective"))
            return "the party" if together else " and ".join(term.value)
        case "mod":
            return f"{term.value:+}"
        case "extra":
            return str(term.value if term.value[0] == "-" else f"+{term.value}")
        case "tag" | "item" | "move":
            return " ".join(line.words[at : term.end])
    return str(term.value)


def _measured(line: Line, at: int) -> Iterator[Mark]:
    """A sum of money, a distance or a length of time."""
    halved = line.word(at) == "half" and line.word(at + 1) in ("a", "an")
    one = Term(at + 1 + halved, 1) if halved or line.word(at) in ("a", "an") else None
    if not (number := line.longest(at, "number") or one):
        return
    is_length = line.word(number.end) in word_lists()["lengths"] and not line.pauses(number.end)
    if is_length and not (one or line.at(at, "trinket")):
        yield Mark("length", at, number.end + 1, line.written(at, number.end + 1))
    if money := line.longest(number.end, "money"):
        if any(term.end == money.end for term in line.at(at, "goods")):
            yield Mark("coins", at, money.end, str(number.value))
    elif line.word(number.end) == "of" and _is_money_owned(line, number.end + 1):
        yield Mark("coins", at, number.end, str(number.value))
    for after in (number.end, number.end + 1):  # "a full watch"
        between = after == number.end or not (line.terms[number.end] or line.pauses(after))
        if between and not line.pauses(number.end) and (unit := line.longest(after, "unit")):
            count = "half a" if halved else number.value
            yield Mark("span", at, unit.end, f"{count} {line.words[after]}")


def _is_money_owned(line: Line, at: int) -> bool:
    owner = line.longest(at, "names")
    after = owner.end + 1 if owner else at + (line.word(at) in _OWNERS)
    return bool(line.at(after, "money"))


def _apart(line: Line, mark: Mark) -> list[Mark]:
    """The "a" or "two" before a foe tells whether it is a newcomer, so it stays in sight."""
    if mark.kind != "foe" or mark.end - mark.start < 2:
        return [mark]
    if line.words[mark.start] in _ARTICLES:
        lead = Mark("word", mark.start, mark.start + 1, line.words[mark.start])
    elif (count := line.longest(mark.start, "number")) and count.end < mark.end:
        lead = Mark("count", mark.start, count.end, str(count.value))
    else:
        return [mark]
    return [lead, mark._replace(start=lead.end)]
