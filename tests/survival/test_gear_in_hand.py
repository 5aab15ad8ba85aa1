"""What is worn, wielded, thrown, handed over and stashed."""

import pytest

MISS = "dice 2"


def has_advantage(gm, line):
    asked = gm.say(line).text
    gm.say("cancel")
    return "unarmed foe" in asked


def test_a_foes_gear_gives_its_ac_and_damage(gm):
    gm.say("Lux learns Protector", "add a bandit with a gambeson, a shield and a dagger")
    assert (gm["Bandit"].ac, gm["Bandit"].damage) == (14, "w[2d6]")
    gm.say("the Bandit drops his shield", "the Bandit takes off his gambeson")
    assert (gm["Bandit"].ac, gm["Bandit"].gear) == (10, {"gambeson": 1, "dagger": 1})


def test_an_ac_that_was_given_stands_and_a_mule_wears_nothing(gm):
    gm.say("give the Wolf a gambeson", "give Lux a mule", "give the Mule a gambeson")
    assert (gm["Wolf"].ac, gm["Mule"].ac) == (12, 10)


@pytest.mark.parametrize(
    "both_hands",
    [
        ["Lux attacks the Wolf with the longsword", MISS],
        ["Lux attacks the Wolf with the longsword for 1 damage"],
        ["Lux shoots the Wolf", MISS],
        ["Lux wields the longsword"],
        ["Lux draws her bow"],
    ],
)
@pytest.mark.parametrize(
    "one_hand", [["Lux readies her shield"], ["Lux attacks the Wolf with the dagger", MISS]]
)
def test_two_hands_exclude_a_shield(gm, both_hands, one_hand):
    gm.say("give Lux a backpack, a shield, a longsword, a bow and a dagger", *both_hands)
    assert gm["Lux"].ac == 10
    gm.say(*one_hand)
    assert (gm["Lux"].ac, gm["Lux"].gear["shield"]) == (12, 1)


def test_equipping_a_carried_shield_makes_no_second(gm):
    gm.say("give Lux a shield", "Lux equips her shield", "Lux takes her shield off")
    assert (gm["Lux"].ac, gm["Lux"].weight) == (10, 1)
    gm.say("Lux puts her shield back on")
    assert (gm["Lux"].ac, gm["Lux"].gear) == (12, {"shield": 1})


@pytest.mark.parametrize("weapon", ["dagger", "bow"])
def test_the_weapon_in_hand_is_the_one_that_attacks(gm, weapon):
    gm.say("give Lux a longsword, a bow and a dagger", f"Lux wields the {weapon}")
    assert f"({weapon})" in gm.say("Lux attacks the Wolf").text


def test_a_thrown_weapon_leaves_the_hand_once_however_it_is_rolled(gm):
    gm.say("give Lux 2 javelins", "Lux throws a javelin at the Wolf", MISS, "reroll", MISS)
    assert gm["Lux"].gear == {"javelin": 1}
    gm.say("Lux throws a javelin at the Wolf", "dice 15", "dice 3")
    assert (gm["Lux"].gear, gm.lost("Wolf")) == ({}, 3)
    gm.refused("Lux throws a javelin at the Wolf", "no javelin")
    gm.say("Lux picks up the javelin", "Lux throws a javelin at the Wolf")


@pytest.mark.parametrize(
    ("lines", "exposed"),
    [
        ([], False),
        (["give the Bandit a bow"], True),
        (["give the Bandit a gambeson"], True),
        (["give the Bandit a bow and a dagger"], False),
        (["give the Bandit a shield"], False),
        (["give the Bandit a rusty mace"], False),
        (["give the Bandit a dagger", "the Bandit drops his dagger"], True),
        (["give the Bandit a dagger", "the Bandit stows his dagger"], True),
        (["give the Bandit a dagger", "the Bandit is disarmed"], True),
        (["give the Bandit a bow and a shield", "the Bandit shoots Lux", MISS], True),
    ],
)
def test_advantage_against_a_foe_with_nothing_to_parry_with(gm, lines, exposed):
    gm.say("add a bandit", *lines)
    assert has_advantage(gm, "Lux attacks the Bandit") == exposed
    assert not has_advantage(gm, "Lux shoots the Bandit")


@pytest.mark.parametrize(
    "line",
    [
        "Lux gives Avon the torch",
        "Lux hands the lit torch to Avon",
        "Avon takes the torch from Lux",
        "give Avon the burning torch",
    ],
)
def test_the_lit_torch_is_handed_over_and_the_spares_are_not(gm, line):
    gm.say("give Lux 3 torches", "Lux lights a torch", line)
    assert (gm["Lux"].gear, gm["Avon"].gear) == ({"torch": 2}, {"torch": 1})
    assert "Avon: the torch has burned out" in gm.say("an hour passes").text


def test_an_unlit_torch_is_handed_over_like_anything_else(gm):
    gm.say("give Lux a torch")
    gm.refused("Lux gives Avon the lit torch", "burning")
    gm.say("Lux gives Avon the torch")
    assert gm["Avon"].gear == {"torch": 1}


def test_the_flame_goes_where_its_lamp_goes(gm):
    gm.say("we enter the dungeon", "give Lux a lamp and an oil flask", "Lux lights the lamp")
    gm.say("Lux gives Avon the lamp")
    assert (gm["Lux"].gear, gm.snapshot()["light"]) == ({}, "dim")
    gm.say("Avon drops the lamp")
    assert gm.snapshot()["light"] == "darkness"


@pytest.mark.parametrize("line", ["Lux uses a ration on Avon", "Lux feeds Avon"])
def test_a_meal_for_a_friend_feeds_the_friend(gm, line):
    gm.say("give Lux a ration", "set Avon rations to 0", line, "a day passes")
    assert (gm["Lux"].exhaustion, gm["Avon"].exhaustion) == (1, 0)


def test_each_patient_takes_a_dose(gm):
    gm.say("Lux learns Healer", "give Lux healing herbs", "Lux uses herbs on Lux and Avon")
    assert (gm["Lux"].gear, gm["Avon"].conditions) == ({"healing herbs": 2}, ["herbs"])


def test_named_stashes(gm):
    gm.say("give Lux 3 ropes and a torch", "we make a stash called Old Oak", "Lux stashes 2 ropes")
    gm.say("Lux takes a rope from the stash", "we make a stash called Dry Well")
    gm.say("Lux puts a torch in the stash", "Lux stashes a rope in Old Oak")
    gm.say("Avon takes a rope from the stash")
    held = [gm[name].gear for name in ("Avon", "Old Oak", "Dry Well")]
    assert held == [{"rope": 1}, {"rope": 1}, {"torch": 1}]


@pytest.mark.parametrize("death", ["Lux takes 30 damage", "set Lux exhaustion to 6"])
def test_the_dead_gain_no_hp(gm, death):
    gm.say(death, "give Lux the artifact Red Crown, +1 str")
    for line in ("set Lux hp to 1", "Lux heals 2", "Lux recovers 1 con"):
        gm.refused(line, "revive Lux")
    assert (gm["Lux"].status, gm["Lux"].hp) == ("dead", 0)


def test_set_still_revives_where_it_mends_the_cause(gm):
    gm.say("Lux takes 30 damage", "set Lux hp to 2 and con to 1")
    gm.say("Avon dies", "set Avon hp to 2")
    assert {(gm[name].status, gm[name].hp) for name in ("Lux", "Avon")} == {("up", 2)}


def test_a_made_up_weapon_is_picked_up_as_it_was_thrown(gm):
    gm.say("give Lux a bone knife (melee, +1 damage)", "Lux throws the bone knife at the Wolf")
    gm.say("dice 2 2", "Lux retrieves her bone knife")
    assert "d6+1" in gm.say("Lux attacks the Wolf", "dice 15").text


@pytest.mark.parametrize("verb", ["draws", "gets out"])
def test_drawing_takes_the_turns_movement(gm, verb):
    gm.say("give Lux a dagger", "we ambush the Wolf")
    assert "already" not in gm.say(f"Lux {verb} her dagger").text
    assert "already" in gm.say("Lux moves").text
