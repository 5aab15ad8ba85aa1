"""Damage, armor, healing and debilities."""

import pytest

from tests.helpers import seated


@pytest.mark.parametrize(
    ("line", "lost"),
    [
        ("Lux takes 7 damage", 4),
        ("Lux takes 2 damage", 0),
        ("Lux takes 7 damage, 2 piercing", 6),
        ("Lux takes 7 damage, 5 piercing", 7),
        ("Lux takes 7 damage ignoring armor", 7),
        ("Lux loses 7 hp", 7),
        ("Lux takes 8 damage, halved", 2),
        ("Lux takes 7 stun damage", 0),
    ],
)
def test_damage_against_three_armor(gm, line, lost):
    gm.say("give Lux chainmail, scale mail and a shield")
    assert gm["Lux"].armor == 3
    gm.say(line)
    assert gm.lost("Lux") == lost


def test_a_wound_explains_itself(unlimited):
    reply = unlimited.say("give Lux scale mail", "Lux takes 7 damage")
    assert reply.text.startswith("Lux")
    assert "7 damage - 2 armor = 5; HP 21 -> 16" in reply.text


@pytest.mark.parametrize(("afterwards", "lost"), [("that ignores armor", 7), ("one piercing", 6)])
def test_a_tag_said_afterwards_amends_the_hit(gm, afterwards, lost):
    gm.say("give Lux scale mail", "Lux takes 7 damage", afterwards)
    assert gm.lost("Lux") == lost
    gm.refused(afterwards, "already")


def test_cover_stands_in_for_worse_armor_and_a_shield_adds_to_it(gm):
    for line, armor in [
        ("Lux has partial cover", 1),
        ("give Lux chainmail", 1),
        ("Lux has major cover", 2),
        ("give Lux a shield", 3),
        ("Lux leaves cover", 2),
    ]:
        gm.say(line)
        assert gm["Lux"].armor == armor, line


def test_cover_named_with_a_hit_is_for_that_hit_alone(gm):
    gm.say("Avon takes 5 damage behind major cover")
    assert (gm.lost("Avon"), gm["Avon"].armor) == (3, 0)


def test_hazards_have_their_dice(gm):
    for hazard, die in {"bruises": "d4", "blood": "d6", "bones": "d8", "lethal": "d10"}.items():
        assert gm.say(f"Lux takes damage, {hazard}").question["dice"] == die
        gm.say("dice 3")
    assert gm.lost("Lux") == 12


@pytest.mark.parametrize(("dice", "lost"), [("b[2d8]+2", 9), ("w[2d8]+2", 5), ("2d8", 10)])
def test_damage_dice(gm, dice, lost):
    gm.say(f"Lux takes {dice} damage", "dice 3 7")
    assert gm.lost("Lux") == lost


def test_a_mob_rolls_its_best_attack_with_its_tags_and_one_more_for_each_other(gm):
    gm.say("give Lux plate", "add monster Wight with 9 hp, 0 armor, d10 damage ignores armor")
    gm.say("add 2 monsters Rat with 3 hp, 0 armor, d4 damage")
    assert gm.say("two Rats and the Wight attack Lux").question["dice"] == "d10+2"
    gm.say("dice 4")
    assert gm.lost("Lux") == 6


def test_the_best_attack_is_by_average_and_not_by_die(gm):
    gm.say("add monster Wight with 9 hp, 0 armor, d12 damage")
    assert gm.say("the Wight and the Ogre attack Lux").question["dice"] == "d8+6"


def test_a_monster_dies_at_zero_and_takes_no_last_breath(gm):
    assert gm.say("the Ogre takes 30 damage").flows == []
    assert (gm["Ogre"].hp, gm["Ogre"].status) == (0, "dead")
    gm.refused("the Ogre attacks Lux", "dead")


@pytest.mark.parametrize(
    ("lines", "lost"),
    [
        (["Lux heals 4"], 8),
        (["Lux heals 40"], 0),
        (["Lux heals fully"], 0),
        (["Avon heals Lux for d8", "dice 5"], 7),
        (["give Lux a healing potion", "Lux drinks a healing potion"], 2),
        (["give Avon bandages", "Avon uses bandages on Lux"], 8),
        (["give Avon poultices", "Avon uses a poultice on Lux"], 5),
    ],
)
def test_healing(gm, lines, lost):
    gm.say("Lux takes 12 damage", *lines)
    assert gm.lost("Lux") == lost


def test_the_dead_are_revived_and_not_healed(gm):
    gm.say("Avon is dead")
    gm.refused("Avon heals 4", "revive")
    gm.say("revive Avon")
    assert (gm["Avon"].hp, gm["Avon"].status) == (1, "up")


DEBILITIES = {
    "weak": "str",
    "shaky": "dex",
    "sick": "con",
    "stunned": "int",
    "confused": "wis",
    "scarred": "cha",
}


@pytest.mark.parametrize(("debility", "stat"), DEBILITIES.items())
def test_a_debility_hinders_rolls_of_its_stat_and_nothing_else(gm, debility, stat):
    before, call = gm.sheets["Lux"], f"Lux defies danger with {stat}"
    gm.say(f"Lux is {debility}", f"Lux is {debility}")
    assert gm.sheets["Lux"] == before | {"debilities": [debility]}
    modifier = before["stats"][stat]
    faces, natural = {"unlimited": ("6 5 3", 8), "classic": ("5 3", 7)}[gm.game]
    assert gm.say(call, f"dice {faces}").roll["total"] == natural + modifier
    other = "wis" if stat == "int" else "int"
    assert gm.say(f"Lux defies danger with {other}", "dice 5 3").roll["total"] == 8
    gm.say(f"Lux is no longer {debility}")
    assert gm.say(call, "dice 5 3").roll["total"] == 8 + modifier


def test_curing_a_debility_that_is_not_there(gm):
    gm.say("Lux is weak")
    gm.refused("Lux is no longer shaky", "weak")


@pytest.mark.parametrize("name", ["Wat", "Lux"])
def test_heal_and_a_name_is_no_spell(name):
    gm = seated("classic")
    gm.say("add hireling Wat with loyalty 2", f"{name} takes 3 damage")
    gm.refused(f"heal {name}", f"heal {name} for 4")
    gm.say(f"heal {name} for 2")
    assert gm.lost(name) == 1
