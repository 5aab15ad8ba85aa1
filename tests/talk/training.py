"""Fits the weights in lexicon/phrases/cues.tsv to the lines in `examples/`.

Those lines are model-written and model-labelled. With `--check` it writes nothing, and fails if
the shipped weights are not what the lines give.
"""

import sys
from pathlib import Path

from lexicon.reader import Context, Reader
from lexicon.terms.call_classifier import CUES, cues, named_moves, shipped_weights
from lexicon.terms.people import Person
from models.rulebook.loading import load_rulebook
from tests.talk.voices import PARTY, as_heard, lines_in

FEWEST_LINES = 3  # a cue that is rarer says more about one writer than about speech
LEAST_WEIGHT = 0.04
ROUNDING = 0.02  # between machines


def examples():
    """The cues around each name of a move, and whether it was called."""
    reader, context = Reader(load_rulebook("classic")), Context((*map(Person, PARTY),))
    for row in lines_in(Path(__file__).parent / "examples"):
        line = reader.spot(as_heard(row["say"]), context, overheard=True)
        names = list(named_moves(line))
        if row["kind"] == "call":
            ids = {name: {term.value.id for term in line.at(name[0], "move")} for name in names}
            names = [name for name in names if row["move"] in ids[name]]
            names = names if len(names) == 1 else []  # the label does not say which was the call
        yield from ((cues(line, *name), row["kind"] == "call") for name in names)


def fitted():
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.linear_model import LogisticRegression

    found, called = zip(*examples(), strict=True)
    counter = CountVectorizer(analyzer=sorted, min_df=FEWEST_LINES)
    model = LogisticRegression(C=0.5, fit_intercept=False, tol=1e-8, max_iter=2000)
    model.fit(counter.fit_transform(found), called)
    return dict(zip(counter.get_feature_names_out(), model.coef_[0], strict=True))


def is_shipped(weights):
    shipped = shipped_weights()
    heavy = {cue for cue, weight in weights.items() if abs(weight) > LEAST_WEIGHT + ROUNDING}
    return all(abs(weights.get(c, 0) - shipped.get(c, 0)) <= ROUNDING for c in heavy | {*shipped})


def ship(weights):
    rows = [f"{w:+.2f}\t{cue}\n" for cue, w in sorted(weights.items()) if abs(w) >= LEAST_WEIGHT]
    CUES.write_text("".join(["weight\tcue\n", *rows]), "utf-8", newline="\n")


if __name__ == "__main__":
    if "--check" not in sys.argv:
        ship(fitted())
    elif not is_shipped(fitted()):
        sys.exit(f"{CUES.name} is out of date. Run: python -m tests.talk.training")
