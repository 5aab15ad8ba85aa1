"""Fits the call classifier's weights, in phrases/cues.tsv, to the lines in `overheard/`.

Those lines are model-written and model-labelled. With `--check` it writes nothing, and fails if
the shipped weights are not what the lines give.
"""

import json
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from lexicon.reader import Context, Reader
from lexicon.terms.call_classifier import CUES, cues, named_moves, shipped_weights
from lexicon.terms.people import Person
from models.rulebook.loading import load_rulebook

PARTY = ("Lux", "Avon", "Brianne", "Omar", "Rath")
FEWEST_LINES = 3  # a cue that is rarer says more about one writer than about speech
LEAST_WEIGHT = 0.04
ROUNDING = 0.02  # between machines


def as_heard(text: str) -> str:
    """As a recogniser delivers it: no capitals and no punctuation."""
    text = text.lower().replace("’", "'").replace("&", " and ").replace("+", " plus ")
    text = re.sub(r"(?<=\d)[-–](?=\d)", " to ", text)
    return " ".join(re.findall(r"[a-z0-9]+(?:'[a-z]+)*", text))


def examples() -> Iterator[tuple[set[str], bool]]:
    """The cues around each name of a move, and whether it was called."""
    reader, context = Reader(load_rulebook("classic")), Context((*map(Person, PARTY),))
    files = sorted(Path(__file__).with_name("overheard").glob("*.jsonl"))
    for row in (json.loads(row) for file in files for row in file.read_text("utf-8").splitlines()):
        line = reader.spot(as_heard(row["say"]), context, overheard=True)
        names = list(named_moves(line))
        if row["kind"] == "call":
            ids = {name: {term.value.id for term in line.at(name[0], "move")} for name in names}
            names = [name for name in names if row["move"] in ids[name]]
            names = names if len(names) == 1 else []  # the label does not say which was the call
        yield from ((cues(line, *name), row["kind"] == "call") for name in names)


def fitted() -> dict[str, float]:
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.linear_model import LogisticRegression

    found, called = zip(*examples(), strict=True)
    counter = CountVectorizer(analyzer=sorted, min_df=FEWEST_LINES)
    model = LogisticRegression(C=0.5, fit_intercept=False, tol=1e-8, max_iter=2000)
    model.fit(counter.fit_transform(found), called)
    return dict(zip(counter.get_feature_names_out(), model.coef_[0], strict=True))


def is_shipped(weights: Mapping[str, float]) -> bool:
    shipped = shipped_weights()
    heavy = {cue for cue, weight in weights.items() if abs(weight) > LEAST_WEIGHT + ROUNDING}
    return all(abs(weights.get(c, 0) - shipped.get(c, 0)) <= ROUNDING for c in heavy | {*shipped})


def ship(weights: Mapping[str, float]) -> None:
    rows = [f"{w:+.2f}\t{cue}\n" for cue, w in sorted(weights.items()) if abs(w) >= LEAST_WEIGHT]
    CUES.write_text("".join(["weight\tcue\n", *rows]), "utf-8", newline="\n")


if __name__ == "__main__":
    if "--check" not in sys.argv:
        ship(fitted())
    elif not is_shipped(fitted()):
        sys.exit(f"{CUES.name} is out of date. Run: python -m lexicon.training.calls")
