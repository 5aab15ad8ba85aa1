"""Lines that say two things, or whose last words turn the first."""

import pytest

from tests.helpers import GM, seated


@pytest.fixture
def table():
    gm = seated("classic")
    gm.say("set Lux armor to 1", "set the Ogre armor to 0", "give Lux 20 coins")
    return gm


@pytest.mark.parametrize(
    "line",
    [
        "Lux hits the ogre for 4 and it bites her back for 3",
        "Lux clobbers the ogre for 4 but cops 3 herself",
    ],
)
def test_a_blow_each_way(table, line):
    table.say(line)
    assert (table.lost("Ogre"), table.lost("Lux")) == (4, 2)


@pytest.mark.parametrize(
    "line",
    [
        "Lux takes 4 straight through her armor",
        "Lux takes 4 damage and her armor is useless",
        "the fire does 4 damage to Lux regardless of armor",
    ],
)
def test_armor_is_ignored_in_any_words(table, line):
    if table.table.say(line).status == "suggested":
        table.say("yes")
    assert table.lost("Lux") == 4


@pytest.mark.parametrize("opening", ["undo that,", "scratch that,", "Take that back."])
def test_a_line_takes_the_place_of_the_last(table, opening):
    table.say("Lux takes 3", f"{opening} Avon takes 4")
    assert (table.lost("Lux"), table.lost("Avon")) == (0, 4)


def test_the_last_line_stays_if_the_one_in_its_place_is_refused(table):
    table.say("Lux takes 3")
    table.refused("undo that, Lux pays 900 coins")
    table.refused("undo that, Zed takes 2")
    assert table.lost("Lux") == 2


def test_a_refused_line_in_place_of_the_last_can_be_insisted_on(table):
    table.say("Lux takes 3")
    table.refused("undo that, Lux pays 900 coins")
    table.say("anyway")
    assert (table.lost("Lux"), table["Lux"].coins) == (0, 0)


@pytest.mark.parametrize("line", ["undo that, it was 5", "*5"])
def test_a_number_mends_the_last_line(table, line):
    table.say("Avon takes 3", line)
    assert table.lost("Avon") == 5


def test_no_half_of_a_line_is_taken_for_undo(table):
    table.say("Lux takes 3")
    table.table.say("Knowing that she has leverage at last, Lux steps forward to parley.")
    table.table.say("oh, Lux shouldn't be weak any more, take that off, my bad")
    assert table.lost("Lux") == 2


@pytest.mark.parametrize(
    ("line", "coins", "gear"),
    [
        ("Lux pays the guide 6 coins", 14, None),
        ("Lux helps himself to a frying pan", 20, "frying pan"),
        ("Add a spyglass to Lux's inventory", 20, "spyglass"),
        ("Lux picks up a kettle btw", 20, "kettle"),
    ],
)
def test_a_stray_word_of_a_phrase_gives_way_to_the_whole_line(table, line, coins, gear):
    if table.table.say(line).status == "suggested":
        table.say("yes")
    assert table["Lux"].coins == coins
    assert gear is None or gear in table["Lux"].gear


@pytest.mark.parametrize("line", ["Dex, I reckon", "she's being nimble about it, so dexterity"])
def test_a_stat_amid_other_words_answers_which_stat(table, line):
    assert "DEX" in table.say("Lux defies danger", line).question["text"]


def test_all_round_is_everyone(table):
    table.say("XP all round, one each")
    assert [table[name].xp for name in ("Lux", "Avon", "Brianne")] == [1, 1, 1]


@pytest.mark.parametrize("line", ["Lux heals 1 exhaustion", "take one exhaustion off Lux"])
def test_exhaustion_goes_down(line):
    table = GM("survival")
    table.say("add Lux", "Lux takes 2 exhaustion")
    if table.table.say(line).status == "suggested":
        table.say("yes")
    assert table["Lux"].exhaustion == 1


def test_a_roll_to_hit_and_its_damage(table):
    assert table.say("Lux attacks the Ogre, eleven to hit and four damage").rolls[0]["total"] == 11
    assert table.lost("Ogre") == 4


def test_damage_that_squire_is_asked_to_roll(table):
    assert table.say("the Ogre hits Lux back, roll its damage for me").question is None
    assert table.lost("Lux") >= 5
