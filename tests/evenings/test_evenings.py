"""Whole written evenings, overheard with nobody at the keyboard."""

from collections import Counter

import pytest

from tests.evenings.scoring import EVENINGS, overhear, read, score


@pytest.mark.parametrize(
    ("speakers", "at_least", "at_most"),
    [
        (
            True,
            {"right": 40, "hp_right": 10, "xp_right": 8},
            {"wrong_rolls": 3, "wrong_changes": 3},
        ),
        (
            False,
            {"right": 26, "hp_right": 7, "xp_right": 6},
            {"wrong_rolls": 8, "wrong_changes": 4},
        ),
    ],
    ids=["speakers", "one microphone"],
)
def test_the_books_follow_the_evening(speakers, at_least, at_most):
    count = sum((score(e, *overhear(e, speakers)) for e in map(read, EVENINGS)), Counter())
    assert count["rolls"] == 56
    assert {name: count[name] for name in at_least if count[name] < at_least[name]} == {}
    assert {name: count[name] for name in at_most if count[name] > at_most[name]} == {}
