"""Several foes of one kind, under names that the GM gives."""

import pytest

from tests.helpers import GAMES, GM


@pytest.fixture(params=GAMES)
def gm(request):
    with GM(request.param) as gm:
        yield gm


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("add 3 goblins named Sailor", ["Sailor 1", "Sailor 2", "Sailor 3"]),
        ("add 2 bandits called deck hands", ["Deck Hand 1", "Deck Hand 2"]),
        ("add 2 monsters Thug named Boris with 4 hp", ["Boris 1", "Boris 2"]),
        ("add 2 goblins named Snik and Snak", ["Snik", "Snak"]),
        ("add 3 goblins named Ash, Old Oak and Elm", ["Ash", "Old Oak", "Elm"]),
        ("add 3 goblins with 4 hp named Fang, Claw, Tooth", ["Fang", "Claw", "Tooth"]),
        ("add a bandit named Bob, 4 hp", ["Bob"]),
    ],
)
def test_they_share_a_name_or_have_one_each(gm, line, names):
    gm.say(line)
    assert list(gm.sheets) == names


def test_numbers_after_the_names_are_everybodys(gm):
    gm.say("add 2 goblins named Snik, Snak, 9 hp")
    assert (gm["Snik"].hp, gm["Snak"].hp) == (9, 9)


def test_they_answer_to_their_name_and_to_their_kind(gm):
    gm.say("add 3 goblins named Sailor", "the second sailor is dead", "remove the third goblin")
    assert gm["Sailor 2"].status == "dead"
    gm.say("remove the sailors")
    assert list(gm.sheets) == ["Sailor 2"]


def test_more_of_them_go_on_counting(gm):
    gm.say("add 2 goblins named Sailor", "add a goblin named Sailor", "add 2 more sailors")
    assert list(gm.sheets) == [f"Sailor {number}" for number in range(1, 6)]
    assert gm["Sailor 5"].hp == gm["Sailor 1"].hp


def test_numbers_after_the_kind_mean_those_that_bear_its_name(gm):
    gm.say("add 2 goblins", "add 2 goblins named Sailor", "remove goblins 1 and 2")
    assert list(gm.sheets) == ["Sailor 1", "Sailor 2"]


@pytest.mark.parametrize("names", ["Snik and Snak", "Snik, Snak and Snik"])
def test_the_names_must_go_round(gm, names):
    gm.refused(f"add 3 goblins named {names}", "one name for all")
