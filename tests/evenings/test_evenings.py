"""Whole written evenings, overheard with nobody at the keyboard."""

from collections import Counter

import pytest

from tests.evenings.scoring import EVENINGS, overhear, read, score


@pytest.mark.parametrize(
    ("speakers", "at_least", "at_most"),
    [
        (
            True,
            {"right": 94, "hp_right": 22, "xp_right": 38},
            {"wrong_rolls": 17, "wrong_changes": 9},
        ),
        (
            False,
            {"right": 50, "hp_right": 13, "xp_right": 30},
            {"wrong_rolls": 23, "wrong_changes": 9},
        ),
    ],
    ids=["speakers", "one microphone"],
)
def test_the_books_follow_the_evening(speakers, at_least, at_most):
    count = sum((score(e, *overhear(e, speakers)) for e in map(read, EVENINGS)), Counter())
    assert count["rolls"] == 181
    assert {name: count[name] for name in at_least if count[name] < at_least[name]} == {}
    assert {name: count[name] for name in at_most if count[name] > at_most[name]} == {}
