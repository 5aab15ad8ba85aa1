"""Dice against icepool, which works the odds out independently."""

from collections import Counter
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import Die, d

from models.dice import Part, Roll, Throw, parse_dice
from models.refusal import BadThrow, Refusal
from models.rulebook.moves import tier_of
from tests.helpers import GM

ADVANTAGE = Part(label="", edge="advantage")
DISADVANTAGE = Part(label="", edge="disadvantage")


def roll(base, *parts, **fields):
    return Roll(base=base, parts=parts, **fields)


def totals(roll):
    throws = product(*(range(1, sides + 1) for sides in roll.dice.sides))
    return [roll.settle(Throw(faces=faces)).total for faces in throws]


ODDS = {
    "plain": (roll("2d6+1"), 2 @ d(6) + 1),
    "best": (roll("b[2d8]+2"), d(8).highest(2) + 2),
    "worst": (roll("w[2d6]"), d(6).lowest(2)),
    "keep three": (roll("4d4kh3"), d(4).highest(4, 3)),
    "multiplied": (roll("2d10x10"), (2 @ d(10)) * 10),
    "mixed": (roll("d8+2d4-3"), d(8) + 2 @ d(4) - 3),
    "advantage": (roll("2d6", ADVANTAGE), d(6).highest(3, 2)),
    "disadvantage": (roll("2d6-1", DISADVANTAGE), d(6).lowest(3, 2) - 1),
    "no stacking": (roll("2d6", ADVANTAGE, ADVANTAGE), d(6).highest(3, 2)),
    "cancelling": (roll("2d6", ADVANTAGE, ADVANTAGE, DISADVANTAGE), 2 @ d(6)),
    "best with disadvantage": (roll("b[2d8]", DISADVANTAGE), d(8)),
    "bonus dice roll once": (
        roll("d6+2", ADVANTAGE, Part(label="", dice="d4")),
        d(6).highest(2) + 2 + d(4),
    ),
    "floor": (
        roll("d8", Part(label="", dice="-d6"), floor=0),
        (d(8) - d(6)).map(lambda n: max(n, 0)),
    ),
}


@pytest.mark.parametrize(("roll", "oracle"), ODDS.values(), ids=ODDS)
class TestAgainstIcepool:
    def test_the_odds(self, roll, oracle):
        assert Die(totals(roll)).equals(oracle, simplify=True)

    def test_exactly_the_possible_totals_are_taken(self, roll, oracle):
        taken = []
        for total in range(oracle.min_outcome() - 3, oracle.max_outcome() + 4):
            with suppress(BadThrow):
                taken.append(roll.settle(Throw(total=total)).total)
        assert taken == list(oracle.outcomes())


@pytest.mark.parametrize(
    ("edge", "odds"), [(ADVANTAGE, [42, 97, 77]), (DISADVANTAGE, [147, 58, 11])]
)
def test_the_tiers_out_of_216(edge, odds):
    tiers = Counter(map(tier_of, totals(roll("2d6", edge))))
    assert [tiers["miss"], tiers["partial"], tiers["success"]] == odds


def test_squires_own_dice_are_fair():
    with GM(seed=1) as gm:
        faces = Counter(face for _ in range(60) for face in gm.say("roll 100d6").roll["dice"])
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in faces.values())
    assert chi_squared < 20.5  # fair dice exceed this once in a thousand seeds


@st.composite
def terms(draw):
    count, sides = draw(st.integers(1, 20)), draw(st.integers(1, 1000))
    dice, kept = f"{count}d{sides}", draw(st.integers(1, count))
    forms = [dice, f"d{sides}", f"b[{dice}]", f"w[{dice}]", f"{dice}kh{kept}", f"{dice}kl{kept}"]
    return draw(st.sampled_from("+-")) + draw(
        st.sampled_from([*forms, f"{dice}x{kept}", str(sides)])
    )


@given(st.lists(terms(), min_size=1, max_size=5).map("".join))
def test_notation_round_trips(text):
    dice = parse_dice(text)
    assert parse_dice(str(dice)) == dice == parse_dice(text.upper().replace("+", " + "))


@given(st.text("0123456789dbwkhlx%[]+- ", max_size=12))
def test_any_text_is_refused_or_is_dice_within_the_limits(text):
    with suppress(Refusal):
        sides = parse_dice(text).sides
        assert len(sides) <= 100
        assert all(1 <= side <= 1000 for side in sides)
