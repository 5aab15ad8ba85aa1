"""The second opinion on a move's name. None of these lines is among those it was fitted to."""

import pytest

from lexicon.terms.call_classifier import shipped_weights
from lexicon.training.calls import is_shipped


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("the bridge is going lux so quick defy danger on dex let's see it", "defy_danger"),
        ("okay so i'm gonna call this one a discern realities from you", "discern_realities"),
    ],
)
def test_a_likely_call_is_taken_and_why_says_so(gm, line, move):
    gm.say("Lux, what do you do?")
    assert [intent["move"] for intent in gm.overhear(line).intents] == [move]
    assert "like a call" in gm.say("why").text


def test_a_mention_in_a_weak_frame_is_left(gm):
    gm.say("Lux, what do you do?")
    assert gm.overhear("and hack and slash is what got my old fighter killed").status == "ignored"
    assert "like a mention" in gm.say("why").text


def test_no_leaning_outweighs_a_negation(gm):
    assert gm.overhear("okay lux don't give me a defy danger with dex").status == "ignored"


def test_a_typed_line_is_meant_however_it_leans(gm):
    assert gm.say("Lux defied danger with dex").status == "asked"


def test_weights_that_have_drifted_are_noticed():
    weights = shipped_weights()
    assert is_shipped(weights)
    assert not is_shipped(weights | {"_": weights["_"] + 0.1})
    assert not is_shipped(weights | {"a new cue _": 1.0})
