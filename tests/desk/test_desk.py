"""Fronts, steadings, notes and NPCs, in every game."""

import json
import sqlite3
from contextlib import closing

import pytest

from flows.desk.fronts import active_moves
from models.games import GAMES
from models.rulebook.desk import front_tables, steading_tables
from tests.helpers import GM

CULT = ("The Cult", "ambitious organization", "cult", "The well is fouled", "The duke dies", "done")
TIDE = ("The Red Tide", "horde", "1", "Smoke in the east", "done", "destruction")
THAW = ("make a front named The Long Thaw", "adventure", *CULT, "tyranny", *TIDE, "done")
STAKES = ("Who breaks first?", "done", "A turncoat priest")


@pytest.fixture(params=GAMES)
def gm(request, tmp_path):
    with GM(request.param, tmp_path / "campaign.squire") as gm:
        yield gm


@pytest.fixture
def thaw(gm):
    gm.say(*THAW, *STAKES)
    return gm


def astir(gm):
    return {name for name, _ in active_moves(gm.ledger.play())}


def journalled(gm):
    gm.table.close()
    with closing(sqlite3.connect(gm.campaign)) as db:
        return [e for (row,) in db.execute("SELECT events FROM journal") for e in json.loads(row)]


def test_a_front_is_saved_with_all_that_was_said(thaw):
    thaw.reopen()
    page = thaw.say("show the Cult").text
    for said in ("[GM only]", "2 The duke dies", "Tyranny", "Red Tide", *STAKES[::2]):
        assert said in page


def test_portents_are_ticked_toward_the_doom(thaw):
    assert "Next: The duke dies" in thaw.say("tick the Cult").text
    assert "doom comes to pass. Tyranny" in thaw.say("tick cult").text
    thaw.refused("tick the Cult", "No portent is left")
    thaw.say("untick the Cult", "undo", "undo")
    assert "1 of 2 portents" in thaw.say("fronts").text


@pytest.mark.parametrize("line", ["tick portent 2 of the Cult", "tick the duke dies"])
def test_a_portent_may_pass_out_of_order(thaw, line):
    assert "[x] 2" in thaw.say(line, "show the Long Thaw").text
    thaw.refused("tick portent 9 of the Cult", "portent 1")


def test_an_unclear_tick_is_refused(thaw):
    thaw.refused("tick", "The Cult and The Red Tide")
    thaw.refused("tick the Long Thaw", "which danger")
    thaw.refused("tick the Clut", "The Cult")


def test_the_active_danger_is_the_last_stirred_that_still_looms(gm):
    assert astir(gm) == set()
    gm.say(*THAW, *STAKES)
    assert astir(gm) == {"The Red Tide"}
    gm.say("tick the Cult")
    moves = front_tables().types["Ambitious organization"].moves
    assert active_moves(gm.ledger.play()) == [("The Cult", move) for move in moves]
    gm.say("tick the Cult")
    assert astir(gm) == {"The Red Tide"}
    gm.say("remove the Red Tide")
    assert astir(gm) == set()


def test_all_that_a_front_tells_is_secret(thaw):
    thaw.say("tick the Cult", "tick the Cult", "untick the Cult", "remove the Long Thaw")
    assert {event.get("secret") for event in journalled(thaw)} == {True}


def test_back_and_cancel(gm):
    gm.say(*THAW[:6], "back", "back")
    assert "most like" in gm.last.question["text"]
    assert "No fronts" in gm.say("cancel", "fronts").text


def test_a_front_needs_a_danger_and_a_danger_a_portent(gm):
    gm.say(*THAW[:2])
    gm.refused("done", "one danger")
    gm.say(*CULT[:3])
    gm.refused("done", "one portent")


def test_a_danger_can_be_added_later(thaw):
    thaw.say("add a danger to the Long Thaw", "random for the rest")
    assert len(thaw.say("fronts").lines) == 4
    thaw.refused("add a danger", "3 dangers")


@pytest.mark.parametrize("what", ["a front", "a steading", "an npc"])
def test_chance_never_runs_out_of_names(gm, what):
    for _ in range(12):
        assert gm.say(f"make {what}", "random for the rest").flows == []


def test_a_steading_follows_from_its_feature_and_problem(gm):
    page = gm.say("make a town named Saltby", "crossroads", "sickness", "Millbrook", "none").text
    assert "prosperity wealthy, population shrinking, defenses watch" in page
    assert "Trade (Millbrook), Trade, Market" in page
    assert "+1 to Supply" in page
    assert "No steadings" in gm.say("remove Saltby", "steadings").text
    assert "Saltby" in gm.say("undo", "steadings").text


def test_every_blank_tag_has_a_question_and_every_shift_a_scale():
    tables = steading_tables()
    for size in tables.sizes.values():
        twists = [*size.features.values(), *size.problems.values()]
        blanks = {tag[:-1] for part in (size, *twists) for tag in part.tags if tag.endswith("?")}
        assert blanks <= tables.blanks.keys() & tables.examples.keys()
        assert {scale for twist in twists for scale in twist.shifts} <= tables.scales.keys()


def test_notes(gm):
    gm.say("note the bridge is out", "secret note <b>[red] {x} lies", "note", "we need rope")
    assert "2 [GM only] <b>[red] {x} lies" in gm.say("notes").text
    gm.refused("remove note 4", "there are 3")
    assert "rope" not in gm.say("remove the last note", "notes").text
    told = {"event": "Noted", "note": "note", "values": {"text": "the bridge is out"}}
    public, hidden, *_ = journalled(gm)
    assert (public, hidden["secret"]) == (told, True)


def test_npcs(gm):
    gm.say(
        "add npc Mara: the ferrywoman",
        "add npc Bo: a sly thief",
        "add npc Odo",
        "a guard",
        "sleep well",
    )
    assert gm.say("npcs").text == "Mara: the ferrywoman\nBo: a sly thief\nOdo: a guard"
    assert "Wants: sleep well" in gm.say("show Odo").text
    gm.refused("add npc mara: again", "taken")
    gm.refused("show Marra", "show Mara")
    assert gm.sheets == {}


def test_an_npc_with_numbers_gets_a_sheet(gm):
    gm.say("add npc Guard with 6 hp")
    assert gm["Guard"].hp == 6
    gm.refused("show Gaurd", "show Guard")


def test_an_npc_whose_trade_is_a_playbook_gets_no_sheet(gm):
    assert "thief" in gm.say("add npc Bo: a thief", "npcs").text
    assert gm.sheets == {}
