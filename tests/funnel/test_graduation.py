"""A villager who survives takes a playbook."""

import pytest

from tests.helpers import GM

# Base HP, base Load and damage.
PLAYBOOKS = {
    "barbarian": (24, 10, "d6+2"),
    "bard": (16, 9, "d6"),
    "cleric": (16, 9, "d6"),
    "druid": (16, 7, "d6"),
    "fighter": (20, 12, "d6+2"),
    "paladin": (20, 12, "d6+2"),
    "ranger": (18, 10, "d6+1"),
    "thief": (16, 9, "d6+1"),
    "wizard": (12, 7, "d6-1"),
}


@pytest.fixture
def village():
    with GM() as gm:
        gm.say("add Tam the villager with str 13 dex 18 con 13 int 16 wis 5 cha 8")
        gm.say("Tam learns Hearty", "give Tam a spear", "set Tam xp to 6")
        yield gm


def graduate(gm, *answers):
    gm.say("Tam graduates", *answers)
    for _ in range(20):
        if gm.last.question:
            gm.say("random")
    assert not gm.last.flows
    return gm["Tam"]


@pytest.mark.parametrize("playbook", PLAYBOOKS)
def test_the_numbers_are_worked_out_after_the_modifier_rises(village, playbook):
    hp, load, damage = PLAYBOOKS[playbook]
    tam = graduate(village, playbook, "con")
    assert (tam.playbook, tam.level, tam.xp) == (playbook, 1, 1)
    assert (tam.max_hp, tam.load, tam.damage) == (hp + 2, load + 1, damage)
    assert tam.background
    assert tam.drive


def test_modifiers_gear_and_moves_stay_and_scores_go(village):
    tam = graduate(village, "fighter", "wis")
    assert tam.stats == {"str": 1, "dex": 3, "con": 1, "int": 2, "wis": -1, "cha": -1}
    assert (tam.scores, tam.gear) == ({}, {"spear": 1})
    assert {"know_your_stuff", "hearty", "armored", "fighting_style"} < set(tam.moves)


def test_wounds_carry_over(village):
    village.say("Tam takes 3 damage")
    assert graduate(village, "fighter", "str").hp == 21 - 3


def test_a_modifier_cannot_rise_above_two(village):
    village.say("Tam graduates", "fighter")
    village.refused("int")


def test_it_takes_five_xp(village):
    village.say("set Tam xp to 4")
    village.refused("Tam graduates", "5 XP", "1 short")


def test_only_a_living_villager_graduates(village):
    village.say("add Lux the fighter", "set Lux xp to 6", "Tam takes 9 damage")
    village.refused("Lux graduates")
    village.refused("Tam graduates")


def test_a_villager_who_levels_up_graduates(village):
    assert "graduation" in village.say("Tam levels up").flows


def test_back_takes_another_playbook(village):
    assert graduate(village, "wizard", "back", "thief").playbook == "thief"


def test_cancelling_leaves_the_villager_as_they_were(village):
    before = village.sheets
    village.say("Tam graduates", "wizard", "con", "random", "cancel")
    assert village.sheets == before


def test_a_graduate_gets_a_last_breath(village):
    graduate(village, "wizard")
    assert "last_breath" in village.say("Tam takes 30 damage").flows
