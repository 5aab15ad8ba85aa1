"""Kinds of line that a GM new to the hobby typed, knowing only the README."""

import pytest


@pytest.mark.parametrize(
    "line",
    ["what does that mean?", "what's a good easy monster for them?", "what is CON good for?"],
)
def test_no_far_fetched_entry_answers_a_question(gm, line):
    assert "nearest" not in gm.table.say(line).text


def test_a_word_on_the_screen_is_explained(gm):
    assert "weight" in gm.say("what is load?").text
    gm.say("Lux defends Avon", "8")
    assert "Lux" not in gm.say("what is hold?").text


def test_that_one_is_not_the_first(classic):
    classic.say("Lux marks 9 xp", "Lux levels up")
    asked = classic.last.question
    assert classic.table.say("we'll take that one").question == asked


def test_a_name_may_be_given_in_a_sentence(gm):
    assert "Solara: pick" in gm.say("create a character", "she is called Solara").text


def test_a_question_is_never_stored_as_an_answer(gm):
    gm.say("create a character")
    asked = gm.last.question
    assert gm.table.say("is there an easy name?").question == asked


def test_a_target_named_late_keeps_the_pick_and_the_damage(classic):
    classic.say("add Pell the thief", "Pell backstabs", "8", "deep cut", "2 and 3")
    assert classic.say("that was on the Ogre").question is None
    assert classic.lost("Ogre") == 4


def test_the_end_of_a_session_takes_a_group_and_a_sentence(classic):
    classic.say("end of session", "everyone except Lux")
    classic.say("they beat the ghoul and found some treasure")
    assert [classic.sheets[name]["xp"] for name in ("Lux", "Avon")] == [2, 3]
