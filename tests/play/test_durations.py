"""Bonuses and conditions that last for a while, and ending one bonus of several."""

import pytest

from tests.helpers import GM


def plus(gm, who="Lux"):
    """What is added to a roll of WIS, which for Lux is +0."""
    return gm.say(f"{who} defies danger with wis", "four and four").roll["total"] - 8


@pytest.fixture
def survival():
    with GM("survival") as gm:
        gm.say("add Lux with str 3 dex 2 con 3")
        yield gm


@pytest.mark.parametrize(
    ("lasting", "too_soon", "ending"),
    [
        ("until the end of the scene", "Lux takes 1 damage", "end scene"),
        ("for the rest of the fight", "Lux takes 1 damage", "the fight is over"),
        ("until the scene ends", "Lux takes 1 damage", "we make camp"),
        ("for 3 rounds", "Lux takes 1 damage", "end scene"),
        ("for two hours", "end scene", "we make camp"),
        ("until she rests", "end scene", "we make camp"),
        ("until their next rest", "Avon recovers", "we recover for 1 day"),
        ("until morning", "end scene", "we make camp"),
        ("for 3 days", "we recover for 2 days", "we make camp"),
    ],
)
def test_a_bonus_and_a_condition_end_when_they_were_said_to(gm, lasting, too_soon, ending):
    gm.say("Lux takes -2 ongoing", f"Lux takes +1 {lasting}", f"mark Lux lucky {lasting}", too_soon)
    assert (plus(gm), gm["Lux"].conditions) == (-1, ["lucky"])
    text = gm.say(ending).text
    assert "+1 ongoing has ended" in text
    assert "no longer lucky" in text
    assert (plus(gm), gm["Lux"].conditions) == (-2, [])


def test_a_duration_is_shown_and_survives_a_restart_and_an_undo(saved):
    saved.say("Lux is pinned until the end of the scene", "end scene", "undo")
    saved.reopen()
    assert "pinned until the end of the scene" in saved.say("show Lux").text
    assert "no longer pinned" in saved.say("end scene").text


def test_a_forward_with_a_duration_is_still_used_once(gm):
    gm.say("Lux takes +1 forward until the end of the scene")
    assert (plus(gm), plus(gm)) == (1, 0)


def test_a_debility_can_be_timed(gm):
    gm.say("Lux is weak until the end of the scene", "Lux is shaky", "end scene")
    assert gm["Lux"].debilities == ["shaky"]


def test_what_is_ended_early_loses_its_timer(gm):
    gm.say("mark Lux pinned for this scene", "unmark Lux pinned", "mark Lux pinned")
    gm.say("Lux is weak for this scene", "Lux is no longer weak", "Lux is weak", "end scene")
    assert (gm["Lux"].conditions, gm["Lux"].debilities) == (["pinned"], ["weak"])


def test_a_journey_counts_its_days(gm):
    gm.say("mark Lux cursed for 2 days", "mark Lux hunted for a week")
    gm.say("we undertake a perilous journey of 3 days")
    gm.finish()
    assert gm["Lux"].conditions == ["hunted"]


def test_the_end_of_a_session_ends_what_lasted_for_it(gm):
    gm.say("mark Lux famous for the rest of the session", "end scene", "we make camp")
    assert gm["Lux"].conditions == ["famous"]
    gm.say("end of session")
    gm.finish()
    assert gm["Lux"].conditions == []


def test_squire_says_what_it_cannot_time(gm):
    assert "keeps no clock" in gm.say("Lux takes +1 ongoing for 3 turns").text
    assert "cannot tell" in gm.say("Lux takes -1 ongoing until the witch relents").text
    assert "cannot tell" in gm.say("mark Lux cursed until she rests at the shrine").text
    gm.refused("set Lux armor to 3 until the end of the scene", "Only a bonus or a condition")
    gm.refused("mark Lux dizzy for 0 rounds", "Nothing can last")


@pytest.mark.parametrize(
    ("line", "too_soon", "ending"),
    [
        ("mark Lux poisoned for 3 turns", "two turns pass", "one turn passes"),
        ("Lux is dazzled for 6 rounds", "5 rounds pass", "a round passes"),
        ("Lux takes 1 damage and is poisoned for an hour", "5 turns pass", "a turn passes"),
        ("Lux is blind for half a day", "11 hours pass", "an hour passes"),
        ("Lux is hidden until dusk", "11 hours pass", "an hour passes"),
        ("mark Lux sore until she rests", "an hour passes", "we rest for a day"),
        ("mark Lux sore until she sleeps", "we wait until morning", "we sleep until morning"),
        ("mark Lux wet until the end of the scene", "a turn passes", "end scene"),
    ],
)
def test_the_clock_ends_a_condition(survival, line, too_soon, ending):
    survival.say(line, too_soon)
    (condition,) = survival["Lux"].conditions
    assert f"no longer {condition}" in survival.say(ending).text
    assert survival["Lux"].conditions == []


def test_the_rounds_of_a_fight_count(survival):
    survival.say("add a bandit", "the Bandit is prone for 1 round")
    survival.say("mark Lux angry until the fight is over", "roll initiative", "3")
    assert "no longer prone" in survival.say("next side", "next side").text
    assert "no longer angry" in survival.say("end combat").text


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("Lux loses her +1 ongoing", ["+1 ongoing to Volley", "-2 ongoing", "advantage forward"]),
        ("remove Lux's +1 to volley", ["+1 ongoing", "-2 ongoing", "advantage forward"]),
        ("Lux's penalty is gone", ["+1 ongoing", "+1 ongoing to Volley", "advantage forward"]),
        ("Lux no longer has advantage", ["+1 ongoing", "+1 ongoing to Volley", "-2 ongoing"]),
        ("remove Lux's last bonus", ["+1 ongoing", "+1 ongoing to Volley", "-2 ongoing"]),
        ("remove Lux's second bonus", ["+1 ongoing", "-2 ongoing", "advantage forward"]),
        ("clear Lux's ongoing", ["advantage forward"]),
        ("clear Lux's bonuses", []),
    ],
)
def test_removing_one_bonus_leaves_the_others(gm, line, left):
    gm.say("Lux takes +1 ongoing", "Lux takes +1 ongoing to volley", "Lux takes -2 ongoing")
    gm.say("Lux has advantage forward", line)
    shown = gm.say("what are Lux's conditions").text.removeprefix("Lux: ").split("; ")
    assert [part for part in shown if "ongoing" in part or "forward" in part] == left


def test_of_two_alike_one_goes_and_of_two_unlike_squire_asks(gm):
    gm.say("Lux takes +1 ongoing", "Lux takes +1 ongoing", "Lux loses her +1 ongoing")
    assert plus(gm) == 1
    gm.say("Lux takes -2 ongoing")
    gm.refused("remove Lux's bonus", "2 such bonuses")
