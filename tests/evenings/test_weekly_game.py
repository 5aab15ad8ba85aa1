"""A weekly game of the original rules, in the words of its GM and its players."""

import pytest

from models.input import Input
from tests.helpers import GM, seated

CHAPEL = (
    "new monster: Drowned One, 7 hp, 1 armor, d6 damage",
    "new dungeon: the Chapel",
    "room 1: the nave, 3 drowned ones",
    "room 2: the bell tower",
    "the bell tower has 90 coins",
)


@pytest.fixture
def gm():
    gm = seated("classic")
    gm.say("remove the Ogre", "add Marta the cleric, played by Jen")
    gm.say("Marta prepares bless and cure light wounds")
    return gm


@pytest.mark.parametrize(
    "line",
    [
        "add Gorm the dwarf fighter",
        "add Gorm the fighter, a dwarf, played by Sam",
        "add a dwarven fighter called Gorm",
        "add Gorm, a level 2 dwarf fighter",
    ],
)
def test_a_character_is_added_with_a_race(line):
    gm = GM("classic")
    assert "Gorm learns Dwarf" in gm.say(line).text
    assert list(gm.sheets) == ["Gorm"]
    assert gm["Gorm"].level == (2 if "level" in line else 1)


def test_a_race_is_the_one_of_their_own_class(gm):
    assert "Detect Magic" in gm.say("Avon is an elf").text


@pytest.mark.parametrize(
    "line",
    [
        "Lux's stats are STR 8, DEX 16, CON 12",
        "Lux has str 8 dex 16 con 12",
        "Lux has 8 str, 16 dex and 12 con",
    ],
)
def test_a_row_of_scores_sets_each(gm, line):
    gm.say(line)
    assert "STR 8 (-1)  DEX 16 (+2)  CON 12 (+0)" in gm.say("show Lux").text


@pytest.mark.parametrize("line", ["let's start the session", "new session", "the session begins"])
def test_starting_a_session_gives_the_briefing(gm, line):
    assert gm.say(line).text == gm.say("briefing").text
    assert not gm.last.question


@pytest.mark.parametrize(
    ("line", "xp"),
    [
        ("they learned something and got treasure", 2),
        ("they found out something, beat a foe and got loot", 3),
    ],
)
def test_several_deeds_are_answered_in_other_words(gm, line, xp):
    gm.say("end of session", "none", line)
    assert gm["Lux"].xp == xp


def test_whoever_is_protected_makes_no_move(gm):
    reply = gm.say("Lux stands in front of Avon to protect her")
    assert "Lux: Defend (Avon)" in reply.text
    assert "Avon: Defend" not in reply.text


def test_a_spell_is_cast_on_oneself(gm):
    gm.say("Marta takes 9 damage", "Marta casts cure light wounds on herself", "12", "6")
    assert gm.lost("Marta") == 3


@pytest.mark.parametrize("line", ["Bless ends", "Marta stops concentrating on bless"])
def test_an_ongoing_spell_ends(gm, line):
    gm.say("Marta casts bless on Lux", "12", "Lux, what do you do?", line)
    assert not gm["Marta"].conditions


def test_a_foe_is_known_by_its_place_in_the_row(gm):
    assert "(Goblin 3)" in gm.say("add 3 goblins", "Lux attacks the third one").text


def test_a_verb_is_no_part_of_a_new_monsters_name(gm):
    gm.say("four stirges swoop down, 3 hp each, d4 damage")
    assert gm["Stirge 4"].hp == 3


def test_all_of_a_kind_answer_to_part_of_its_name(gm):
    gm.say(*CHAPEL, "they enter the nave", "all the drowned are dead")
    assert gm.last.text.count("is dead") == 3


def test_describing_a_rooms_foes_does_not_double_them(gm):
    gm.say(*CHAPEL, "they enter the nave")
    gm.refused("three drowned ones rise out of the water", "already")
    gm.say("three more drowned ones rise")
    assert "Drowned One 6" in gm.sheets


def test_splitting_a_rooms_coins_takes_them(gm):
    gm.say(*CHAPEL, "they enter the bell tower", "split the 90 coins evenly")
    assert sum(sheet["coins"] for sheet in gm.sheets.values()) == 90
    gm.refused("we loot the room")


@pytest.mark.parametrize(
    ("line", "look", "shown"),
    [
        ("remind me to ask Jen about the bell", "what are my notes", "ask Jen about the bell"),
        ("there's a pit trap in the nave", "show the nave", "pit trap"),
        ("the impending doom is the town floods", "what's the cult up to?", "the town floods"),
    ],
)
def test_prep_is_written_in_sentences(gm, line, look, shown):
    gm.say(*CHAPEL, "new front: The Bell", "danger: the Cult of the Tide", line)
    assert shown in gm.say(look).text


def test_a_player_speaks_of_themselves(gm):
    def jen(line):
        return gm.table._session.play(Input(line, "Jen")).status

    gm.say("Marta takes 9 damage", "mark Marta pinned")
    for line in ("I cast cure light wounds", "12", "me", "6", "I cast bless on Lux", "12"):
        assert jen(line) in ("done", "asked"), line
    assert gm.lost("Marta") == 3
    assert jen("I drop bless") == "done"
    assert jen("unmark Marta pinned") == "refused"
    assert gm["Marta"].conditions == ["pinned"]
    jen("what do I know about stirges?")
    assert "Marta, Spout Lore" in gm.say("8").text
