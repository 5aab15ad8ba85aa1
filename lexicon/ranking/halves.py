"""Where a line that says two things may be cut, and whether a half stands by itself."""

from collections.abc import Iterator, Sequence

from lexicon.ranking.marks import Mark
from lexicon.ranking.option import Option
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists

SHORT_LINE = 6
_LEAST_PART = 0.45
_CLEAR_COLOUR = 0.96
_FIGURES = {"num", "count", "coins", "dice", "mod", "debility", "span"}
_LINKS = {"and", "then", "so", "but", "plus", "also"}


def cuts(line: Line, marks: Sequence[Mark]) -> Iterator[tuple[int, int, str]]:
    """Where one thing may end, where the next would start, and how plainly they are set apart."""
    bare = []
    for at, mark in enumerate(marks[1:], 1):
        if mark.mask in _LINKS and marks[at + 1 :]:
            yield at, at + (mark.mask != "plus"), "marked"
        elif line.pauses(mark.start) and marks[at - 1].mask not in _LINKS:
            yield at, at, "marked"
        elif (
            (mark.kind in ("pc", "foe", "mod") or mark.mask == "minus")
            and at > 1
            and marks[at + 1 :]
        ):
            bare += [(at, at, "bare")] * (marks[at - 1].mask not in word_lists()["never_named"])
    yield from bare


def is_echo(marks: Sequence[Mark]) -> bool:
    """As in "Lux 4 damage, Avon 2" and "heal Lux by 4 and Avon by 2"."""
    kinds = sorted(
        mark.kind for mark in marks if mark.mask not in ("by", "for", "to", "from", "the")
    )
    return kinds in (["num", "pc"], ["foe", "num"])


def is_clear(part: Option, marks: Sequence[Mark]) -> bool:
    """A long stretch with no figure in it is more likely colour than a second thing."""
    is_colour = len(marks) >= SHORT_LINE and not any(mark.kind in _FIGURES for mark in marks)
    return bool(part.lines) and part.chance >= (_CLEAR_COLOUR if is_colour else _LEAST_PART)


def words_in(option: Option) -> set[str]:
    return {*" ".join(option.lines).lower().replace(",", "").split()}
