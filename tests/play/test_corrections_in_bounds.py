"""What a correction puts back fits the sheet as it is now."""

import pytest

from tests.helpers import GM


@pytest.mark.parametrize(
    ("correction", "hp"),
    [("no, that was Brianne", 18), ("forget that", 18), ("no, it was 3 damage", 15)],
)
def test_hp_comes_back_only_as_far_as_the_new_maximum(gm, correction, hp):
    gm.say("Lux takes 10 damage", "set Lux max hp to 18", correction)
    assert (gm["Lux"].hp, gm["Lux"].max_hp) == (hp, 18)


def test_striking_an_overheard_hit_respects_the_maximum(gm):
    gm.overhear("Lux takes 10 damage")
    gm.say("set Lux max hp to 18", "strike 1")
    assert gm["Lux"].hp == 18


def test_forgetting_a_wound_gives_the_dead_no_hp():
    with GM("survival") as gm:
        gm.say("add Lux with str 3 dex 2 con 3", "Lux takes 6 damage", "Lux is dead", "forget that")
        assert (gm["Lux"].hp, gm["Lux"].status) == (0, "dead")


def test_a_bonus_against_a_foe_that_has_left_does_not_come_back(gm):
    gm.say("Lux takes +1 forward against the Ogre", "Lux hacks the Ogre", "three and two")
    gm.say("remove the Ogre", "forget that")
    assert "forward" not in gm.say("show Lux").text


@pytest.mark.parametrize("who", ["Lux", "Ogre"])
def test_only_setting_hp_revives(gm, who):
    gm.say(f"{who} is dead", f"set {who} max hp to 30")
    assert (gm[who].hp, gm[who].status) == (0, "dead")
    gm.say(f"set {who} hp to 4")
    assert (gm[who].hp, gm[who].status) == (4, "up")
