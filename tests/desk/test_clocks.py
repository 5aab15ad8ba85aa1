"""Clocks fill by segments, behind the screen unless the GM says otherwise."""

import pytest

from assistant.session.audience import result_for
from assistant.session.viewer import Viewer
from models.input import Input
from tests.helpers import GAMES, GM


@pytest.fixture
def gm():
    gm = GM()
    gm.say("new clock: Dawn, 6 segments, the trolls turn to stone", "tick Dawn", "tick Dawn")
    return gm


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "line",
    ["add a clock called Dawn with six segments", "clock Dawn 6", "start a 6-segment clock: Dawn"],
)
def test_a_clock_is_made_and_ticked(game, line):
    assert "Dawn [#.....] 1 of 6" in GM(game).say(line, "tick the Dawn", "clocks").text


@pytest.mark.parametrize(
    ("line", "stands"),
    [
        ("tick", "3 of 6"),
        ("tick Dawn by 3", "5 of 6"),
        ("tick 2 on the Dawn clock", "4 of 6"),
        ("Dawn +1", "3 of 6"),
        ("untick Dawn", "1 of 6"),
        ("set Dawn to 5", "5 of 6"),
        ("reset Dawn", "0 of 6"),
        ("Dawn has 8 segments", "2 of 8"),
    ],
)
def test_ways_to_move_it(gm, line, stands):
    assert stands in gm.say(line).text
    assert "2 of 6" in gm.say("undo", "show Dawn").text


def test_a_full_clock_says_what_comes_of_it(gm):
    assert "it is full.\n[GM only] Now: the trolls turn" in gm.say("tick Dawn by 9").text
    gm.refused("tick Dawn", "already full")
    gm.refused("set Dawn's segments to 3", "6 of 3")
    gm.refused("add a clock called Dusk with 99 segments", "1 to 24")


def test_players_see_only_how_full_a_public_clock_is(gm):
    def seen(line):
        return str(result_for(Viewer("Cleo"), gm.table._session.play(Input.of(line))).told)

    assert "Dawn" not in seen("tick Dawn") + seen("clocks")
    assert "Mara" not in seen("npc: Mara, secret: a spy") + seen("Mara wants out")
    gm.say("make Dawn public")
    assert "Dawn" in (full := seen("fill Dawn"))
    assert "trolls" not in full
