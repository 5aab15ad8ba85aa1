"""A move of the table's own, from being typed to being removed."""

import pytest

from tests.helpers import DW_GAMES, GM, seated

OAK = (
    "When you knock on the hollow oak, roll+WIS. On a 10+, hold 2. On a 7-9, choose 1:\n"
    "- Take 3 damage (ignores armor)\n- You are shaky\n- It keeps your hat\n"
    "On a miss, take 1d6 damage if it is night.\n"
    "Spend hold, 1 for 1, to: take +1 forward; hear a rumour."
)


@pytest.fixture
def gm():
    with seated("classic") as gm:
        gm.say(OAK)
        yield gm


def test_it_says_what_it_will_apply_and_what_it_will_not(gm):
    assert "Applies on a 10+: hold 2." in gm.last.text
    assert "Only shown, for you to apply: take 1d6 damage if it is night." in gm.last.text


@pytest.mark.parametrize("game", DW_GAMES)
def test_it_outlasts_a_restart_even_in_mid_roll(game, tmp_path):
    with seated(game, tmp_path / "oak.squire") as gm:
        gm.say(f"new move: Wood Luck. {OAK}", "Lux knocked on that hollow oak")
        gm.reopen()
        gm.say("total 8", "1")
        assert gm.lost("Lux") == 3
        assert "Wood Luck" in gm.say("Avon uses Wood Luck").text


def test_a_named_debility_and_a_miss(gm):
    gm.say(
        "Lux knocks on the hollow oak", "total 8", "2", "Lux knocks on the hollow oak", "total 4"
    )
    assert (gm["Lux"].debilities, gm["Lux"].xp, gm.lost("Lux")) == (["shaky"], 1, 0)


def test_its_hold_is_spent_and_goes_with_it(gm):
    gm.say("Lux is knocking on the hollow oak", "total 11", "Lux spends 1 hold", "1")
    assert "Lux: +1 forward" in gm.last.text
    assert "loses the 1 hold" in gm.say("remove move Knock on the Hollow Oak").text
    assert "no moves of its own" in gm.say("custom moves").text
    assert "hollow oak" in gm.say("undo", "custom moves").text


def test_the_same_name_replaces_it(gm):
    reply = gm.say("When you knock on the hollow oak, roll+CHA. On a 10+, mark XP.")
    assert "is replaced" in reply.text
    assert "Mark XP" in gm.say("help knock on the hollow oak").text
    gm.say("Lux knocks on the hollow oak", "total 10")
    assert gm["Lux"].xp == 1
    assert not any(gm["Lux"].pools.values())


def test_a_trigger_does_not_steal_a_command(gm):
    reply = gm.say("new move: Deep Lore. When you spout lore, take +1 forward.")
    assert "call Deep Lore by its name" in reply.text
    assert "Spout Lore" in gm.say("Lux spouts lore").text
    assert "+1 forward" in gm.say("cancel", "Lux uses Deep Lore").text


def test_nor_does_a_name(gm):
    assert "House Undo" in gm.say("new move: Undo. When you unpick a knot, mark XP.").text
    assert "Took back" in gm.say("undo").text


def test_a_roll_with_tiers_and_no_move(tmp_path):
    with seated("classic", tmp_path / "oak.squire") as gm:
        gm.say("Avon, roll+DEX. On a 10+, you cross. On a 7-9, you cross but take 2 damage.")
        gm.reopen()
        assert "You cross but" in gm.say("total 8").text
        assert gm.lost("Avon") == 2
        assert "no moves of its own" in gm.say("custom moves").text
        assert "Defy Danger" in gm.say("Avon, roll+DEX").text


def test_a_note_of_a_move_stays_a_note(gm):
    assert "Noted" in gm.say("note: When you sing, roll+CHA. On a 10+, mark XP.").text


def test_a_move_with_no_text_is_refused(gm):
    gm.refused("new move: Whistle", "When you")


@pytest.mark.parametrize("line", [OAK, "roll+WIS. On a 10+, it opens.", "custom moves"])
def test_survival_says_that_it_has_no_moves(line):
    with GM("survival") as gm:
        gm.refused(line, "has no moves")


def test_a_name_may_stand_for_the_ally_of_a_trigger(gm):
    gm.say(
        "When you patch up an ally, roll+INT. On a hit, they heal 2.",
        "Lux takes 5 damage, ignores armor",
    )
    gm.say("Avon patches up Lux", "total 9")
    assert gm.lost("Lux") == 3
