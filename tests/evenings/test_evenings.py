"""Whole written evenings, overheard with nobody at the keyboard."""

from collections import Counter

import pytest

from tests.evenings.scoring import EVENINGS, overhear, read, score


@pytest.mark.parametrize(
    ("speakers", "at_least", "at_most"),
    [
        (
            True,
            {"right": 38, "hp_right": 9, "xp_right": 7},
            {"wrong_rolls": 4, "wrong_changes": 1},
        ),
        (
            False,
            {"right": 24, "hp_right": 6, "xp_right": 5},
            {"wrong_rolls": 4, "wrong_changes": 2},
        ),
    ],
    ids=["speakers", "one microphone"],
)
def test_the_books_follow_the_evening(speakers, at_least, at_most):
    count = sum((score(e, *overhear(e, speakers)) for e in map(read, EVENINGS)), Counter())
    assert count["rolls"] == 56
    assert {name: count[name] for name in at_least if count[name] < at_least[name]} == {}
    assert {name: count[name] for name in at_most if count[name] > at_most[name]} == {}
