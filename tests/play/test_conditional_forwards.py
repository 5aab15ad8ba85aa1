"""A forward that waits for its condition is not offered for ever."""

import pytest

END = ("end of session", "none", "none")


def offered(gm):
    offers = gm.say("Avon defies danger with dex").offers
    gm.say("cancel")
    return bool(offers)


@pytest.mark.parametrize("ending", [("end scene",), ("we make camp",), END])
def test_the_answers_go_with_the_scene(gm, ending):
    gm.say("Avon discerns realities", "10", "Avon spouts lore", "8")
    assert offered(gm)
    assert "answers" in gm.say(*ending).text
    assert not offered(gm)


def test_any_other_goes_with_the_session(gm):
    gm.say("Avon takes +1 forward when acting on the rumour", "Lux takes +1 forward", "end scene")
    assert offered(gm)
    gm.say(*END)
    assert not offered(gm)
    assert gm.say("Lux defies danger with int").question["dice"] == "2d6+1"


def test_a_plan_is_kept_for_another_evening(classic):
    classic.say("Lux learns the move Heist", "Lux uses Heist", *END)
    assert offered(classic)
