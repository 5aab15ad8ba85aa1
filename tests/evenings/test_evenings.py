"""Whole written evenings, overheard with nobody at the keyboard."""

from collections import Counter

import pytest

from tests.evenings.scoring import EVENINGS, overhear, read, score


@pytest.mark.parametrize(
    ("speakers", "at_least", "at_most"),
    [
        (
            True,
            {"right": 89, "hp_right": 20, "xp_right": 37},
            {"wrong_rolls": 14, "wrong_changes": 8},
        ),
        (
            False,
            {"right": 48, "hp_right": 4, "xp_right": 29},
            {"wrong_rolls": 15, "wrong_changes": 6},
        ),
    ],
    ids=["speakers", "one microphone"],
)
def test_the_books_follow_the_evening(speakers, at_least, at_most):
    count = sum((score(e, *overhear(e, speakers)) for e in map(read, EVENINGS)), Counter())
    assert count["rolls"] == 181
    assert {name: count[name] for name in at_least if count[name] < at_least[name]} == {}
    assert {name: count[name] for name in at_most if count[name] > at_most[name]} == {}
