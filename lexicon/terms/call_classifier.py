"""Whether the words around a move's name lean towards a call or a mention.

The frames cannot list every way of calling a move, so a logistic model gives a second opinion.
Its weights are in cues.tsv, which `python -m lexicon.training.calls` makes.
"""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from lexicon.text.line import Line
from lexicon.text.tokens import PHRASES

CUES = PHRASES / "cues.tsv"

LIKELY = 2.0  # as the logarithm of odds: about seven to one
SURE = 3.5  # about thirty to one

_NEXT_TO = 3  # words whose exact place counts
_NEAR = 5
_IN_SIGHT = 12
_CLASSES = ("stat", "characters", "number", "sure_move")
_ENDINGS = ("ing", "ed", "s")


class Leaning(NamedTuple):
    log_odds: float  # above 0, it is towards a call
    cue: str  # the words that weigh most that way


def spot_leanings(line: Line, rolled: Collection[str]) -> None:
    """Notes each `leaning`, and `called` where a call is likely.

    Only a move that is rolled gets either, since opening a roll by mistake changes no sheet.
    """
    for start, end in named_moves(line):
        if not (terms := [term for term in line.at(start, "move") if term.value.id in rolled]):
            continue
        weights = shipped_weights()
        found = {cue: weights[cue] for cue in sorted(cues(line, start, end)) if cue in weights}
        log_odds = sum(found.values())
        worded = [cue for cue in found if " " in cue and not {"^", "$"} & {*cue}]
        cue = (max if log_odds > 0 else min)(worded, key=found.__getitem__, default="_")
        line.note("leaning", start, end, Leaning(log_odds, cue.replace("......", "...")))
        for term in terms if log_odds > LIKELY else ():
            line.note("called", start, term.end, term.value)


def named_moves(line: Line) -> Iterator[tuple[int, int]]:
    """Where each move's name starts and ends."""
    at = 0
    while at < len(line):
        if term := line.longest(at, "move"):
            yield at, term.end
        at = term.end if term else at + 1


def cues(line: Line, start: int, end: int) -> set[str]:
    """A cue reads as the line does: `_` is the move, and `...` and `......` are gaps."""
    before = _classed(line, max(0, start - 2 * _IN_SIGHT), start)
    before = ["^", *before][-_IN_SIGHT:]
    after = [*_classed(line, end, min(len(line), end + 2 * _IN_SIGHT)), "$"][:_IN_SIGHT]
    ending = next((e for e in _ENDINGS if line.word(start).endswith(e)), "")
    name = f"_{ending}" if line.at(start, "sure_move") else f"_{ending}(everyday)"
    found = {"_", name, f"{before[-1]} {name}", f"{name} {after[0]}", f"{before[-1]} _ {after[0]}"}
    for count in range(1, _NEXT_TO + 1):
        found |= {" ".join([*before[-count:], "_"]), " ".join(["_", *after[:count]])}
    for gap, reach in (("...", _NEAR), ("......", _IN_SIGHT)):
        found |= {f"{words} {gap} _" for words in _runs(before[-reach:])}
        found |= {f"_ {gap} {words}" for words in _runs(after[:reach])}
    return found


def _runs(words: list[str]) -> list[str]:
    return [*words, *map(" ".join, pairwise(words))]


def _classed(line: Line, at: int, end: int) -> list[str]:
    """The words, with one stat, name, number or move standing for any other."""
    words = []
    while at < end:
        kind = next((kind for kind in _CLASSES if kind in line.terms[at]), "")
        term = line.longest(at, kind)
        words.append(f"{{{kind}}}" if term else line.words[at])
        at = term.end if term else at + 1
    return words


@cache
def shipped_weights() -> dict[str, float]:
    rows = (row.split("\t") for row in CUES.read_text("utf-8").splitlines()[1:])
    return {cue: float(weight) for weight, cue in rows}
