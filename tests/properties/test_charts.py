"""Squire steps through a chart as the library that defines it would."""

from itertools import islice

import pytest

from flows.engine.chart import Chart
from flows.games import load_game
from tests.helpers import GAMES, GM
from tests.properties.evening import SETUP, evening

FLOWS = {flow: None for game in GAMES for flow in load_game(game).engine.flows.values()}
STRICT = {
    "catch_errors_as_events": False,
    "allow_event_without_transition": False,
    "atomic_configuration_update": True,
    "enable_self_transition_entries": False,
}


def by_the_library(flow, event, details):
    machine = flow.chart(flow)
    machine.activate_initial_state()  # which also takes any eventless transition that is open
    if event and not machine.is_terminated and (event != "wake" or event in machine.allowed_events):
        machine.send(event, **details)


def replies(game):
    with GM(game) as gm:
        gm.say(*SETUP, "make a character")
        gm.finish()
        return [gm.table.say(line).as_json() for line in islice(evening(game, "charts"), 150)]


@pytest.mark.parametrize("game", GAMES)
def test_an_evening_goes_the_same_with_the_librarys_engine(game, monkeypatch):
    ours = replies(game)
    monkeypatch.setattr("flows.engine.play.advance", by_the_library)
    for setting, value in STRICT.items():
        monkeypatch.setattr(Chart, setting, value)
    assert replies(game) == ours


@pytest.mark.parametrize("flow", FLOWS, ids=lambda flow: f"{flow.__module__}.{flow.__name__}")
def test_a_chart_uses_only_what_squire_can_step_through(flow):
    for state in flow.chart.states:
        assert state.is_atomic
        specs = [*state.enter, *state.exit]
        for way in state.transitions:
            specs += [*way.cond, *way.on]
            unread = [*way.validators, *way.before, *way.after]
            assert all(spec.is_convention and not hasattr(flow, spec.func) for spec in unread)
        assert all(callable(getattr(flow, spec.func)) for spec in specs if not spec.is_convention)
