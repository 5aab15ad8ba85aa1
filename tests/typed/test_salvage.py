"""What is made of a line that nothing reads as a whole."""

import pytest


@pytest.fixture
def town(classic):
    classic.say("npc: Odo, the ferryman, who has scalded hands", "new clock: Flood, 6 segments")
    classic.say("new dungeon: Chapel", "room 1: Nave", "room 2: Vestry", "Sam plays Lux")
    return classic


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("secretly Odo is the reeve's son", "Odo is the reeve's son"),
        ("remember that Lux promised to come back", "Lux promised to come back"),
        ("the mill has burnt out, write that down for next time", "the mill has burnt out"),
    ],
)
def test_a_note_in_other_words_is_the_gms_alone(town, line, kept):
    town.say(line)
    assert kept in town.say("notes").text
    assert kept not in town.table.say("notes", speaker="Sam").text


@pytest.mark.parametrize(
    "line", ["the nave connects to the vestry", "there's a secret door from the nave to the vestry"]
)
def test_what_is_said_of_prep_is_offered_as_a_note(town, line):
    town.say("Lux, what do you do?")
    assert town.table.say(line).status == "suggested"
    assert line in town.say("yes", "notes").text


@pytest.mark.parametrize(
    "line", ["who was the ferryman again?", "who is the man with the scalded hands?"]
)
def test_a_question_is_looked_up_in_the_gms_own_words(town, line):
    assert "Odo" in town.say(line).text
    unknown = town.table.say(
        line.replace("ferry", "water").replace("scalded", "frozen"), speaker="Sam"
    )
    asked = town.table.say(line, speaker="Sam")
    assert asked.status == unknown.status == "refused"
    assert "Odo" not in asked.text


def test_a_word_of_passage_changes_nothing(town):
    assert "1 of 6" in town.say("Meanwhile the Flood advances").text


def test_the_one_clause_that_is_a_command_is_offered(town):
    reply = town.table.say("the drizzle is dreary, so tick the Flood by 2, heaven help them")
    assert reply.status == "suggested"
    assert "heaven help them" in reply.text
    assert "2 of 6" in town.say("yes").text


def test_no_clause_of_a_supposition_is_offered(town):
    town.refused("if they dawdle on the quay, tick the Flood by 2")


def test_a_total_with_second_thoughts_is_offered_as_a_correction(town):
    town.say("Lux defies danger with dex", "6")
    assert town.table.say("wait she forgot to add her bonus, it's a seven").status == "suggested"
    assert town.say("yes").roll["tier"] == "partial"
    assert town["Lux"].xp == 0
