"""Floors under the scores on the model-written, model-labelled lines."""

import pytest

from tests.talk.voices import scores

FLOORS = {
    "call": 85,
    "mention": 96,
    "chatter": 97,
    "silent": 93,
    "result": 84,
    "harm": 88,
    "fiction": 68,
}


@pytest.mark.parametrize("punctuated", [False, True])
def test_no_score_falls_below_its_floor(punctuated):
    got = scores(punctuated=punctuated)
    assert {kind: got[kind] for kind, floor in FLOORS.items() if got[kind] < floor} == {}
