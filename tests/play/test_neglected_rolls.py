"""Rolls that nobody answers stop cluttering the replies."""

import pytest

from tests.helpers import seated

OTHER = ("give Lux 1 coin", "give Lux 2 coins", "give Lux 3 coins")


@pytest.fixture
def left(gm):
    gm.say("Avon discerns realities", "8", "Avon spouts lore", "Brianne defies danger with dex")
    assert "Spout Lore, roll" in gm.say(*OTHER[:2]).text
    assert "Not rolled: Brianne's Defy Danger and Avon's Spout Lore" in gm.say(OTHER[2]).text
    return gm


def test_they_are_named_once_and_then_left_out_with_their_offers(left):
    text = left.say("give Lux 4 coins", "Lux defies danger with str").text
    assert not [word for word in ("Avon", "Brianne", "answers") if word in text]


def test_they_can_still_be_seen_and_answered(left):
    assert "Spout Lore, roll" in left.say("scene").text
    assert left.say("Avon got a 10").roll["move"] == "spout_lore"


def test_the_hint_drops_them(left):
    assert not left.say("cancel the rolls").flows


def test_the_end_of_the_session_drops_them(left):
    reply = left.say("end of session", "none", "none")
    assert "Dropped: Avon's Spout Lore" in reply.text
    assert not reply.flows


def test_a_crowd_that_rolls_in_turn_is_shown_to_the_last(gm):
    gm.say("roll 6 villagers" if gm.game == "unlimited" else "add Omar the bard")
    reply = gm.say("everyone defies danger with dex")
    while reply.question:
        assert reply.question["text"] in reply.text
        reply = gm.say("8")


def test_a_roll_that_a_procedure_needs_stays():
    with seated() as gm:
        assert "Last Breath" in gm.say("Avon takes 30 damage", *OTHER, *OTHER).text
