"""Sleep, shelter, failing light, the odds of an encounter, and waiting for one."""

import re

import pytest

from tests.survival.party import DAY, HOUR, seated, tiredness

QUIET = "no encounters here"


@pytest.mark.parametrize(
    ("lines", "tired"),
    [
        (["20 hours pass", "we sleep for 4 hours"], [1, 1]),
        (["20 hours pass", "we sleep until morning"], [1, 1]),
        (["20 hours pass", "we sleep for 8 hours"], [0, 0]),
        (["16 hours pass", "we sleep"], [0, 0]),
        (["16 hours pass", "Lux sleeps for 4 hours", "we wait until morning"], [1, 0]),
        (["we sleep for 4 hours", "16 hours pass", "we sleep for 4 hours"], [0, 0]),
        (["we nap for an hour", "a day passes"], [0, 0]),
        (["Avon only gets 5 hours of sleep", "2 days pass"], [0, 1]),
    ],
)
def test_a_day_needs_eight_hours_of_sleep(gm, lines, tired):
    gm.say(*lines)
    assert tiredness(gm) == tired


@pytest.mark.parametrize("night", ["we sleep", "we travel for a day"])
def test_a_night_with_no_word_of_shelter_is_an_offer(gm, night):
    assert (gm.say(night).offers, tiredness(gm)) == (["No shelter"], [0, 0])
    gm.say("no shelter", "we had no shelter last night")
    assert tiredness(gm) == [1, 1]


@pytest.mark.parametrize(
    "lines",
    [
        ["we make camp", "2 days pass"],
        ["give Lux a tent for 2", "we sleep"],
        ["we enter town", "we sleep"],
        ["we sleep in the open"],
        ["we sleep under cover"],
    ],
)
def test_no_offer_where_shelter_is_settled(gm, lines):
    assert gm.say(*lines).offers == []


def test_a_camp_is_left_behind_and_a_small_tent_sleeps_its_owner(gm):
    gm.say("give Avon a tent", "we make camp", "we travel for a watch", "we sleep", "a")
    assert tiredness(gm) == [1, 0]


def test_a_rest_in_the_open_comes_to_the_same_whenever_it_is_said(gm):
    gm.say("set Lux exhaustion to 2", "we rest for a day", "a")
    assert tiredness(gm) == [3, 1]


def test_one_warning_before_a_flame_goes_out(gm):
    gm.say("Lux lights a torch")
    told = [gm.say(line).text for line in ("4 turns pass", "a turn passes", "a minute passes")]
    assert ["burning low" in text for text in told] == [False, True, False]


@pytest.mark.parametrize("line", ["it is a bright night", "set the light to bright"])
def test_a_bright_night_ends(gm, line):
    lights = []
    for said in ("night falls", line, "we sleep", "night falls"):
        gm.say(said)
        lights.append(gm.snapshot()["light"])
    assert lights == ["dim", "bright", "daylight", "dim"]


def test_a_lit_dungeon_takes_no_notice_of_dawn(gm):
    gm.say("we enter the dungeon", "set the light to bright", "2 days pass")
    assert gm.snapshot()["light"] == "bright"


@pytest.mark.parametrize(
    ("lines", "chance", "danger"),
    [
        (["encounters here are dangerous on 1 to 5"], 1, 5),
        (["there is a 3-in-6 chance of an encounter", "encounters are never dangerous"], 3, 0),
        (["encounters in town are 4 in 6"], 1, 3),
        (["encounters are 5 in 6 in dim light"], 3, 3),
        (["encounters are 4 in 6", "reset the encounter odds"], 1, 3),
    ],
)
def test_a_place_has_its_own_odds(gm, lines, chance, danger):
    told = re.search(r"(\d+) more encounters, (\d+)", gm.say(*lines, "300 days pass").text)
    met, dangerous = map(int, told.groups())
    assert met == pytest.approx(1800 * chance / 6, rel=0.2)
    assert dangerous / met == pytest.approx(danger / 6, abs=0.1)


def test_a_torch_draws_encounters_only_while_it_burns(gm):
    gm.say("we enter the dungeon", QUIET, "encounters are 6 in 6 in dim light")
    assert "And 3 more" in gm.say("Lux lights a torch", "a watch passes").text


def test_odds_must_fit_a_d6(gm):
    gm.refused("encounters here are dangerous on 1 to 9", "9")


@pytest.mark.parametrize("seed", range(1, 5))
@pytest.mark.parametrize("doing", ["wait", "rest", "travel"])
def test_the_clock_stops_at_the_first_encounter(doing, seed):
    with seated(seed=seed) as gm:
        text = gm.say(f"we {doing} until something happens").text
        assert re.findall(r"ENCOUNTER at (.*): ", text) == [gm.snapshot()["time"]]


def test_the_clock_stops_for_a_failing_light_and_at_its_limit(gm):
    gm.say(QUIET, "Lux lights a torch")
    assert "burning low" in gm.say("we wait until something happens").text
    assert "burned out" in gm.say("we wait until something happens").text
    assert "Nothing" in gm.say("2 hours pass or until something happens").text
    assert gm.snapshot()["clock"] == 3 * HOUR
    gm.say("until something happens")
    assert gm.snapshot()["clock"] == 3 * HOUR + 7 * DAY


def test_a_broken_rest_restores_nothing(gm):
    gm.say("Lux takes 3 damage", "5 watches pass", "encounters are 6 in 6")
    gm.say("we rest for a day or until something happens")
    assert (gm["Lux"].hp, gm.snapshot()["clock"]) == (3, DAY)


def test_too_many_days_are_refused_in_days(gm):
    gm.refused("we travel for 999 days", "999 days", "366")


def test_the_clock_stops_when_a_timed_condition_ends(gm):
    text = gm.say("mark Lux poisoned for 2 turns", "we wait until something happens").text
    assert (gm.snapshot()["clock"], gm["Lux"].conditions, "Nothing" in text) == (1200, [], False)
