"""A target is kept whenever it is named, and a backstab needs no roll."""

import pytest


@pytest.fixture(autouse=True)
def _two_foes(gm):
    gm.say("add monster Imp with 20 hp, d6 damage")


@pytest.mark.parametrize(
    "lines",
    [
        ("Lux spends a hold to hurt the Imp", "strike back"),
        ("Lux spends a hold to get the Imp", "4"),
        ("Lux spends a hold", "strike back at the Imp"),
        ("the Ogre hits Lux for 1", "Lux spends a hold", "4 on the Imp"),
    ],
)
def test_a_target_may_be_named_before_the_option_or_with_it(gm, lines):
    gm.say("Lux defends", "10", *lines)
    gm.finish()
    assert (gm.lost("Imp") > 0, gm.lost("Ogre")) == (True, 0)


@pytest.mark.parametrize(
    "lines",
    [
        ("Tom backstabs the Imp without rolling",),
        ("Tom backstabs the Imp and just deals his damage",),
        ("Tom backstabs the Imp", "no roll"),
    ],
)
def test_a_backstab_may_simply_deal_damage(gm, lines):
    reply = gm.say("add Tom the thief", *lines, "5")
    assert (gm.lost("Imp"), reply.flows, gm["Tom"].xp) == (5, [], 0)


def test_roll_still_rolls_a_backstab(gm):
    assert gm.say("add Tom the thief", "Tom backstabs the Imp", "roll").roll["move"] == "backstab"


def test_other_moves_have_to_be_rolled(gm):
    gm.refused("Lux hacks the Imp without rolling", "has to be rolled")
