"""Fits the weights in trail/fitted/ to the evenings in `evenings/`.

With `--check` it writes nothing, and fails if the shipped weights are not what the evenings give.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
from scipy.optimize import minimize
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from lexicon.spotter import Spotter
from lexicon.trail import features
from lexicon.trail.opinion import ANY, FOLDER, rolled_moves
from lexicon.training import transcripts
from lexicon.training.shipping import Shipping
from lexicon.training.transcripts import Example
from models.rulebook.book import Rulebook
from models.rulebook.loading import load_rulebook

FEWEST = 12  # each number is heard twice, so this is six of them
SHIPPING = Shipping(FOLDER, least=0.04, digits=2, rounding=0.05)
STIFFNESS = 6.0

Choice = tuple[dict[str, set[str]], str]  # the candidates' features, and the right candidate


def examples(files: Sequence[Path], book: Rulebook) -> Iterator[Example]:
    """Each evening is heard with and without punctuation, and with and without speakers."""
    spotter, chance = Spotter(book), Random(0)
    for nth, file in enumerate(files):
        transcript = transcripts.read(file, spotter)
        for bare in (False, True):
            talk = list(transcripts.utterances(transcript, spotter, bare=bare))
            yield from transcripts.examples(transcript, talk, chance, speakers=bare == nth % 2)


def of_moves(found: Sequence[Example], book: Rulebook) -> Iterator[Choice]:
    for trail, _, label, party in found:
        if label.kind == "roll" and label.move in (stats := rolled_moves(book, party)):
            yield features.of_moves(trail, stats, party), label.move


def of_people(found: Sequence[Example], book: Rulebook) -> Iterator[Choice]:
    for trail, _, label, party in found:
        if any(one.name == label.who for one in party):
            stat = rolled_moves(book, party).get(label.move, "any") if label.move else ""
            yield features.of_people(trail, party, label.move or label.kind, stat), label.who


def for_kinds(found: Sequence[Example]) -> str:
    counter = CountVectorizer(analyzer=sorted, min_df=FEWEST)
    rows = counter.fit_transform([features.of_number(one.trail, one.at) for one in found])
    model = LogisticRegression(C=1 / STIFFNESS, fit_intercept=False, max_iter=500, tol=1e-5)
    model.fit(rows, [one.label.kind for one in found])
    return SHIPPING.as_text(counter.get_feature_names_out(), model.classes_, model.coef_.T)


def for_candidates(choices: Sequence[Choice]) -> str:
    """A conditional logit, which scikit-learn lacks: one weight a feature, for every candidate."""
    counter = CountVectorizer(analyzer=sorted, min_df=FEWEST)
    rows = counter.fit_transform([found for each, _ in choices for found in each.values()])
    right = np.array([key == chosen for each, chosen in choices for key in each])
    sizes = [len(each) for each, _ in choices]
    starts = np.cumsum([0, *sizes[:-1]])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(rows @ weights)
        shares = odds / np.repeat(np.add.reduceat(odds, starts), sizes)
        cost = STIFFNESS * weights @ weights / 2 - np.log(shares[right]).sum()
        return cost, STIFFNESS * weights + rows.T @ (shares - right)

    best = minimize(loss, np.zeros(rows.shape[1]), jac=True, method="L-BFGS-B").x
    return SHIPPING.as_text(counter.get_feature_names_out(), [ANY], best[:, None])


def fitted(files: Sequence[Path]) -> dict[str, str]:
    book = load_rulebook("classic")
    found = list(examples(files, book))
    return {
        "numbers": for_kinds(found),
        "moves": for_candidates(list(of_moves(found, book))),
        "people": for_candidates(list(of_people(found, book))),
    }


if __name__ == "__main__":
    SHIPPING.ship(fitted(transcripts.FILES), "trail")
