"""Floors under the scores on the model-written, model-labelled lines."""

import pytest

from tests.talk.voices import scores

FLOORS = {
    "call": 93,
    "mention": 97,
    "chatter": 97,
    "silent": 95,
    "result": 89,
    "harm": 88,
    "fiction": 73,
}


@pytest.mark.parametrize("punctuated", [False, True])
def test_no_score_falls_below_its_floor(punctuated):
    got = scores(punctuated=punctuated)
    assert {kind: got[kind] for kind, floor in FLOORS.items() if got[kind] < floor} == {}
