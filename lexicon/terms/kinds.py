"""The names of the campaign's own monsters, whose words may mean other things: Coin Golem."""

from collections.abc import Iterable
from functools import lru_cache

from lexicon.text.line import Line
from lexicon.text.tokens import words_of
from models.words import plural, singular

_BEFORE_ONE = {"a", "an", "the", "another", "more"}


class Kinds:
    """A name is an `own_kind` where no sheet answers to it. Nothing is made of its parts."""

    def __init__(self, names: Iterable[str]) -> None:
        self._starting: dict[str, dict[tuple[str, ...], str]] = {}
        self.words: set[str] = set()
        for name in names:
            for words in filter(None, map(words_of, (name, plural(name), singular(name)))):
                self._starting.setdefault(words[0], {})[words] = name
                self.words.update(words)

    def spot(self, line: Line) -> None:
        for start, word in enumerate(line.words):
            forms = self._starting.get(word, {})
            said = (form for form in forms if form == tuple(line.words[start : start + len(form)]))
            form = max(said, key=len, default=())
            end = start + len(form)
            if form and _is_a_kind(line, start, end):
                line.forget_within(start, end)
                line.note("own_kind", start, end, forms[form])


def _is_a_kind(line: Line, start: int, end: int) -> bool:
    """A single word may be an everyday one, as in "Lux keeps guard"."""
    if any(term.end >= end for terms in line.terms[start].values() for term in terms):
        return False
    counted = start and (line.word(start - 1) in _BEFORE_ONE or line.at(start - 1, "number"))
    unbroken = not any(map(line.pauses, range(start + 1, end)))
    return unbroken and bool(end - start > 1 or counted or line.opens(start))


kinds_of = lru_cache(maxsize=4)(Kinds)
