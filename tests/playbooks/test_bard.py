"""The Bard of `unlimited`, entry by entry."""

import pytest

from tests.playbooks.making import create

STATS = "str 0 dex 1 con 1 int -1 wis 0 cha 2"


@pytest.fixture
def gm(unlimited):
    unlimited.say(f"add Omar the bard with {STATS}")
    return unlimited


def test_the_starting_numbers(gm):
    omar = gm["Omar"]
    assert (omar.max_hp, omar.load, omar.damage) == (17, 9, "d6")


def test_the_starting_gear(gm):
    fern = create(gm, "bard", {"gear, pick": "1, 2 and 3"})
    assert (fern.rations, fern.ammo, fern.weight) == (5, 3, 1 + 1 + 1 + 4)


@pytest.mark.parametrize(
    ("move", "modifier", "success", "partial"),
    [
        ("Web of Contacts", 2, "2 of these", "1 of these"),
        ("Tall Tales", 2, "start a rumor", "opportunity nearby."),
        ("Words of Fire", 2, "2 of these", "1 of these"),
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
    ("dice", "healed", "drawback"),
    [("4 and 4", 5, False), ("3 and 2", 5, True), ("2 and 2", 0, False)],
)
def test_a_soothing_hymn_at_each_tier(gm, dice, healed, drawback):
    reply = gm.say("set Lux hp to 10", "Omar sings a soothing hymn to Lux", dice)
    assert ("the GM chooses 1" in reply.text) == drawback
    if healed:
        assert "d6+1" in reply.text
        gm.say("5")
    assert (gm["Lux"].hp, gm.last.question) == (10 + healed, None)


def test_a_battle_ballad_gives_advantage_on_one_blow(gm):
    gm.say("Omar sings a battle ballad", "4 and 4", "Lux")
    gm.say("Lux deals her damage to the Ogre", "1 and 5")
    assert gm.lost("Ogre") == 5 + 2 - 1
    assert "advantage" not in gm.say("Lux deals her damage to the Ogre").text


def test_only_the_three_known_songs_are_offered(gm):
    gm.say("Omar picks Soothing Hymn, Countersong and Battle Ballad")
    text = gm.say("Omar uses Vox Arcanus", "4 and 4").text
    assert "Countersong" in text
    assert "Biting Satire" not in text


def test_bardic_lore_rolls_cha(gm):
    assert gm.say("Omar spouts lore", "4 and 4").roll["total"] == 7
    assert gm.say("Bardic Lore").roll["total"] == 10
    assert gm.say("Omar recalls a legend", "3 and 3").roll["total"] == 8


def test_a_loremaster_follows_up_a_10_with_bardic_lore(gm):
    assert "follow-up" not in gm.say("Omar uses Bardic Lore", "4 and 4").text
    gm.say("set Omar background to Loremaster")
    assert "follow-up" in gm.say("Omar uses Bardic Lore", "4 and 4").text
    assert "follow-up" not in gm.say("Omar uses Bardic Lore", "4 and 3").text
    assert "follow-up" not in gm.say("Omar spouts lore", "6 and 6").text


@pytest.mark.parametrize(
    ("lines", "advantage"),
    [(["4 and 4"], True), (["4 and 3"], False), (["4 and 4", "Omar parleys", "4 and 4"], False)],
)
def test_a_blade_singer_has_advantage_straight_after_a_10(gm, lines, advantage):
    gm.say("set Omar background to Blade-Singer", "Omar sings a countersong", *lines)
    assert ("advantage" in gm.say("Omar hacks and slashes the Ogre").text) == advantage


@pytest.mark.parametrize(("dice", "asks"), [("4 and 4", True), ("4 and 3", False)])
def test_a_courtesan_asks_a_question_on_a_10(gm, dice, asks):
    gm.say("set Omar background to Courtesan")
    assert ("one question" in gm.say("Omar parleys", dice).text) == asks


@pytest.mark.parametrize(("dice", "hold"), [("5 and 4", 3), ("3 and 3", 1), ("3 and 2", 0)])
def test_swashbuckler_holds_by_tier(gm, dice, hold):
    gm.say("Omar learns Swashbuckler", "Omar dashes into the fray", dice)
    assert gm["Omar"].pools["swashbuckler"] == hold


def test_swashbuckler_hold_is_spent_or_ends_with_the_danger(gm):
    gm.say("Omar learns Swashbuckler", "Omar dashes into the fray", "5 and 4")
    gm.say("Omar spends a hold to leap")
    assert gm["Omar"].pools["swashbuckler"] == 2
    gm.say("end scene")
    assert gm["Omar"].pools["swashbuckler"] == 0


def test_jack_of_all_trades_takes_a_starting_move(gm):
    answers = {
        "Jack of All Trades  ": "Jack of All Trades",
        "Ironhide": "Ironhide",
        "Barbarian": "Barbarian",
    }
    assert "ironhide" in create(gm, "bard", answers).moves


@pytest.mark.parametrize(("dice", "great"), [("5 and 5", True), ("5 and 4", False)])
def test_the_capstone_shows_how_to_win_an_ally(gm, dice, great):
    gm.say("set Omar level to 6", "Omar learns Bard Capstone")
    assert ("an ally" in gm.say("Omar parleys", dice).text) == great


def test_an_unknown_song_is_refused(gm):
    gm.say("set Omar songs to Countersong, Battle Ballad and Biting Satire")
    gm.refused("Omar sings a soothing hymn", "Soothing Hymn", "Countersong")


def test_a_hymn_heals_one_ally(gm):
    gm.say("set Omar songs to Soothing Hymn", "Lux takes 5 damage", "Avon takes 5 damage")
    gm.say("Omar sings a soothing hymn on Lux and Avon", "10", "dice 2")
    assert (gm.lost("Lux"), gm.lost("Avon")) == (2, 5)
