"""The unlabelled words after a place's name, and its loot as things."""

import pytest

from models.campaign.desk import Place
from models.prep.describing import described
from models.prep.loot import pieces
from models.refusal import Refusal

ROOM = Place(id=1, name="Cellar", kind="room")


@pytest.mark.parametrize(
    ("words", "facts"),
    [
        ("damp straw, 3 goblins", {"text": "damp straw", "foes": ("3 goblins",)}),
        ("two goblins and an ogre", {"foes": ("two goblins", "an ogre")}),
        ("1d4 hungry goblins playing dice", {"foes": ("1d4 hungry goblins playing dice",)}),
        ("3 goblin statues, a dead ogre", {"text": "3 goblin statues, a dead ogre"}),
        ("a pit trap, a trap door", {"traps": ("a pit trap",), "text": "a trap door"}),
        ("1,200 coins, a ruby worth 50", {"loot": ("1,200 coins", "a ruby worth 50")}),
        ("dimly lit, encounters 2-in-6", {"light": "dim", "encounters": "2 in 6"}),
        ("encounters: hostile, every hour", {"encounters": "dangerous, every 6 turns"}),
    ],
)
def test_words_are_sorted(words, facts):
    assert described(ROOM, words) == ROOM.but(**facts)


def test_odds_that_cannot_be_read_are_refused():
    with pytest.raises(Refusal, match="bad_encounters"):
        described(ROOM, "encounters: 9 in 6")


def test_loot_is_read_as_things():
    line = "a pouch of 30gp, 3 opals (20 coins each), a mortar and pestle and 2d6 silver in a boot"
    assert [piece[1:] for piece in pieces([line])] == [
        ("coins", 30, "", None),
        ("opal", 3, "", 20),
        ("mortar and pestle", 1, "", None),
        ("coins", None, "2d6", None),
    ]
