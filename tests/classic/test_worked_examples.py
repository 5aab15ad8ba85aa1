"""The examples of the original rules, retold. Each thing that the GM does is one line."""

import pytest

from tests.helpers import GM, seated


@pytest.fixture
def gm():
    with seated("classic") as gm:
        yield gm


def test_one_and_four_at_plus_one_is_six(gm):
    gm.say("set Lux str to 13")
    roll = gm.say("Lux defies danger with str", "one and four").roll
    assert (roll["total"], roll["tier"], gm["Lux"].xp) == (6, "miss", 1)


def test_an_orkaster_and_three_goblins_attack_together(gm):
    gm.say("give Lux plate", "add a goblin orkaster", "add 3 goblins")
    reply = gm.say("the goblin orkaster and the goblins attack Lux")
    assert reply.question["dice"] == "d10+4"
    gm.say("nine")
    assert gm.lost("Lux") == 9


@pytest.mark.parametrize(
    ("dice", "faces", "lost"), [("b[2d6]", "2 and 5", 5), ("w[3d10]", "dice 7 3 9", 3)]
)
def test_best_and_worst(gm, dice, faces, lost):
    gm.say(f"set the Ogre damage to {dice}", "the Ogre attacks Lux", faces)
    assert gm.lost("Lux") == lost


def test_subtracted_dice_never_go_below_nothing(gm):
    gm.say("Brianne volleys the Ogre", "3 and 3", "Weak shot", "dice 1 6")
    assert gm.lost("Ogre") == 0


@pytest.mark.parametrize(("cover", "lost"), [("partial", 4), ("major", 3)])
def test_cover_is_armor(gm, cover, lost):
    gm.say(f"Lux has {cover} cover", "Lux takes 5 damage")
    assert gm.lost("Lux") == lost


def test_falling_masonry_ignores_armor(gm):
    gm.say("give Lux plate")
    reply = gm.say("Lux takes damage that could break bones, ignoring armor")
    assert reply.question["dice"] == "d8"
    gm.say("6")
    assert gm.lost("Lux") == 6


def test_stun_damage_costs_no_hp(gm):
    assert "Defy Danger" in gm.say("Lux takes 3 stun damage").text
    assert gm.lost("Lux") == 0


def test_being_sick_twice_is_one_debility_and_leaves_hp_alone(gm):
    gm.say("Lux is sick", "Lux is sick")
    assert gm["Lux"].max_hp == 25
    assert gm.say("Lux defies danger with con").question["dice"] == "2d6"


def test_a_temple_brings_back_the_dead_for_a_donation(gm):
    gm.say("give Avon 3000 coins", "Lux is dead", "Avon pays 3000 coins", "revive Lux")
    assert (gm["Avon"].coins, gm["Lux"].status) == (0, "up")


def test_a_wizard_comes_under_a_gods_eye(gm):
    gm.say("Avon learns Deity")
    assert "deity" in gm["Avon"].moves


def test_a_signature_axe_does_nothing_while_it_is_given_up(gm):
    gm.say("Lux picks axe", "Lux picks close", "Lux picks serrated edges and sharp")
    assert gm.say("Lux deals damage to the Ogre").question["dice"] == "d10+1"
    gm.say("cancel", "Lux gives her signature axe to Avon")
    assert gm.say("Lux deals damage to the Ogre").question["dice"] == "d10"
    gm.say("cancel", "Avon gives the signature axe to Lux")
    assert gm.say("Lux deals damage to the Ogre").question["dice"] == "d10+1"


def test_an_old_bond_is_resolved_and_a_new_one_written(gm):
    gm.say("Lux has a bond with Brianne: she watches my back")
    gm.say("end of session", "Lux", "none", "none")
    assert gm["Lux"].xp == 1
    gm.say("Lux has a bond with Avon: he ran from the fight, so I keep an eye on him")
    assert gm.say("Lux aids Avon").question["dice"] == "2d6+1"


def test_the_fight_at_the_crocodiles_altar():
    with GM("classic") as gm:
        gm.say(
            "add Omar the thief with str 9 dex 16 con 12 int 15 wis 13 cha 8",
            "add Brianne the fighter with str 16 dex 13 con 15 int 9 wis 12 cha 8",
            "add Nora the ranger with str 12 dex 16 con 13 int 9 wis 15 cha 8",
            "add Rath the wizard with str 8 dex 12 con 9 int 16 wis 15 cha 13",
            "set Rath level to 3",
            "give Omar 3 goldenroot",
            "add 3 goblins as warriors",
            "add 2 goblins as archers",
            "add 3 goblins as sneaks",
            "add a goblin orkaster",
            "add a crocodilian",
        )

        # Omar creeps along the wall and catches his foot.
        assert gm.say("Omar defies danger with dex", "one and two").roll["total"] == 5
        gm.say("mark Omar pinned")
        assert (gm["Omar"].xp, gm["Omar"].conditions) == (1, ["pinned"])

        # Rath puts the priestess to sleep, and is noticed.
        assert gm.say("Rath casts sleep", "six on the dice").roll["total"] == 8
        assert "d4 = " in gm.say("danger").text
        gm.say("mark the goblin orkaster asleep")

        # Brianne takes the charge that was meant for him.
        gm.say("Brianne defends Rath", "I rolled a seven")
        assert gm["Brianne"].pools["defend"] == 1
        assert gm.say("the warriors attack Rath").question["dice"] == "d6+2"
        gm.say("five", "Brianne spends her hold to intercept")
        assert (gm.lost("Brianne"), gm.lost("Rath")) == (5, 0)

        # Nora shoots one archer, and the other shoots Rath.
        gm.say("Nora makes a called shot at an archer", "ten", "arms", "four")
        assert [sheet["status"] for sheet in gm.sheets.values()].count("dead") == 1
        gm.say("the other one attacks Rath", "two")
        assert gm.lost("Rath") == 2

        # Omar listens, and baits a rag for what he hears.
        assert gm.say("Omar discerns realities", "seven").roll["tier"] == "partial"
        gm.say("Omar uses goldenroot on the crocodilian")
        assert (gm["Omar"].gear["goldenroot"], gm["Crocodilian"].conditions) == (2, ["goldenroot"])
        assert gm.say("Rath, what do you do?").question is None
