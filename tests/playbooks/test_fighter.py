"""Each Fighter entry that has a mechanical effect changes an outcome."""

import pytest

from tests.helpers import dice

HACK = "Lux hacks and slashes the Ogre"  # at +2, for d6+2 against 1 armor
DEFY = "Avon defies danger with dex"  # at +0


@pytest.fixture
def gm(unlimited):
    return unlimited


def maneuver(gm, name):
    gm.say(f"Lux picks {name}, Disengage and Evil Eye", HACK, "dice 4 4", "maneuver", name)


def test_military_veteran_rolls_str_and_helps_the_first_to_act(gm):
    assert not gm.say("Lux spouts lore").offers
    gm.say("cancel", "set Lux background to Military Veteran")
    assert gm.say("Lux spouts lore", "military veteran", "dice 4 4").roll["total"] == 10
    assert gm.say(DEFY, "military veteran", "dice 1 4 5").roll["total"] == 9
    assert not gm.say("Brianne defies danger with dex").offers


def test_hardened_survivor_trades_focus_for_last_breath(gm):
    gm.say("set Lux background to Hardened Survivor", "Lux takes 30 damage", "yes")
    assert (gm["Lux"].hp, gm["Lux"].status, gm["Lux"].pools["focus"]) == (1, "up", 2)
    assert dice(gm, "Lux drops her focus", "Lux takes 30 damage") == "2d6"


@pytest.mark.parametrize(
    ("background", "hold"), [("Dedicated Protector", 1), ("Military Veteran", 0)]
)
def test_dedicated_protector_intercepts_for_free(gm, background, hold):
    gm.say(f"set Lux background to {background}", "Lux defends Avon", "dice 4 4")
    gm.say("the Ogre attacks Avon", "dice 1", "intercept")
    assert (gm.lost("Avon"), gm.lost("Lux"), gm["Lux"].pools["defend"]) == (0, 6, hold)


def test_armored_ignores_clumsy(gm):
    assert dice(gm, "give Lux plate", "Lux spouts lore") == "2d6"
    assert dice(gm, "Lux unlearns Armored", "Lux spouts lore") == "3d6kl2"


def test_preparing_for_battle_resets_focus_to_three(gm):
    maneuver(gm, "Parry")
    assert gm["Lux"].pools["focus"] == 2
    gm.say("dice 1", "Lux prepares for battle")
    assert gm["Lux"].pools["focus"] == 3


def test_a_maneuver_needs_a_hit_and_focus(gm):
    assert "Maneuver" not in gm.say(HACK, "dice 1 1").text
    assert "Maneuver" not in gm.say("Lux drops her focus", HACK, "dice 4 4").text


@pytest.mark.parametrize(
    ("name", "lost", "armor"),
    [("Parry", 4, 1), ("Run Through", 5, 1), ("Crushing Blow", 5, 0)],
)
def test_run_through_pierces_armor_and_crushing_blow_breaks_it(gm, name, lost, armor):
    maneuver(gm, name)
    gm.say("dice 3")
    assert (gm.lost("Ogre"), gm["Ogre"].armor) == (lost, armor)


def test_parry_blunts_the_next_blow_only(gm):
    maneuver(gm, "Parry")
    gm.say("dice 1", "the Ogre attacks Lux", "dice 8 1")
    assert gm.lost("Lux") == 1 + 5
    assert dice(gm, "the Ogre attacks Lux") == "d8+5"


def test_rallying_cry_heals_a_d6(gm):
    gm.say("set Avon hp to 1")
    maneuver(gm, "Rallying Cry")
    gm.say("Avon", "dice 4")
    assert gm["Avon"].hp == 5


def test_feint_helps_the_first_ally_and_never_the_fighter(gm):
    maneuver(gm, "Feint")
    assert not gm.say("dice 1", "Lux spouts lore").offers
    assert gm.say("cancel", DEFY, "feint", "dice 1 4 5").roll["total"] == 9
    assert not gm.say("Brianne defies danger with dex").offers


@pytest.mark.parametrize(("faces", "picks"), [("4 4", 3), ("3 3", 2)])
def test_bend_bars_lift_gates_rolls_str(gm, faces, picks):
    gm.refused("Lux bends bars")
    reply = gm.say("Lux learns Bend Bars, Lift Gates", "Lux bends bars", f"dice {faces}")
    assert f"{picks} of these" in reply.text


def test_come_and_get_it_gives_advantage_until_another_is_attacked(gm):
    gm.say("Lux learns Come and Get It", "add monster Troll with 20 hp, d6 damage")
    assert gm.say("Lux singles out the Ogre", "dice 4 4").roll["total"] == 7
    gm.say("edge", "Lux deals damage to the Ogre", "dice 1 4")
    assert gm.lost("Ogre") == 4 + 2 - 1
    gm.say("Lux deals damage to the Troll", "dice 1")
    assert dice(gm, "Lux deals damage to the Ogre") == "d6+2"


def test_a_missed_come_and_get_it_lists_what_the_foe_may_pick(gm):
    reply = gm.say("Lux learns Come and Get It", "Lux singles out the Ogre", "dice 1 1")
    assert all(label in reply.text for label in ("Duel", "Edge", "Punish", "Insight"))


def test_setup_strike_trades_a_success_for_focus(gm):
    gm.say("Lux learns Setup Strike", "Lux drops her focus", HACK, "dice 5 5", "setup strike")
    assert "Counterattack" in gm.say("dice 1").text
    assert gm["Lux"].pools["focus"] == 1


@pytest.mark.parametrize(("pick", "left"), [("armor", 2), ("shield", 1)])
def test_armor_mastery_negates_a_blow_and_wears_the_gear(gm, pick, left):
    gm.say("Lux learns Armor Mastery", "give Lux scale mail and a shield")
    gm.say("the Ogre attacks Lux", "dice 8", "armor mastery", pick)
    assert (gm.lost("Lux"), gm["Lux"].armor, len(gm["Lux"].gear)) == (0, 2, left)


def test_armor_mastery_needs_armor(gm):
    assert not gm.say("Lux learns Armor Mastery", "the Ogre attacks Lux", "dice 1").offers


def test_through_deaths_eyes_haunts_a_whole_battle_on_a_miss(gm):
    gm.say("Lux learns Through Death's Eyes", "Lux goes into battle", "dice 3 3")
    gm.say(HACK, "dice 6 4 4", "dice 6 1")
    assert gm.lost("Ogre") == 1 + 2 - 1
    assert dice(gm, "Lux spouts lore") == "3d6kl2"
    assert dice(gm, "the fight is over", "Lux spouts lore") == "2d6"


def test_war_cry_rallies_the_others_and_gives_focus(gm):
    gm.say("Lux learns War Cry", "Lux drops her focus")
    gm.say("Lux lets out a war cry", "dice 4 4", "rally and focus")
    assert gm["Lux"].pools["focus"] == 1
    assert (dice(gm, DEFY), dice(gm, "Lux spouts lore")) == ("3d6kh2", "2d6")


def test_the_capstone_awes_the_foe_on_a_twelve(gm):
    assert "awed" not in gm.say(HACK, "dice 5 5").text
    assert "awed" not in gm.say("cancel", "Lux learns Fighter Capstone", HACK, "dice 4 5").text
    assert "awed" in gm.say("cancel", HACK, "dice 5 5").text


def test_the_capstone_deals_damage_with_no_way_to_be_struck_back(gm):
    assert "Extra d6" not in gm.say("Lux learns Fighter Capstone", HACK, "dice 5 5").text
    reply = gm.say("dice 3")
    assert "Extra d6" not in reply.text and "Counterattack" not in reply.text
    assert (gm.lost("Ogre"), gm.lost("Lux")) == (3 + 2 - 1, 0)
    assert "Extra d6" in gm.say(HACK, "dice 4 5").text


def test_the_capstone_still_allows_a_maneuver(gm):
    gm.say("Lux learns Fighter Capstone", "Lux picks Run Through, Disengage and Evil Eye")
    gm.say(HACK, "dice 5 5", "maneuver", "Run Through", "dice 3")
    assert gm.lost("Ogre") == 3 + 2


def test_level_six_opens_a_move_from_another_playbook(gm):
    gm.say("Lux picks Parry, Feint and Evil Eye", "set Lux level to 5", "set Lux xp to 15")
    gm.say("Lux levels up", "borrowed move", "wizard", "counterspell")
    for _ in range(5):
        if gm.last.question:
            gm.say("random")
    assert "counterspell" in gm["Lux"].moves


class TestComeAndGetIt:
    @pytest.fixture(autouse=True)
    def _called_out(self, gm):
        gm.say("Lux learns Come and Get It", "add monster Imp with 20 hp, d6 damage")
        gm.say("Lux singles out the Ogre")

    @pytest.mark.parametrize(
        ("deed", "rolled"),
        [
            ("hacks the Imp", "d6+2"),
            ("volleys the Imp", "d6+2"),
            ("hacks the Ogre", "b[2d6]+2"),
            ("parleys with the Imp", "b[2d6]+2"),
        ],
    )
    def test_even_a_missed_attack_on_another_ends_the_edge(self, gm, deed, rolled):
        gm.say("8", "edge", f"Lux {deed}", "5")
        assert dice(gm, "Lux deals damage to the Ogre") == rolled

    def test_a_foe_that_turns_away_may_be_punished(self, gm):
        assert not gm.say("8", "punish", "the Ogre hits Lux for 1").offers
        assert not gm.say("the Imp hits Avon for 1").offers
        gm.say("the Ogre hits Avon for 1", "punish", "dice 3")
        assert gm.lost("Ogre") == 3 + 2 - 1

    def test_the_foes_edge_lasts_until_it_attacks_another(self, gm):
        assert gm.say("4", "edge", "the Ogre attacks Lux").question["dice"] == "b[2d8]+5"
        assert gm.say("cancel", "the Imp attacks Lux").question["dice"] == "d6"
        gm.say("cancel", "the Ogre hits Avon for 1")
        assert gm.say("the Ogre attacks Lux").question["dice"] == "d8+5"

    def test_the_foe_may_punish_while_it_lives(self, gm):
        gm.say("4", "punish", "Lux hacks the Imp", "5", "punished", "dice 2")
        assert gm.lost("Lux") == 2 + 5
        assert "Punished" not in gm.say("the Ogre is dead", "Lux hacks the Imp", "5").offers
