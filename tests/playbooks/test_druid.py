"""The Druid of `unlimited`, entry by entry."""

import pytest

from tests.playbooks.making import create

STATS = "str 0 dex 0 con 1 int -1 wis 2 cha 1"


@pytest.fixture
def gm(unlimited):
    unlimited.say(f"add Omar the druid with {STATS}")
    return unlimited


def shape(gm):
    return "shifted" in gm["Omar"].conditions, gm["Omar"].pools["instinct"]


def test_the_starting_numbers(gm):
    omar = gm["Omar"]
    assert (omar.max_hp, omar.load, omar.damage) == (17, 7, "d6")


def test_the_starting_gear(gm):
    fern = create(gm, "druid", {"gear, pick": "Hide armor, Wooden shield and Spear"})
    assert (fern.rations, fern.armor, fern.weight) == (5, 2, 1 + 1 + 2 + 1)
    assert set(fern.picks) == {"land", "tell"}


@pytest.mark.parametrize(
    ("move", "modifier", "success", "partial"),
    [
        ("Communion of Whispers", 2, "clear and useful", "hard to read"),
        ("Elemental Mastery", 1, "2 of these", "1 of these"),
        ("Widdershins", 2, "1 of these", "strikes at them"),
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


@pytest.mark.parametrize(("dice", "instinct"), [("4 and 4", 3), ("3 and 2", 2), ("2 and 2", 1)])
def test_shapeshifting_holds_instinct_at_every_tier(gm, dice, instinct):
    assert gm.say("Omar shapeshifts", dice).question is None
    assert shape(gm) == (True, instinct)


@pytest.mark.parametrize(
    ("lines", "after"),
    [
        (["5 and 4"], (True, 3)),
        (["4 and 4", "Keep shape"], (True, 2)),
        (["2 and 2", "Revert"], (False, 0)),
    ],
)
def test_a_9_or_less_costs_instinct_or_the_shape(gm, lines, after):
    gm.say("Omar shapeshifts", "4 and 4", "Omar parleys", *lines)
    assert shape(gm) == after


def test_with_no_instinct_left_the_shape_is_lost(gm):
    gm.say("Omar shapeshifts", "2 and 2", "Omar parleys", "4 and 4", "Keep shape")
    gm.say("Omar parleys", "4 and 4")
    assert shape(gm) == (False, 0)


def test_changing_back_loses_the_instinct(gm):
    gm.say("Omar shapeshifts", "4 and 4", "Omar changes back")
    assert shape(gm) == (False, 0)


def test_studied_essence_adds_forms(gm):
    gm.say("Omar studies its essence", "owl", "Omar studies its essence", "boar")
    assert gm["Omar"].picks["forms"] == ["owl", "boar"]


def test_a_spiritual_healer_ends_a_debility_in_camp(gm):
    gm.say("set Omar background to Spiritual Healer", "Lux is weak")
    gm.say("we make camp", "Tend", "Debility", "Lux")
    assert not gm["Lux"].debilities


@pytest.mark.parametrize(("condition", "cure"), [("poisoned", "Poison"), ("diseased", "Disease")])
def test_a_spiritual_healer_cures_poison_or_disease(gm, condition, cure):
    gm.say("set Omar background to Spiritual Healer", f"mark Lux {condition}")
    gm.say("Omar tends the spirit of Lux", cure)
    assert not gm["Lux"].conditions


def test_a_spiritual_healer_is_asked_whose_poison_to_cure_in_camp(gm):
    gm.say("set Omar background to Spiritual Healer", "mark Lux bloodweed")
    gm.say("we make camp", "Tend", "Poison", "Lux")
    assert not gm["Lux"].conditions


@pytest.mark.parametrize(("con", "most"), [(-1, 1), (1, 1), (2, 2)])
def test_balance_comes_from_dealing_damage_up_to_con(gm, con, most):
    gm.say("set Omar background to Servant of the Balance", f"set Omar con to {con}")
    gm.say(*["Omar deals 2 damage to the Ogre"] * 3)
    assert gm["Omar"].pools["balance"] == most


@pytest.mark.parametrize(
    "line", ["Omar spends a balance on Lux", "Omar channels the spirits of life into Lux"]
)
def test_a_balance_heals_a_d6(gm, line):
    gm.say("set Omar background to Servant of the Balance", "Omar deals 2 damage to the Ogre")
    gm.say("set Lux hp to 10", line, "4")
    assert (gm["Lux"].hp, gm["Omar"].pools["balance"]) == (14, 0)


def test_a_shaman_has_a_strong_and_a_weak_stat_while_shifted(gm):
    gm.say("set Omar background to Shaman", "Omar shapeshifts", "4 and 4", "cha", "int")
    assert gm.say("Omar parleys", "1 5 5").roll["total"] == 11
    assert gm.say("Omar spouts lore", "1 5 5").roll["total"] == 5
    assert "advantage" not in gm.say("Revert", "Omar parleys").text


def test_eyes_of_the_tiger_is_one_mark_at_a_time(gm):
    gm.say("Omar learns Eyes of the Tiger", "Omar marks an animal", "Omar marks an animal")
    assert gm["Omar"].conditions == ["seeing through an animal"]


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        (["we make camp"], 5),
        (["we make camp in the dungeon"], 4),
        (
            [
                "we undertake a perilous journey of 3 days",
                "Omar is the trailblazer",
                "Lux scouts",
                "Avon is quartermaster",
                "8",
                "8",
                "8",
            ],
            5,
        ),
    ],
)
def test_trackless_stride_needs_no_rations_in_the_wild(gm, lines, left):
    gm.say("Omar learns Trackless Stride", "give Omar 5 rations", *lines)
    assert gm["Omar"].rations == left


def test_tooth_and_claw_replaces_all_armor_with_instinct(gm):
    gm.say("Omar learns Red of Tooth and Claw", "give Omar leather armor and a shield")
    gm.say("Omar shapeshifts", "2 and 2", "Messy")
    assert gm["Omar"].armor == 1
    gm.say("Omar shapeshifts", "4 and 4", "Messy")
    assert gm["Omar"].armor == 3
    gm.say("Omar reverts")
    assert gm["Omar"].armor == 2


@pytest.mark.parametrize(("pick", "lost"), [("Forceful", 3), ("Messy", 3), ("Piercing", 4)])
def test_tooth_and_claw_arms_the_shape(gm, pick, lost):
    gm.say("Omar learns Red of Tooth and Claw", "Omar shapeshifts", "4 and 4", pick)
    assert pick.lower() in gm.say("Omar deals his damage to the Ogre", "4").text
    assert gm.lost("Ogre") == lost
    assert pick.lower() not in gm.say("Omar reverts", "Omar deals his damage to the Ogre", "4").text


def test_the_capstone_keeps_one_shape_without_instinct(gm):
    gm.say("set Omar level to 6", "Omar learns Druid Capstone", "Omar shapeshifts", "5 and 5")
    assert gm.say("Omar parleys", "2 and 2").question is None
    assert shape(gm) == (True, 0)
    gm.say("Omar shapeshifts", "5 and 4", "Omar parleys", "2 and 2", "Keep shape")
    assert shape(gm) == (True, 2)
