"""Stun is a condition, apart from the debility that is called stunned."""

import pytest


@pytest.fixture(autouse=True)
def _stunned(gm):
    gm.say("Lux takes 4 stun damage")


def test_every_move_but_defy_danger_brings_a_reminder(gm):
    assert (gm["Lux"].conditions, gm["Lux"].debilities) == (["stun"], [])
    assert "must Defy Danger" in gm.say("Lux hacks the Ogre").text
    assert "must Defy Danger" not in gm.say("Lux defies danger with con").text
    assert "must Defy Danger" not in gm.say("Avon spouts lore").text


@pytest.mark.parametrize(
    "line",
    [
        "Lux is no longer stunned",
        "Lux is no longer reeling",
        "unmark Lux reeling",
        "unmark Lux stun",
        "Lux shakes off the stun",
        "Lux's stun wears off",
        "Lux clears her head",
        "cure Lux",
    ],
)
def test_it_ends(gm, line):
    assert "no longer stunned" in gm.say(line).text
    assert gm["Lux"].conditions == []


@pytest.mark.parametrize("line", ["mark Avon reeling", "Avon is reeling"])
def test_reeling_is_another_word_for_it(gm, line):
    gm.say(line)
    assert gm["Avon"].conditions == ["stun"]


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("Lux is no longer stunned", ([], ["stunned"])),
        ("Lux loses the stunned debility", (["stun"], [])),
    ],
)
def test_it_and_the_debility_end_one_at_a_time(gm, line, left):
    gm.say("Lux is stunned", line)
    assert (gm["Lux"].conditions, gm["Lux"].debilities) == left
