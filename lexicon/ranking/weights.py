"""The linear models, which are plain text: a feature to each row, and its weight for each label."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache, partial
from io import BytesIO
from math import exp
from pathlib import Path
from sys import intern
from typing import BinaryIO, Self

FOLDER = Path(__file__).with_name("fitted")
USUAL = 3  # lines that a word must have been seen in
_MOST_PARSED = 8192
_PAGE = 1000  # bytes, and the rest of the last row


class Weights:
    """Held as pages of text, since an object for each row would take twice the memory."""

    def __init__(self, rows_in_order: BinaryIO) -> None:
        starts = iter(partial(rows_in_order.read, _PAGE), b"")
        self._pages = [b"\n" + start + rows_in_order.readline() for start in starts] or [b""]
        self.of = lru_cache(_MOST_PARSED)(self._parsed)

    @classmethod
    def read(cls, path: Path) -> Self:
        with path.open("rb") as file:
            return cls(file)

    @classmethod
    def of_text(cls, text: str) -> Self:
        return cls(BytesIO(b"\n".join(sorted(text.encode().splitlines()))))

    def _parsed(self, feature: str) -> tuple[tuple[str, float], ...]:
        """A row is parsed when it is needed, since an evening needs few of them."""
        head = f"\n{feature}\t".encode(errors="replace")
        page = self._pages[bisect(self._pages, head + b"\xff") - 1]
        cells = page.partition(head)[2].partition(b"\n")[0].decode().split()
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
    cells = (FOLDER / "words.tsv").read_text("utf-8").split()
    counts = dict(zip(cells[::2], map(int, cells[1::2]), strict=True))
    return frozenset(counts), frozenset(word for word, n in counts.items() if n >= USUAL)
