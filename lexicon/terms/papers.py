"""The names of what is on the GM's desk, and the labels of its facts."""

from collections.abc import Iterable
from functools import cache

from lexicon.text.line import Line
from lexicon.text.tokens import word_lists, words_of
from models.prep.facts import labelled
from models.prep.monsters import MONSTER, ON_A_SHEET
from models.prep.tables import FACTS
from models.words import plural

_JOINING = frozenset({"the", "of", "and", "a", "an", "s", "in", "on", "at", "to", "is"})
_IN_PLAY = frozenset(
    label.lower() for fact in MONSTER if fact.field in ON_A_SHEET for label in fact.labels
)
_LONGEST_LABEL = 2


class Papers:
    """Indexed by word, so that a line costs the same however much prep there is.

    A name, or some of its words, is a `paper`, and also a term of its kind, such as `a_clock`.
    Where a sheet has the same words, a whole name is only `any_paper`.
    """

    def __init__(self, papers: Iterable[tuple[str, str]] = ()) -> None:
        """Each is a name and its kind."""
        self._holding: dict[str, set[tuple[tuple[str, ...], str]]] = {}
        for name, kind in papers:
            for words in map(words_of, (name, plural(name)) if kind == "monster" else (name,)):
                own = words[1:] if words[1:] and words[0] == "the" else words
                for word in own:
                    self._holding.setdefault(word, set()).add((own, kind))

    def spot(self, line: Line) -> None:
        for start, word in enumerate(line.words):
            fitting, end = self._holding.get(word, set()), start + 1
            while fitting:
                _note(line, start, end, fitting)
                fitting, end = fitting & self._holding.get(line.word(end), set()), end + 1


def _note(line: Line, start: int, end: int, fitting: set[tuple[tuple[str, ...], str]]) -> None:
    said = tuple(line.words[start:end])
    whole = {kind for words, kind in fitting if words == said}
    if not whole and (said[0] in _JOINING or said[-1] in _JOINING or said[0].isdigit()):
        return
    kinds = ["any_paper", "paper", *{f"a_{kind}" for kind in whole or {k for _, k in fitting}}]
    if any(term.end >= end for term in line.at(start, "name")):
        kinds = kinds[: bool(whole - {"monster"} if _is_about_a_sheet(line) else whole)]
    elif not whole and any(line.at(start, kind) for kind in ("pronoun", "group")):
        return
    name = line.text[line.tokens[start].start : line.tokens[end - 1].end]
    if line.word(end) == "s":
        name = name.removesuffix("'s").removesuffix("’s")
    for kind in kinds:
        for first in {start, start - (line.word(start - 1) == "the")}:
            line.note(kind, first, end, name)


def _is_about_a_sheet(line: Line) -> bool:
    """A foe in the scene has numbers of its own, which a line means unless it says otherwise."""
    label = next((fact.value for at in range(len(line)) for fact in line.at(at, "fact")), "")
    return label.lower() in _IN_PLAY and {"monster", "bestiary"}.isdisjoint(line.words)


def spot_strangers(line: Line) -> None:
    """Capitalised words that end a line and mean nothing to Squire are a name all the same."""
    for start in reversed(range(1, len(line))):
        if line.terms[start] or not (name := line.written(start, len(line))).istitle():
            return
        line.note("stranger", start, len(line), name)


def spot_facts(line: Line, writing: str) -> None:
    """ "Loot: a ruby" is prep just after a room is written, and else it is play."""
    labels = _labels()
    for start in range(len(line)):
        for end in range(start + 1, min(start + _LONGEST_LABEL, len(line)) + 1):
            if label := labels.get(tuple(line.words[start:end])):
                line.note("fact", start, end, label)
                if label not in word_lists()["labels_of_play"] or labelled(
                    FACTS.get(writing, ()), label
                ):
                    line.note("lone_fact", start, end, label)


@cache
def _labels() -> dict[tuple[str, ...], str]:
    facts = (fact for table in FACTS.values() for fact in table)
    return {words_of(label): label for fact in facts for label in fact.labels}
