import random

import pytest

from lexicon.ranking.weights import Weights
from tests.helpers import ROOT

FITTED = [file for file in ROOT.glob("lexicon/*/fitted/*.tsv") if file.stem != "words"]


@pytest.mark.parametrize("file", FITTED, ids=lambda file: file.stem)
def test_the_shipped_rows_are_in_order_and_can_be_found(file):
    rows, weights = file.read_text("utf-8").splitlines(), Weights.read(file)
    assert rows == sorted(rows)
    for row in (rows[0], rows[-1], *random.Random(1).sample(rows, 2000)):
        feature, cells = row.split("\t")
        assert [label for label, _ in weights.of(feature)] == cells.split()[::2]


@pytest.mark.parametrize("feature", ["", "a", "ax", "axes", "zz", "hit"])
def test_part_of_a_feature_has_no_weights(feature):
    assert Weights.of_text("sword\thit 2\naxe\thit 1.5\n").of(feature) == ()


def test_no_rows_at_all():
    assert Weights.of_text("").of("axe") == ()
