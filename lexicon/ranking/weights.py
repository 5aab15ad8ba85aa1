"""The linear models, which are plain text: a feature to each row, and its weight for each label."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from math import exp
from pathlib import Path

FOLDER = Path(__file__).with_name("fitted")
USUAL = 3  # lines that a word must have been seen in


class Weights:
    def __init__(self, text: str) -> None:
        self._rows = dict(row.split("\t") for row in text.splitlines())
        self._parsed: dict[str, list[tuple[str, float]]] = {}

    def of(self, feature: str) -> list[tuple[str, float]]:
        """A row is parsed when it is first needed, since an evening needs few of them."""
        if (parsed := self._parsed.get(feature)) is None:
            if feature not in self._rows:
                return []
            cells = self._rows[feature].split()
            parsed = self._parsed[feature] = [
                *zip(cells[::2], map(float, cells[1::2]), strict=True)
            ]
        return parsed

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
    return Weights((FOLDER / f"{name}.tsv").read_text("utf-8"))


@cache
def seen_words() -> tuple[frozenset[str], frozenset[str]]:
    """All the words of the training lines, and those of them that are usual."""
    rows = [row.split("\t") for row in (FOLDER / "words.tsv").read_text("utf-8").splitlines()]
    return frozenset(w for w, _ in rows), frozenset(w for w, n in rows if int(n) >= USUAL)
