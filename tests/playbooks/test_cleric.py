"""The Cleric of `unlimited`, entry by entry."""

import pytest

from tests.playbooks.making import create

STATS = "str 0 dex 0 con 1 int -1 wis 2 cha 1"


@pytest.fixture
def gm(unlimited):
    unlimited.say(f"add Omar the cleric with {STATS}")
    return unlimited


def test_the_starting_numbers(gm):
    omar = gm["Omar"]
    assert (omar.max_hp, omar.load, omar.damage) == (17, 9, "d6")


def test_the_starting_gear_and_deity(gm):
    fern = create(gm, "cleric", {"gear, pick": "1, 2 and 6", "deity's name?": "Orrun"})
    assert (fern.rations, fern.weight) == (5, 1 + 2 + 1 + 2)
    assert fern.picks["deity"] == ["Orrun"]
    assert set(fern.picks) == {
        "deity",
        "controls",
        "represents",
        "worshippers",
        "enemies",
        "demands",
    }


@pytest.mark.parametrize(
    ("move", "modifier", "success", "partial"),
    [
        ("Picker of the Slain", 2, "and is not", "maimed"),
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


def test_a_cloistered_monk_spouts_lore_with_wis(gm):
    assert gm.say("Omar spouts lore", "4 and 4").roll["total"] == 7
    gm.say("set Omar background to Cloistered Monk")
    assert gm.say("Omar spouts lore", "4 and 4").roll["total"] == 10


def test_the_militant_order_ignores_clumsy(gm):
    assert "disadvantage" in gm.say("give Omar scale mail", "Omar parleys").text
    gm.say("cancel", "set Omar background to Militant Order")
    assert "disadvantage" not in gm.say("Omar parleys").text


@pytest.mark.parametrize(
    ("dice", "blessing", "requirement"),
    [("4 and 4", True, False), ("3 and 2", True, True), ("2 and 2", False, False)],
)
def test_invocation_at_each_tier(gm, dice, blessing, requirement):
    text = gm.say("Omar invokes his god", dice).text
    assert ("Rebuke" in text, "Overwhelmed" in text) == (blessing, requirement)


def test_being_overwhelmed_hinders_wis_and_cannot_be_chosen_twice(gm):
    gm.say("Omar invokes his god", "3 and 3", "Overwhelmed")
    assert gm.say("Omar parleys", "4 and 4").roll["total"] == 9
    reply = gm.say("Omar invokes his god", "6 3 3")
    assert reply.roll["total"] == 8
    assert "Overwhelmed" not in reply.text
    gm.say("Omar is no longer overwhelmed")
    assert "disadvantage" not in gm.say("Omar invokes his god").text


def test_divine_ward_gives_two_effects_on_a_10(gm):
    reply = gm.say("set Lux hp to 10", "Omar wards Lux", "4 and 4", "Heal and Shield")
    assert "d6+1" in reply.text
    assert gm.say("5").question is None
    gm.say("the Ogre attacks Lux", "8 and 1")
    assert gm["Lux"].hp == 10 + 5 - (1 + 5)


def test_divine_ward_gives_one_effect_and_a_requirement_on_a_7(gm):
    gm.say("Omar wards Lux", "3 and 2", "Guide", "Overwhelmed")
    assert gm["Omar"].conditions == ["overwhelmed"]
    assert gm.say("Lux defies danger with dex", "1 4 5").roll["total"] == 10


def test_divine_ward_gives_nothing_on_a_miss(gm):
    assert gm.say("Omar wards Lux", "2 and 2").question is None
    assert gm["Omar"].xp == 1


def test_warding_prayer_spreads_one_effect_for_that_prayer_only(gm):
    gm.say("Omar learns Warding Prayer", "everyone takes 8 damage")
    gm.say("Omar wards Lux", "4 and 4", "Warding Prayer", "Heal", "3", "Subtle")
    assert [gm.lost(name) for name in ("Lux", "Avon", "Brianne")] == [5, 5, 5]
    gm.say("Omar wards Lux", "3 and 3", "Heal", "3", "Subtle")
    assert [gm.lost(name) for name in ("Lux", "Avon", "Brianne")] == [2, 5, 5]


@pytest.mark.parametrize(("item", "healed"), [("bandages", 4 + 2), ("poultices", 7 + 2)])
def test_chirurgy_adds_wis_to_treatment(gm, item, healed):
    gm.say("Omar learns Chirurgy", f"give Omar {item}", "set Lux hp to 5")
    gm.say(f"Omar uses {item} on Lux")
    assert gm["Lux"].hp == 5 + healed


def test_chirurgy_sets_up_to_four_terms(gm):
    assert "up to 4" in gm.say("Omar learns Chirurgy", "Omar treats a major injury").text


def test_an_orisons_task_pays_1_xp_once(gm):
    gm.say("Omar learns Orison for Guidance", "Omar prays for guidance")
    assert gm["Omar"].xp == 0
    gm.say("Omar completes his divine task", "Omar completes his divine task")
    assert gm["Omar"].xp == 1


def test_anathema_rolls_wis_and_may_ignore_armor(gm):
    reply = gm.say("Omar learns Anathema", "Omar uses Anathema on the Ogre", "3 and 3")
    assert reply.roll["total"] == 8
    gm.say("4", "Condemn", "Pierce")
    assert gm.lost("Ogre") == 4


def test_anathema_adds_nothing_to_a_miss(gm):
    reply = gm.say("Omar learns Anathema", "Omar uses Anathema on the Ogre", "2 and 2")
    assert "Condemn" not in reply.offers


@pytest.mark.parametrize(("dice", "great"), [("5 and 5", True), ("5 and 4", False)])
def test_the_capstone_lets_the_player_narrate(gm, dice, great):
    gm.say("set Omar level to 6", "Omar learns Cleric Capstone")
    assert ("they, not you" in gm.say("Omar invokes his god", dice).text) == great
