"""Limits, and lines that cannot be carried out."""

import pytest

from tests.helpers import GM


@pytest.mark.parametrize(
    ("line", "fragments"),
    [
        ("roll 101d6", ["101", "100"]),
        ("roll 60d6+41d4", ["101", "100"]),
        ("roll 999999999d6", ["100"]),
        ("roll d1001", ["1001", "1000"]),
        ("Lux takes 101d6 damage", ["100"]),
        ("roll 0d6", ["0d6"]),
        ("roll 2d0", ["2d0"]),
        ("mark Lux " + "x" * 1992, ["2001", "2000"]),
        ("flibber the jibbet", ["flibber"]),
        ("Zorblax takes 3 damage", ["Zorblax"]),
        ("that's a nine", ["No roll"]),
        ("redo", ["nothing"]),
        ("help xyzzyq", ["xyzzyq"]),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_refusal_names_what_is_at_fault(unlimited, line, fragments):
    unlimited.refused(line, *fragments)


def test_the_limits_themselves_are_allowed(unlimited):
    roll = unlimited.say("roll 100d1000").roll
    assert (len(roll["dice"]), sum(roll["dice"])) == (100, roll["total"])
    unlimited.say("Lux marks xp".ljust(2000))
    assert unlimited["Lux"].xp == 1


def test_a_near_miss_is_mended_with_yes(unlimited):
    unlimited.say("add npc Marigold: a miller")
    unlimited.refused("show Merigold")
    assert "a miller" in unlimited.say("yes").text


@pytest.mark.parametrize(
    "throw", ["dice 7 3", "dice 0 3", "dice 3 3 3", "that's a 15", "that's a 3", "13 on the dice"]
)
def test_an_impossible_throw_leaves_the_roll_open(unlimited, throw):
    unlimited.say("Avon spouts lore")
    assert unlimited.refused(throw).question["kind"] == "roll"
    assert unlimited.say("dice 6 6").roll["total"] == 14


@pytest.mark.parametrize("answer", ["9", "1, 2", "banana"])
def test_a_bad_pick_leaves_the_choice_open(unlimited, answer):
    unlimited.say("Brianne volleys the Ogre", "three and three")
    assert unlimited.refused(answer).question["kind"] == "choice"


def test_one_bad_clause_refuses_the_whole_line(unlimited):
    unlimited.refused("Lux takes 3 damage and Avon drops his shield", "shield")


@pytest.mark.parametrize("line", ["", "   ", "Lux does not take 3 damage"])
def test_a_line_that_asks_for_nothing_does_nothing(unlimited, line):
    before = unlimited.snapshot()
    assert unlimited.table.say(line).status == "ignored"
    assert unlimited.snapshot() == before


@pytest.mark.parametrize("line", ["undo", "they spout lore", "we undertake a perilous journey"])
def test_an_empty_table(line):
    with GM() as gm:
        gm.refused(line)


def test_an_unknown_target_is_named(gm):
    assert "Dragon" in gm.table.say("Brianne volleys the Dragon").text


def test_nobody_aids_themselves(gm):
    gm.refused("Lux aids Lux", "Lux")


@pytest.mark.parametrize("scrap", ["n't", "\u0301"])
def test_a_scrap_of_a_word_is_no_empty_word(gm, scrap):
    gm.refused(f"the kettle whistles, {scrap} bother with it")


def test_an_ordinary_word_is_not_blamed_for_a_sentence(classic):
    assert (
        "tapping" not in classic.refused("a branch keeps tapping on the shutters all evening").text
    )
