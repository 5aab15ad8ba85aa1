"""The linear models, which are plain text: a feature to each row, and its weight for each label."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from math import exp
from pathlib import Path
from sys import intern
from typing import Self

FOLDER = Path(__file__).with_name("fitted")
USUAL = 3  # lines that a word must have been seen in
_MOST_PARSED = 8192


class Weights:
    def __init__(self, rows: Iterable[bytes]) -> None:
        self._rows = sorted(rows)  # a dict of text would take twice the memory
        self.of = lru_cache(_MOST_PARSED)(self._parsed)

    @classmethod
    def read(cls, path: Path) -> Self:
        with path.open("rb") as rows:
            return cls(rows)

    @classmethod
    def of_text(cls, text: str) -> Self:
        return cls(text.encode().splitlines())

    def _parsed(self, feature: str) -> tuple[tuple[str, float], ...]:
        """A row is parsed when it is needed, since an evening needs few of them."""
        at = bisect_left(self._rows, head := f"{feature}\t".encode(errors="replace"))
        if at == len(self._rows) or not self._rows[at].startswith(head):
            return ()
        cells = self._rows[at].removeprefix(head).decode().split()
        return tuple(zip(map(intern, cells[::2]), map(float, cells[1::2]), strict=True))

    def scores(self, features: Iterable[str]) -> defaultdict[str, float]:
        scores = defaultdict[str, float](float)
        for feature in sorted(features):  # so that the sums are the same in every run
            for label, weight in self.of(feature):
                scores[label] += weight
        return scores


def chances(scores: Mapping[str, float]) -> dict[str, float]:
    most = max(scores.values())
    odds = {label: exp(score - most) for label, score in scores.items()}
    total = sum(odds.values())
    return {label: share / total for label, share in odds.items()}


@cache
def shipped(name: str) -> Weights:
    return Weights.read(FOLDER / f"{name}.tsv")


@cache
def seen_words() -> tuple[frozenset[str], frozenset[str]]:
    """All the words of the training lines, and those of them that are usual."""
    rows = [row.split("\t") for row in (FOLDER / "words.tsv").read_text("utf-8").splitlines()]
    return frozenset(w for w, _ in rows), frozenset(w for w, n in rows if int(n) >= USUAL)
