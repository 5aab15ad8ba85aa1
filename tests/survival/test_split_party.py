"""Characters who go different ways."""

import pytest

from tests.survival.party import WATCH, fight, tiredness


def whereabouts(gm):
    now = gm.snapshot()
    return now["place"], now["light"]


@pytest.mark.parametrize(
    "lines",
    [
        ["Lux travels for 3 watches"],
        ["Avon stays behind", "we travel for 3 watches"],
        ["Lux goes off alone", "we travel for 3 watches"],
        ["Lux stays behind", "Lux travels for 3 watches"],
    ],
)
def test_only_those_who_march_are_tired(gm, lines):
    gm.say(*lines)
    assert tiredness(gm) == [1, 0]


@pytest.mark.parametrize(
    "lines",
    [
        ["Avon rests for a day"],
        ["Avon stays behind to rest", "we travel for a day"],
        ["Lux travels for a day while Avon rests"],
    ],
)
def test_only_those_who_rest_recover(gm, lines):
    gm.say("everyone takes 5 damage", *lines)
    assert (gm["Lux"].hp, gm["Avon"].hp) == (1, 2)


def test_a_rest_ends_when_the_others_are_back(gm):
    gm.say("Avon takes 5 damage", "Avon stays behind to rest", "we regroup", "2 days pass")
    assert gm["Avon"].hp == 1


def test_each_group_has_its_own_place_and_light(saved):
    saved.say("night falls", "Avon lights a torch", "Lux enters the dungeon alone")
    assert whereabouts(saved) == ("dungeon", "darkness")
    saved.reopen()
    saved.say("cut to Avon")
    assert whereabouts(saved) == ("wilds", "bright")
    saved.say("Avon rejoins Lux")
    assert whereabouts(saved) == ("dungeon", "dim")
    saved.refused("we regroup", "together")


def test_each_group_has_its_own_encounters(gm):
    gm.say("encounters are 6 in 6", "Lux enters town alone")
    assert "for Avon" in gm.say("a watch passes").text


def test_those_who_are_away_neither_fight_nor_protect(gm):
    gm.say("Avon learns Protector", "Avon stays behind", "we ambush the Wolf")
    assert (fight(gm), gm["Lux"].ac) == ((1, "party", ["Lux"]), 10)
    gm.refused("cut to the others", "joins the fight")
    gm.say("Avon joins the fight", "next side", "next side")
    assert (fight(gm), gm["Lux"].ac) == ((2, "party", ["Lux", "Avon"]), 11)


def test_one_hunts_while_another_makes_camp(gm):
    gm.say("Lux hunts while Avon makes camp", "3")
    assert gm.snapshot()["clock"] == WATCH
    assert gm.say("we sleep").offers == []


def test_a_split_needs_names(gm):
    gm.refused("the party splits", "stays behind")


@pytest.mark.parametrize(
    "line",
    ["Lux goes into the dungeon while Avon waits outside", "the party splits: Lux enters the cave"],
)
def test_a_split_and_a_place_in_one_line(gm, line):
    gm.say(line)
    assert (whereabouts(gm)[0], gm["Avon"].conditions) == ("dungeon", ["apart (wilds)"])
