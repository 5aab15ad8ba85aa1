"""The Barbarian of `unlimited`, entry by entry."""

import pytest

from tests.playbooks.making import create

STATS = "str 2 dex 0 con 1 int 0 wis -1 cha 1"


@pytest.fixture
def gm(unlimited):
    unlimited.say(f"add Omar the barbarian with {STATS}")
    return unlimited


def test_the_starting_numbers(gm):
    omar = gm["Omar"]
    assert (omar.max_hp, omar.load, omar.damage) == (25, 12, "d6+2")


def test_the_starting_gear(gm):
    fern = create(gm, "barbarian", {"gear, pick": "Bow", "weapon, pick": "Two-handed sword"})
    assert (fern.rations, fern.ammo, fern.weight) == (5, 3, 1 + 1 + 2 + 2 + 1)


@pytest.mark.parametrize(
    ("move", "modifier", "success", "partial"),
    [
        ("For the Blood God", -1, "Give them an insight", "their flesh"),
        ("Is That All You've Got", 1, "halved before armor", "1 of these"),
    ],
)
def test_a_rolled_move_at_each_tier(gm, move, modifier, success, partial):
    gm.say(f"Omar learns {move}")
    for total, expected in ((10, success), (9, partial), (7, partial), (6, "GM move")):
        natural = total - modifier
        reply = gm.say(f"Omar uses {move}", f"{natural // 2} and {natural - natural // 2}")
        assert reply.roll["total"] == total
        assert expected in reply.text
    assert gm["Omar"].xp == 1


@pytest.mark.parametrize(
    ("call", "total"),
    [
        (["Omar defies danger with con"], 10),
        (
            [
                "we undertake a perilous journey of 2 days",
                "Omar is the trailblazer",
                "nobody scouts",
                "no quartermaster",
            ],
            8,
        ),
    ],
)
def test_far_traveler_has_advantage_on_the_road(gm, call, total):
    gm.say("set Omar background to Far Traveler", *call, "Far Traveler", "1 4 5")
    assert gm.last.roll["total"] == total


def test_far_traveler_cannot_miss_on_the_homeland(gm):
    gm.say("set Omar background to Far Traveler", "Omar spouts lore", "2 and 2", "Far Traveler")
    assert (gm.last.roll["tier"], gm["Omar"].xp) == ("partial", 0)


@pytest.mark.parametrize("end", ["we make camp", "end scene", "Omar is no longer frenzied"])
def test_a_berserker_has_2_armor_until_the_frenzy_ends(gm, end):
    gm.say("set Omar background to Berserker", "Omar goes berserk")
    assert gm["Omar"].armor == 2
    gm.say(end)
    assert gm["Omar"].armor == 1


@pytest.mark.parametrize(
    "deed", [("Omar parleys",), ("Omar spouts lore", "8"), ("Omar defies danger", "dex", "8")]
)
def test_finesse_thought_or_talk_offers_to_end_a_frenzy(gm, deed):
    gm.say("set Omar background to Berserker", "Omar goes berserk", *deed)
    assert (gm.last.offers.count("End the frenzy"), gm["Omar"].armor) == (1, 2)
    gm.say("end the frenzy")
    assert gm["Omar"].armor == 1


def test_brute_force_does_not_end_a_frenzy(gm):
    gm.say("set Omar background to Berserker", "Omar goes berserk")
    assert "End the frenzy" not in gm.say("Omar defies danger with str", "8").offers


def test_a_frenzy_adds_nothing_to_worn_armor(gm):
    gm.say("set Omar background to Berserker", "give Omar chainmail", "Omar goes berserk")
    assert gm["Omar"].armor == 1


def test_a_vandal_asks_what_is_weak_on_a_hit(gm):
    gm.say("set Omar background to Vandal")
    assert "weak" in gm.say("Omar discerns realities", "4 and 4").text
    assert "weak" not in gm.say("Omar discerns realities", "4 and 3").text


def test_a_vandal_has_advantage_once_against_underlings(gm):
    gm.say("set Omar background to Vandal", "Omar proves himself superior")
    assert gm.say("Omar parleys", "Vandal", "1 4 5").roll["total"] == 10
    assert "Vandal" not in gm.say("Omar parleys").offers


def test_ironhide_allows_a_shield_and_holds_up_to_load(gm):
    assert gm["Omar"].armor == 1
    gm.say("give Omar a shield", "give Omar 50 rations")
    assert (gm["Omar"].weight, gm["Omar"].armor) == (12, 2)
    gm.say("give Omar a dagger")
    assert gm["Omar"].armor == 1


@pytest.mark.parametrize(
    ("dice", "again", "total", "complicated"),
    [("4 and 2", "6", 10, False), ("4 and 1", "6", 10, True), ("4 and 3", "1", 5, True)],
)
def test_an_appetite_rerolls_a_die_and_any_1_complicates(gm, dice, again, total, complicated):
    reply = gm.say("Omar spouts lore", dice, "Appetite", again)
    assert reply.roll["total"] == total
    assert ("complication" in reply.text) == complicated
    assert "Appetite" not in reply.offers


def test_musclebound_is_for_melee_only(gm):
    assert "forceful, messy" in gm.say("Omar hacks and slashes the Ogre", "4 and 4", "3").text
    assert "messy" not in gm.say("Omar volleys the Ogre", "5 and 5", "3").text


@pytest.mark.parametrize(("verdict", "status"), [("yes", "stable"), ("no", "dead")])
def test_the_upper_hand_makes_death_an_offer(gm, verdict, status):
    gm.say("Omar takes 40 damage", "4 and 4", "Own offer", verdict)
    assert gm["Omar"].status == status


@pytest.mark.parametrize(
    ("dice", "total", "expected"),
    [("6 5 4", 10, "Herald of War, pick 2"), ("6 3 3", 7, "pick 1"), ("6 3 2", 6, "GM move")],
)
def test_herald_of_war_has_disadvantage_without_a_kill(gm, dice, total, expected):
    reply = gm.say("Omar learns Herald of War", "Omar blows his horn", dice)
    assert reply.roll["total"] == total
    assert expected in reply.text


def test_a_kill_is_good_for_one_blast_of_the_horn(gm):
    gm.say("Omar learns Herald of War", "Omar deals 20 damage to the Ogre")
    assert "disadvantage" not in gm.say("Omar blows his horn").text
    assert "disadvantage" in gm.say("3 and 3", "Shake", "Omar blows his horn").text


def test_the_horn_gives_allies_advantage_on_damage(gm):
    gm.say("Omar learns Herald of War", "Omar blows his horn", "3 3 3", "Courage")
    gm.say("Lux deals her damage to the Ogre", "1 and 5")
    assert gm.lost("Ogre") == 5 + 2 - 1


def test_unbreaking_heals_another_d6_in_camp(gm):
    gm.say("Omar learns Unbreaking", "set Omar hp to 2", "we make camp", "Scar", "4")
    assert gm["Omar"].hp == 2 + 13 + 4


def test_unbreaking_may_end_a_debility_instead(gm):
    gm.say("Omar learns Unbreaking", "Omar is weak", "we make camp", "Scar", "Debility")
    assert not gm["Omar"].debilities


def test_rally_to_me_recruits_warriors_with_advantage(gm):
    gm.say("Omar learns Rally to me", "Omar rallies warriors", "1 5 6")
    assert gm.last.roll["total"] == 11
    gm.say("add follower Wat")
    assert (gm["Wat"].armor, gm["Wat"].damage) == (1, "d6+1")


def test_no_chains_costs_a_debility(gm):
    gm.say("Omar learns No Chains shall hold me", "Omar breaks free of his chains", "shaky")
    assert gm["Omar"].debilities == ["shaky"]


@pytest.mark.parametrize(("dice", "lost"), [("5 and 4", 10 // 2 - 1), ("4 and 4", 10 - 1)])
def test_taking_the_full_brunt_halves_damage_before_armor_on_a_10(gm, dice, lost):
    gm.say("Omar learns Is That All You've Got", "Omar takes the full brunt", dice)
    gm.say("Omar takes 10 damage")
    assert gm.lost("Omar") == lost


@pytest.mark.parametrize(("dice", "great"), [("5 and 5", True), ("5 and 4", False)])
def test_the_capstone_takes_something_from_the_foe(gm, dice, great):
    gm.say("set Omar level to 6", "Omar learns Barbarian Capstone")
    assert ("foe loses" in gm.say("Omar hacks and slashes the Ogre", dice).text) == great
