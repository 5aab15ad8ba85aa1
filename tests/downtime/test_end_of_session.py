"""The questions at the end of a session, answered all at once or one at a time."""

import pytest

from tests.helpers import seated


def xp(gm):
    return [gm[name].xp for name in ("Lux", "Avon", "Brianne")]


@pytest.fixture
def deeds(gm):
    gm.say("end of session", "none")
    return gm


@pytest.mark.parametrize(
    ("line", "left", "earned"),
    [
        ("yes, they learned something", ["Victory", "Treasure"], 1),
        ("they learned something new about the world", ["Victory", "Treasure"], 1),
        ("they learned", ["Victory", "Treasure"], 1),
        ("yes to the first", ["Victory", "Treasure"], 1),
        ("yes, they killed the Ogre", ["Discovery", "Treasure"], 1),
        ("no, they didn't learn anything", ["Victory", "Treasure"], 0),
        ("no treasure", ["Discovery", "Victory"], 0),
        ("treasure, no", ["Discovery", "Victory"], 0),
        ("heard: no treasure", ["Discovery", "Victory"], 0),
        ("they learned something but no treasure", ["Victory"], 1),
    ],
)
def test_an_answer_about_one_deed_leaves_the_others_open(deeds, line, left, earned):
    assert deeds.say(line).question["options"] == [*left, "None"]
    assert not deeds.say("none").question
    assert xp(deeds) == [earned] * 3
    assert deeds.lost("Ogre") == 0


@pytest.mark.parametrize(
    ("line", "earned"),
    [
        *(("1 and 3", 2), ("all", 3), ("none", 0), ("no", 0), ("2", 1), ("treasure", 1)),
        *(("just the first", 1), ("yes to all", 3), ("yes, no, yes", 2), ("no no yes", 1)),
    ],
)
def test_a_list_is_the_whole_answer(deeds, line, earned):
    assert not deeds.say(line).question
    assert xp(deeds) == [earned] * 3


def test_answers_add_up_across_a_restart_and_a_step_back(tmp_path):
    with seated(campaign=tmp_path / "one.squire") as gm:
        gm.say("end of session", "none", "yes, they learned something", "no treasure", "back")
        gm.reopen()
        assert not gm.say("yes, they beat a foe", "yes").question
        assert xp(gm) == [3, 3, 3]


def test_the_table_is_gone_round_one_at_a_time(gm):
    gm.say("Avon has a bond with Lux: she owes me", "Lux has a bond with Avon: he is odd")
    gm.say("end of session", "yes, Avon resolved his bond", "Lux didn't")
    assert gm.say("yes, Lux did", "not Avon").question["options"] == ["Brianne", "None"]
    gm.say("yes", "none")
    assert xp(gm) == [1, 1, 1]


def test_a_command_amid_the_questions_is_still_a_command(gm):
    gm.say("end of session", "Lux takes 2 damage", "no, that was Avon")
    assert (gm.lost("Lux"), gm.lost("Avon")) == (0, 2)
    assert len(gm.last.question["options"]) == 4


def test_asking_the_table_answers_nothing_and_any_no_settles_the_last(deeds):
    assert len(deeds.table.say("did they learn something?").question["options"]) == 4
    assert not deeds.say("they learned something but no treasure", "nope").question
    assert xp(deeds) == [1, 1, 1]


def test_a_bond_that_is_resolved_at_the_end_of_a_session_earns_its_xp(classic):
    classic.say("Avon has a bond with Lux: she owes me", "Lux has a bond with Avon: he is mad")
    classic.say("end of session", "Avon resolves his bond with Lux")
    classic.say("none", "none", "yes to all three")
    assert [classic[name].xp for name in ("Lux", "Avon")] == [3, 4]
