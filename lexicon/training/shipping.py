"""Writing fitted weights as text, and checking that the shipped ones are what the data gives."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from lexicon.ranking.weights import Weights
from models.value import Value


class Shipping(Value):
    folder: Path
    least: float  # a lighter weight is left out
    digits: int
    rounding: float  # between machines

    def as_text(self, features: Sequence[str], labels: Sequence[str], weights: Any) -> str:
        """`weights` is an array with a row for each feature."""
        text = []
        for feature, row in zip(features, weights, strict=True):
            heavy = (abs(row) >= self.least).nonzero()[0]
            cells = " ".join(f"{labels[at]} {row[at]:.{self.digits}f}" for at in heavy)
            text += [f"{feature}\t{cells}\n"] * bool(cells)
        return "".join(text)

    def ship(self, texts: Mapping[str, str], trainer: str) -> None:
        """With `--check` it writes nothing, and exits if a file is stale."""
        for name, text in texts.items():
            path = self.folder / f"{name}.tsv"
            if "--check" not in sys.argv:
                path.write_text(text, "utf-8", newline="\n")
            elif not self._is_alike(path.read_text("utf-8"), text):
                sys.exit(f"{path.name} is stale. Run: python -m lexicon.training.{trainer}")

    def _is_alike(self, kept: str, text: str) -> bool:
        if kept == text or " " not in text:  # a list of counts has no labels, and no rounding
            return kept == text
        old, new = Weights.of_text(kept), Weights.of_text(text)
        for feature in {row.partition("\t")[0] for row in (kept + text).splitlines()}:
            was, now = dict(old.of(feature)), dict(new.of(feature))
            for label in was.keys() | now.keys():
                slack = self.rounding + (0 if label in was and label in now else self.least)
                if abs(was.get(label, 0) - now.get(label, 0)) > slack:
                    return False
        return True
