"""Character creation."""

import pytest

from tests.helpers import GM

OMAR = "create a barbarian named Omar"


@pytest.fixture
def empty():
    with GM() as gm:
        yield gm


def test_each_answer_ends_up_on_the_sheet(empty):
    empty.say("create a character", "Omar", "barbarian", "con", "str and wis", "dex, cha")
    empty.say("Berserker", "Conquest", "Unbreaking", "Mortal pleasures, Fame and glory", "Axe")
    empty.finish()
    omar = empty["Omar"]
    assert omar.stats == {"str": 1, "dex": 0, "con": 2, "int": -1, "wis": 1, "cha": 0}
    assert (omar.hp, omar.max_hp, omar.load, omar.damage) == (26, 26, 11, "d6+2")
    assert (omar.level, omar.background, omar.drive) == (1, "berserker", "Conquest")
    assert set(omar.moves) == {
        *("ironhide", "herculean_appetites", "musclebound", "the_upper_hand"),
        *("berserker", "unbreaking"),
    }
    assert list(omar.picks.values()) == [["Mortal pleasures", "Fame and glory"]]
    assert (omar.rations, omar.gear["axe"]) == (5, 1)


def test_the_original_game_assigns_scores(classic):
    classic.say("create a fighter named Omar", "con", "str", "dex", "wis", "int")
    classic.finish()
    assert classic["Omar"].scores == {
        "con": 16,
        "str": 15,
        "dex": 13,
        "wis": 12,
        "int": 9,
        "cha": 8,
    }
    assert classic["Omar"].max_hp == 26


def test_a_choice_that_is_not_allowed_leaves_the_question_open(empty):
    empty.say(OMAR, "str")
    empty.refused("dex, con, wis")
    empty.say("dex, con", "wis, cha")
    empty.refused("Loremaster")
    empty.say("Vandal", "Exile")
    assert not {"Barbarian Capstone", "Borrowed Move"} & set(empty.last.question["options"])


def test_a_name_in_use_is_refused(gm):
    gm.refused("create a fighter named Lux", "Lux")
    assert gm.say("create a character", "Lux").question["kind"] == "text"


def test_every_step_takes_random_and_back_retraces_them_all(unlimited):
    asked = [unlimited.say("create a character").question]
    while unlimited.say("random").question:
        asked.append(unlimited.last.question)
    unlimited.say("undo")
    for question in reversed(asked[:-1]):
        assert unlimited.say("back").question == question
    unlimited.refused("back", "first step")


def test_back_keeps_what_was_done_meanwhile(unlimited):
    unlimited.say(OMAR, "suggested", "Berserker", "Lux takes 5 damage", "Avon spouts lore", "5")
    unlimited.say("back", "Vandal", "random all")
    assert (unlimited.lost("Lux"), unlimited["Avon"].xp) == (5, 1)
    assert unlimited["Omar"].background == "vandal"
    assert "berserker" not in unlimited["Omar"].moves


def test_a_random_character_takes_one_line_and_follows_the_seed():
    with GM(seed=7) as first, GM(seed=7) as second:
        assert first.say("create a random character").flows == []
        second.say("create a random character")
        assert len(first.sheets) == 1
        assert first.sheets == second.sheets


def test_cancelling_at_any_step_leaves_nothing(unlimited):
    unlimited.say("create a random thief named Zed")
    before, page = unlimited.snapshot(), unlimited.say("show Zed").text
    for steps in range(30):
        if not unlimited.say(OMAR, *["random"] * steps).question:
            break
        unlimited.say("cancel")
        assert (unlimited.snapshot(), unlimited.say("show Zed").text) == (before, page)
    assert "Omar" in unlimited.sheets


def test_it_goes_on_and_back_after_reopening(saved):
    first = saved.say("create a fighter named Omar").question
    second = saved.say("dex").question
    saved.reopen()
    assert saved.snapshot()["question"] == second
    assert saved.say("back").question == first
    saved.say("wis")
    saved.reopen()
    saved.finish()
    assert saved["Omar"].stats["wis"] == 2


@pytest.mark.parametrize(("helper", "friend"), [("Omar", "Zed"), ("Zed", "Omar")])
def test_bonds_run_both_ways_whoever_was_made_first(empty, helper, friend):
    empty.say("create a random thief named Omar", "create a random ranger named Zed")
    assert empty.say(f"{helper} aids {friend}", "dice 3 3").roll["total"] == 7


def test_a_character_on_paper_is_not_asked_for_a_bond(unlimited):
    unlimited.say(OMAR)
    bonds = [question["text"] for question in unlimited.finish() if "bond" in question["text"]]
    assert bonds == [f"Omar: a bond with {name}" for name in ("Lux", "Avon", "Brianne")]


def test_a_companion_may_leave_while_their_bond_is_asked_for(empty):
    empty.say("create a random thief named Zed", OMAR)
    while "bond" not in empty.last.question["text"]:
        empty.say("random")
    if empty.say("remove Zed").question:
        empty.say("none")
    assert list(empty.sheets) == ["Omar"]
