"""Kinds of line that a GM typed in a first crawl, knowing only the README."""

import pytest


@pytest.mark.parametrize(
    "line", ["they break camp and head back to the village", "they bed down until dawn"]
)
def test_camp_is_not_made_again_unasked(gm, line):
    gm.say("we make camp")
    assert "making camp" not in gm.table.say(line).text


def test_a_foe_that_hits_for_five_does_not_take_five(gm):
    gm.say("add monster Ogre with 16 hp, ac 12", "the Ogre hits for 5")
    assert gm.lost("Ogre") == 0


def test_what_a_forager_finds_answers_the_open_roll(gm):
    gm.say("we are in the wilds", "give Lux a bag", "Lux forages", "1")
    assert gm.last.question["dice"] == "d6"
    assert gm.say("she finds three").question is None
    assert "+3 green rations" in gm.last.text


def test_money_that_is_paid_in_is_not_answered_with_a_list(gm):
    gm.say("give everyone 20 coins")
    reply = gm.table.say("everybody chips in 10 silver for a party fund")
    assert "In all" not in reply.text
