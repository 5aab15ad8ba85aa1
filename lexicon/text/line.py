"""A line as tokens, with every term that might be meant at each position."""

from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple

from lexicon.text.tokens import Token, word_lists

_BLOCK = 8
_LONGEST_PHRASE = 56
_END = attrgetter("end")


class Term(NamedTuple):
    end: int
    value: Any


class Line:
    """Rival readings are all kept (Will the name, will the verb); a phrase picks among them."""

    def __init__(self, text: str, tokens: list[Token], soft: frozenset[str]) -> None:
        self.text = text
        self.soft = soft
        self.tokens = tokens
        self.words = [token.word for token in self.tokens]
        self.padded = [*self.words, ""]  # a pattern may look one past the end
        self._nearby: dict[int, set[str]] = {}
        self.terms: list[dict[str, list[Term]]] = [{} for _ in range(len(self.words) + 1)]

    def __len__(self) -> int:
        return len(self.words)

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def note(self, kind: str, start: int, end: int, value: Any) -> None:
        self._nearby.clear()
        self.terms[start].setdefault(kind, []).append(Term(end, value))

    def forget_within(self, start: int, end: int) -> None:
        """These words are one name, so no term may begin or end among them."""
        self._nearby.clear()
        for at, kinds in enumerate(self.terms[:end]):
            for kind, terms in list(kinds.items()):
                kinds[kind] = [t for t in terms if at <= start and not start < t.end < end]
                if not kinds[kind]:
                    del kinds[kind]

    def at(self, start: int, kind: str) -> list[Term]:
        return self.terms[start].get(kind, []) if start < len(self.terms) else []

    def nearby(self, at: int) -> set[str]:
        """The words and `{kinds}` that a phrase starting about here could reach."""
        block = at // _BLOCK
        if block not in self._nearby:
            span = slice(block * _BLOCK, block * _BLOCK + _LONGEST_PHRASE)
            kinds = {kind for terms in self.terms[span] for kind in terms}
            self._nearby[block] = {*self.words[span], *(f"{{{kind}}}" for kind in kinds)}
        return self._nearby[block]

    def longest(self, start: int, kind: str) -> Term | None:
        terms = start < len(self.terms) and self.terms[start].get(kind)
        return max(terms, key=_END) if terms else None

    def starts(self, kind: str) -> list[int]:
        """Where terms of this kind begin."""
        return [at for at, terms in enumerate(self.terms) if terms.get(kind)]

    def stops(self, at: int) -> bool:
        return at >= len(self.tokens) or self.tokens[at].stop

    def pauses(self, at: int) -> bool:
        return at >= len(self.tokens) or self.tokens[at].pause

    def opens(self, at: int) -> bool:
        """Whether only filler stands between the start of the sentence and here."""
        return self._opens[at]

    def closes(self, at: int) -> bool:
        """Whether only filler stands between here and the end of the sentence."""
        return at >= len(self) or self._closes[at]

    def continues_name(self, at: int) -> bool:
        """Whether filler here is more of the name before it: "Dry Well", but not "Wat please"."""
        if self.pauses(at) or self.word(at - 1) == "as":
            return False
        token = self.tokens[at]
        written = self.text[token.start : token.end]
        return written.istitle() or token.word in word_lists()["soft_in_names"].split()

    @cached_property
    def _opens(self) -> list[bool]:
        found = [True]
        for at, word in enumerate(self.words):
            found.append(self.stops(at + 1) or (found[at] and word in self.soft))
        return found

    @cached_property
    def _closes(self) -> list[bool]:
        found = [True]
        for token in reversed(self.tokens):
            found.append(token.stop or (found[-1] and token.word in self.soft))
        return found[::-1]

    def replaced(self, start: int, end: int, words: str) -> str:
        """The whole text, with other words in place of these."""
        first, last = self.tokens[start], self.tokens[end - 1]
        return f"{self.text[: first.start]}{words}{self.text[last.end :]}"

    def written(self, start: int, end: int) -> str:
        """The words as they were written, with their case, accents and punctuation."""
        first = self.tokens[start - 1].end if start else 0
        last = self.tokens[end].start if end < len(self.tokens) else len(self.text)
        span = self.text[min(first, self.tokens[start].start) : max(last, self.tokens[end - 1].end)]
        return " ".join(span.split()).removeprefix(". ").lstrip(',:;—–- "“').rstrip(',:;.!?(—–- "”')
