"""A newcomer gets through by typing only what the screen suggests."""

import re

import pytest

from models.rulebook.evening import load_evening
from models.rulebook.loading import load_rulebook
from tests.helpers import GAMES, GM, run_squire

OPENINGS = [
    (game, scene) for game in GAMES for scene in load_evening(load_rulebook(game).engine).openings
]


def suggested(reply):
    return re.findall(r'[Tt]ry: "(.+)"', reply.text)[-1]


def follow_suggestions(gm, until, most=60):
    for _ in range(most):
        if until in gm.last.text:
            return
        gm.say(suggested(gm.last))
    pytest.fail(f"never reached {until!r}: {gm.last.text}")


@pytest.mark.parametrize("game", GAMES)
def test_the_tutorial_teaches_five_lessons_and_leaves_the_campaign_alone(game):
    with GM(game) as gm:
        gm.say("add the ready-made party")
        before = gm.snapshot()
        gm.say("tutorial")
        for number in range(1, 6):
            follow_suggestions(gm, f"Lesson {number} of 5")
        follow_suggestions(gm, "back at your own table")
        assert gm.snapshot() == before


def test_a_lesson_can_be_skipped_and_the_tutorial_left(unlimited):
    unlimited.say("tutorial")
    assert "Lesson 2" in unlimited.say("skip").text
    assert "Troll" in unlimited.sheets
    unlimited.say("quit")
    assert "Troll" not in unlimited.sheets


def test_the_tutorial_command_makes_no_campaign(tmp_path):
    ran = run_squire("tutorial", home=tmp_path, stdin="Wren defies danger with dex\n8\n")
    assert "Lesson 2" in ran.stdout
    assert not list(tmp_path.rglob("*.squire"))


@pytest.mark.parametrize("game", GAMES)
def test_a_first_evening_runs_on_its_own_suggestions(game):
    with GM(game) as gm:
        gm.say("what now")
        follow_suggestions(gm, "Read aloud")
        assert gm.say(suggested(gm.last)).status == "asked"


@pytest.mark.parametrize(("game", "scene"), OPENINGS, ids=lambda v: getattr(v, "label", v))
def test_every_opening_scene_can_be_played(game, scene):
    with GM(game) as gm:
        gm.say("first evening", "ready-made", "done")
        while gm.last.question["kind"] == "text":
            gm.say("the old mill")
        before = gm.snapshot()
        gm.say(scene.label)
        set_up = gm.snapshot()["sheets"] != before["sheets"] or "dungeon" in str(gm.snapshot())
        assert set_up or gm.ledger.campaign.places
        gm.say(suggested(gm.last))
        assert "Fear: the old mill" in gm.say("notes").text


def test_a_first_evening_chooses_the_game_and_the_file_keeps_it(tmp_path):
    with GM(None, tmp_path / "new.squire") as gm:
        gm.say("first evening", "survival")
        gm.reopen()
        assert gm.table.game == "survival"
        gm.say("quick")
        gm.say("done")
        assert [sheet["kind"] for sheet in gm.sheets.values()] == ["character"]


def test_only_looking_does_not_move_a_lesson_on(unlimited):
    first = suggested(unlimited.say("tutorial", "skip", "skip"))
    assert suggested(unlimited.say("what now")) == first


@pytest.mark.parametrize("game", GAMES)
def test_a_first_evenings_ready_party_has_the_spotlight_and_no_foe(game):
    with GM(game) as gm:
        gm.say("first evening", "ready-made")
        assert gm.snapshot()["spotlight"] == "Lux"
        assert {sheet["kind"] for sheet in gm.sheets.values()} == {"character"}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", GAMES)
def test_leaving_the_rest_to_chance_ends_though_there_is_no_party_yet(game, seed):
    with GM(game, seed=seed) as gm:
        gm.say("first evening", "random for the rest")
        assert "first_evening" in gm.last.flows
        assert gm.sheets or gm.last.flows[1:]


def test_every_detail_of_the_world_that_chance_gives_is_noted(unlimited):
    assert not unlimited.say("first evening", "random for the rest").flows
    details = load_evening("dungeon_world").world
    assert len(unlimited.ledger.campaign.notes) == len(details) > 1
