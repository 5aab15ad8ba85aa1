"""Many phrases tried at once, of which only the few that could match are walked."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_

from lexicon.text.line import Line
from lexicon.text.patterns import Phrase, Walk, words_in


class Phrases:
    """A set of them is kept as an int, with a bit for each, so that narrowing it is cheap."""

    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self._phrases = list(phrases)
        self._by_first = defaultdict[str | None, int](int)  # under None, those that begin anywhere
        self._anchored = 0
        for place, phrase in enumerate(self._phrases):
            for first in phrase.node.openings():
                self._by_first[first] |= 1 << place
            self._anchored |= phrase.node.is_anchored << place
        self._by_kind = {k[1:-1]: bits for k, bits in self._by_first.items() if k and k[0] == "{"}
        self._by_key = defaultdict[str | None, int](int)  # under None, those that have no key
        self._keyed = 0  # a phrase's key is worked out only once a line has begun as it does

    def walks(self, line: Line, at: int) -> list[Walk]:
        """Every way in which one of them matches from here."""
        beginnings = [self._by_first.get(line.padded[at], 0), self._by_first.get(None, 0)]
        beginnings += filter(None, map(self._by_kind.get, line.terms[at]))
        if not any(beginnings):
            return []
        found: list[Walk] = []
        nearby, start = line.nearby(at), Walk(at)
        among = reduce(or_, beginnings) & ~(0 if line.opens(at) else self._anchored)
        left = self._with_key(among, nearby)
        for begun in beginnings:
            for place in _places(begun & left):
                phrase = self._phrases[place]
                # Missing a need is far cheaper to find than a dead end in the pattern.
                if not any(map(nearby.isdisjoint, phrase.node.needs)):
                    found += map(phrase.signed, phrase.node.step(line, start, at))
            left &= ~begun
        return found

    def firsts(self) -> set[str | None]:
        return set[str | None]().union(*(phrase.node.firsts for phrase in self._phrases))

    def words(self) -> set[str]:
        return words_in(phrase.node for phrase in self._phrases)

    def _with_key(self, among: int, nearby: set[str]) -> int:
        for place in _places(among & ~self._keyed):
            for key in self._phrases[place].key or (None,):
                self._by_key[key] |= 1 << place
            self._keyed |= 1 << place
        possible = self._by_key[None]
        for key in self._by_key.keys() & nearby:
            possible |= self._by_key[key]
        return among & possible


def _places(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
