"""Typed lines that no phrase reads."""

import re

import pytest

from tests.helpers import seated
from tests.typed import scoring


@pytest.fixture
def table():
    with seated("classic") as gm:
        gm.say("add 4 goblins", "Ben plays Lux", "Ben plays Avon", "give Lux 30 coins and a rope")
        yield gm


def test_first_tries_stay_at_their_measured_level():
    shares = scoring.shares(scoring.results(scoring.STUDIED, every=7))
    assert shares["right"] >= 76
    assert shares["right"] + shares["one key"] >= 88
    assert shares["wrong"] <= 2


@pytest.mark.parametrize(
    ("line", "hurt"),
    [
        ("gob2 takes 3", ["Goblin 2"]),
        ("goblins 1 and 4 take 2 damage", ["Goblin 1", "Goblin 4"]),
        ("goblins 2 to 4 take 2 damage", ["Goblin 2", "Goblin 3", "Goblin 4"]),
        ("Ben's characters take 1 damage", ["Lux", "Avon"]),
        ("bri takes 2", ["Brianne"]),
        ("the ogre wallops Brainne for 6", ["Brianne"]),
        ("Lux 4 dmg, Avon 2", ["Lux", "Avon"]),
        ("the goblin bites Lux for 5 and Avon for 3", ["Lux", "Avon"]),
        ("Lux's sword cuts the ogre for 4", ["Ogre"]),
    ],
)
def test_who_is_hurt(table, line, hurt):
    table.say(line)
    assert [name for name in table.sheets if table.lost(name)] == hurt


@pytest.mark.parametrize(
    ("line", "total"),
    [("6+5", 12), ("2/6", 9), ("4+1", 5), ("pair of threes", 7), ("2d6+1 = 9", 9)],
)
def test_dice_in_shorthand(table, line, total):
    assert table.say("Lux defies danger with dex", line).roll["total"] == total


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("who's got the rope?", "Lux"),
        ("how much money does Lux have?", "30 coins"),
        ("how many hit points has the ogre got left", "10/10"),
        ("is anyone hurt?", "Nobody"),
        ("what would happen if Avon took 20 damage?", "dying"),
        ("does a healing potion heal 10 hit points?", ""),
    ],
)
def test_a_question_is_answered_briefly_and_changes_nothing(table, line, answer):
    before = table.snapshot()
    text = table.table.say(line).text
    assert answer in text
    assert text.count("\n") < 8
    assert table.snapshot() == before


def test_foes_come_and_go_in_the_fictions_words(table):
    table.say("a troll and three bandits ambush them", "goblin 1 legs it", "goblin 2 gives up")
    assert {"Troll", "Bandit 3"} <= table.sheets.keys()
    assert "Goblin 1" not in table.sheets
    assert table["Goblin 2"].conditions == ["surrendered"]
    assert "guess" in table.say("add a snarfwort").text


def test_two_things_are_both_done_or_neither(table):
    table.say("Lux +2xp, -5 coins")
    assert (table["Lux"].xp, table["Lux"].coins) == (2, 25)
    table.refused("Lux +2xp, -500 coins")


@pytest.mark.parametrize(
    "line", ["Lux takes 5 unless Avon helps", "Lux takes 4 damage if he falls"]
)
def test_a_word_that_turns_the_line_is_not_dropped(table, line):
    assert table.table.say(line).status != "done"
    assert table.lost("Lux") == 0


def test_an_unsure_line_is_offered_and_its_word_is_learned(table):
    offered = table.table.say("Lux zorbles Avon 4")
    assert offered.status == "suggested"
    least_likely = re.findall(r"\[(\w)\]", offered.text)[-1]
    picked = table.say(least_likely).intents[0]
    assert "zorbles" in table.say("taught").text
    table.say("undo", "redo")
    assert table.say("Lux zorbles Avon 4").intents[0] == picked
    table.say("unteach zorbles")


def test_why_gives_the_plain_line_and_its_cues(table):
    text = table.say("Avon patches Lux up for 5", "why").text
    assert "Avon heals Lux for 5" in text
    assert "patches" in text


def test_an_overheard_line_is_never_read_by_the_ranker(table):
    assert table.overhear("avon pockets twelve coins").status == "ignored"


def test_a_gift_can_be_corrected(table):
    table.say("give Avon 50 coins", "no, it was 15")
    assert table["Avon"].coins == 15
    table.say("undo")
    assert table["Avon"].coins == 50


def test_a_hint_uses_this_tables_names(table):
    table.say("rename Lux to Zed")
    assert "Lux" not in table.refused("rename xq").text


def test_a_second_clause_is_not_lost_for_a_detail_of_the_first(table):
    table.say("Avon takes 3 poison damage and gains the poisoned condition")
    assert (table.lost("Avon"), table["Avon"].conditions) == (3, ["poisoned"])


def test_a_monsters_name_ends_where_its_clause_begins(table):
    table.say("new monster: Reed Imp that has 3 hp and does d4 damage", "add a reed imp")
    assert (table["Reed Imp"].hp, table["Reed Imp"].damage) == (3, "d4")


def test_a_move_that_is_named_stands_against_a_doubtful_reading(table):
    assert table.say("undertake a perilous journey of 3 days").question["kind"] == "who"
