"""Fits the ranker's weights, in ranking/fitted/, to the lines in `typed/`.

With `--check` it writes nothing, and fails if the shipped weights are not what the lines give.
With `--held-out` it fits all voices but a few, and reports on those.
"""

import re
import sys
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from typing import Any

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from lexicon.ranking import features
from lexicon.ranking.meanings import Meaning, meanings
from lexicon.ranking.weights import FOLDER, USUAL, Weights
from lexicon.text.tokens import words_of
from lexicon.training.examples import Example, Filler, Template, templates
from lexicon.training.shipping import Shipping

FILLINGS = 2  # of each line
COMMON = 60  # lines
SHARPNESS = 6.0  # turns a margin into the logarithm of odds, as measured on held-out voices
SHIPPING = Shipping(FOLDER, least=0.2, digits=1, rounding=0.15)
CARELESS = ("chat", "shorthand")  # voices whose slips must not pass for words
HELD_OUT = ("pub", "novelist", "chat")


def word_counts(lines: Sequence[Template]) -> Counter[str]:
    careful = (line for line in lines if line.voice not in CARELESS)
    return Counter(w for line in careful for w in {*words_of(re.sub(r"\{\w+\}", ",", line.text))})


def every_meaning() -> dict[str, Meaning]:
    """With the slots that it has in either engine."""
    first, second = meanings("dungeon_world"), meanings("survival")
    return {id: Meaning(id, [*first[id].plain, *second[id].plain]) for id in first}


def of_roles(examples: Sequence[Example], usual: Container[str]) -> Iterator[tuple[set[str], str]]:
    known = every_meaning()
    for example in examples:
        meaning = known[example.template.meaning]
        for at, role in example.roles(meaning):
            yield features.of_piece(example.line, example.marks, at, meaning.id, usual), role


def as_text(model: Any, rows: Sequence[tuple[set[str], str]], fewest: int, scale: float) -> str:
    counter = CountVectorizer(analyzer=sorted, min_df=fewest)
    model.fit(counter.fit_transform([found for found, _ in rows]), [label for _, label in rows])
    return SHIPPING.as_text(counter.get_feature_names_out(), model.classes_, model.coef_.T * scale)


def fitted(lines: Sequence[Template]) -> dict[str, str]:
    filler, counts = Filler(), word_counts(lines)
    examples = [filler.filled(line, turn) for line in lines for turn in range(FILLINGS)]
    wholes = [(features.of_line(e.line, e.marks), e.template.meaning) for e in examples if e.marks]
    # Seen again with all but the commonest words hidden, roles are learned from the grammar too.
    vocabularies = ({w for w, count in counts.items() if count >= n} for n in (USUAL, COMMON))
    pieces = [piece for usual in vocabularies for piece in of_roles(examples, usual)]
    by_meaning = LinearSVC(C=0.05, fit_intercept=False, random_state=0, dual=True)
    by_role = LogisticRegression(C=0.5, fit_intercept=False, max_iter=500, tol=1e-5)
    return {
        "meanings": as_text(by_meaning, wholes, FILLINGS, SHARPNESS),
        "roles": as_text(by_role, pieces, 2 * FILLINGS + 1, 1),
        "words": "".join(f"{word}\t{count}\n" for word, count in sorted(counts.items())),
    }


def report_held_out() -> None:
    lines, filler = list(templates()), Filler()
    weights = Weights.of_text(
        fitted([line for line in lines if line.voice not in HELD_OUT])["meanings"]
    )
    for voice in HELD_OUT:
        places = []
        for example in (filler.filled(line, 0) for line in lines if line.voice == voice):
            scores = weights.scores(features.of_line(example.line, example.marks))
            places.append(
                sum(score > scores[example.template.meaning] for score in [*scores.values()])
            )
        first, three = (sum(place < most for place in places) / len(places) for most in (1, 3))
        print(f"{voice}: first guess {first:.1%}, among the first three {three:.1%}")


if __name__ == "__main__":
    if "--held-out" in sys.argv:
        report_held_out()
    else:
        SHIPPING.ship(fitted(list(templates())), "ranker")
