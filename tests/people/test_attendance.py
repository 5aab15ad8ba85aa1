"""Sitting out, retiring, and who is shown."""

import time

import pytest

from tests.helpers import DW_GAMES, GAMES, GM, seated


def table(game, campaign=None):
    """Lux, and Avon who is played by Cleo."""
    gm = GM(game, campaign)
    gm.say("add the ready-made party", "Cleo plays Avon")
    return gm


@pytest.mark.parametrize("game", GAMES)
class TestInEveryGame:
    def test_the_absent_take_no_harm_and_no_share(self, game):
        gm = table(game)
        before = gm.sheets["Avon"]
        gm.say("Cleo is away tonight", "everyone takes 3 damage", "split 60 coins")
        assert gm.sheets["Avon"] == before | {"attendance": "away"}
        assert gm.lost("Lux")
        assert "Away: Avon" in gm.say("scene").text
        gm.say("Cleo is back", "everyone takes 3 damage")
        assert gm.lost("Avon")

    def test_they_are_back_after_the_session(self, game):
        gm = table(game)
        gm.say("Cleo is away tonight", "Lux is away for a few weeks", "undo", "end of session")
        assert all("Avon" not in str(question) for question in gm.finish())
        assert gm["Avon"].attendance == "here"
        assert not gm.sheets["Avon"].get("xp")

    def test_a_long_pause_begins_a_new_evening(self, game, tmp_path, monkeypatch):
        with table(game, tmp_path / "c.squire") as gm:
            gm.say("Lux is away for a few weeks", "Cleo is away tonight", "note it rains")
            gm.reopen()
            assert "Away: Lux and Avon" in gm.say("scene").text
            next_week = time.time() + 7 * 24 * 60 * 60
            monkeypatch.setattr(time, "time", lambda: next_week)
            assert "back in play: Avon" in gm.say("everyone takes 3 damage").text
            assert (bool(gm.lost("Avon")), gm["Lux"].attendance) == (True, "on leave")
            assert "it rains" in gm.say("undo", "undo").text
            gm.reopen()
            assert gm["Avon"].attendance == "here"

    def test_the_retired_and_the_dead_are_kept_but_not_shown(self, game):
        gm = table(game)
        gm.say("Avon retires", "Lux is dead", "everyone is back")
        assert not {"Avon", "Lux"} & {*gm.say("scene").text.split()}
        assert (gm["Avon"].attendance, gm["Lux"].status) == ("retired", "dead")
        assert "retired" in gm.say("roster").text
        assert gm.say("who has died").text.startswith("Lux: dead")
        gm.refused("Lux is back", "revive Lux")
        assert "Avon" in gm.say("Avon comes out of retirement", "scene").text


@pytest.mark.parametrize(
    "line",
    [
        "Cleo can't make it tonight",
        "Cleo's out this week",
        "no Cleo tonight",
        "Avon sits this one out",
        "Avon's player is absent",
        "mark Avon away",
        "Cleo had to leave early",
        "Cleo is gone for the evening",
        "Cleo is away tonight, so Avon stays at the inn",
    ],
)
def test_ways_to_be_away(line):
    gm = table("unlimited")
    gm.say(line)
    assert gm["Avon"].attendance == "away"


def test_what_cannot_be_done_says_why():
    gm = table("unlimited")
    gm.refused("Sam is away tonight", "Sam plays")
    gm.refused("Cleo is away next week", "when that evening starts")
    gm.say("Cleo is away")
    gm.refused("Avon, what do you do?", "Avon is back")
    gm.say("everyone is away tonight")
    gm.refused("we make camp", "is back")


@pytest.mark.parametrize("game", DW_GAMES)
def test_the_absent_neither_eat_nor_rest_nor_travel(game):
    gm = seated(game)
    gm.say("give everyone 5 rations", "everyone takes 4 damage", "Avon is away", "we make camp")
    gm.finish()
    assert (gm["Lux"].rations, gm["Avon"].rations, gm.lost("Avon")) == (4, 5, 4)
    gm.say("we undertake a perilous journey")
    assert all("Avon" not in str(question) for question in gm.finish())
    assert gm["Avon"].rations == 5


def test_days_on_the_road_cost_the_absent_nothing():
    gm = table("survival")
    gm.say("Cleo is away tonight")
    before, rations = gm.sheets["Avon"], gm["Lux"].rations
    gm.say("we travel 2 days")
    assert gm.sheets["Avon"] == before
    assert gm["Lux"].rations == rations - 2


def test_a_fight_does_not_wait_for_one_who_has_left():
    gm = table("survival")
    gm.say("roll initiative", "Cleo had to leave early", "3")
    assert gm.snapshot()["combat"]["side"] == "enemies"


def test_a_missed_evening_earns_no_spotlight():
    gm = seated()
    gm.say("Avon is away", *["spotlight Lux", "spotlight Brianne"] * 3, "spotlight Lux")
    assert gm.ledger.table.least_seen.name == "Brianne"
    gm.say("Avon is back", "spotlight Avon")
    assert gm.ledger.table.least_seen.name == "Brianne"


def test_a_players_name_passes_to_their_next_character():
    gm = table("unlimited")
    gm.say("Avon retires", "add Omar the thief played by Cleo", "Cleo takes 3 damage")
    assert (gm.lost("Omar"), gm.lost("Avon")) == (3, 0)


def test_a_funnel_goes_by_player():
    gm = GM()
    gm.say("roll 3 villagers each for Ann and Ben", "add a goblin")
    *rows, _way_out = gm.say("scene").text.splitlines()
    assert [row[:6].strip() for row in rows] == ["Ann", "", "", "Ben", "", "", "Others"]
    gm.say("Ann is away tonight")
    assert [sheet.player for sheet in gm.ledger.table.party] == ["Ben"] * 3


@pytest.mark.parametrize("game", DW_GAMES)
def test_a_journey_ends_though_its_scout_has_left(game):
    gm = seated(game)
    gm.say("we undertake a perilous journey of 2 days", "Lux", "Avon", "Brianne", "Avon is away")
    assert all("Avon" not in str(question) for question in gm.finish())
    assert gm.snapshot()["flows"] == []
