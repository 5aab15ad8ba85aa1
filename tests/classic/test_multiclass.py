"""Moves of another class, and a change of class. Lux is a fighter with CON 15 and 25 HP."""

import pytest

from tests.helpers import seated


@pytest.fixture
def gm():
    with seated("classic") as gm:
        yield gm


def reach(gm, level, *lines, who="Lux"):
    return gm.say(f"set {who} level to {level - 1}", f"{who} levels up anyway", *lines)


def change_class(gm, playbook):
    reach(gm, 11, "New playbook", playbook)
    return gm.finish()


@pytest.mark.parametrize(
    ("level", "listed"),
    [
        (2, {"Ritual"}),
        (3, {"Ritual", "Logical"}),
        (6, {"Ritual", "Logical"}),
        (7, {"Ritual", "Logical", "Ethereal Tether"}),
    ],
)
def test_a_dabbler_chooses_as_if_a_level_lower(gm, level, listed):
    options = reach(gm, level, "Multiclass Dabbler", "Wizard").question["options"]
    assert {"Ritual", "Logical", "Ethereal Tether"} & {*options} == listed


def test_a_borrowed_spellbook_starts_with_three_spells_and_gains_one_a_level(gm):
    reach(gm, 4, "Multiclass Dabbler", "Wizard", "Spellbook")
    gm.finish()
    assert len(gm["Lux"].picks["spellbook"]) == 3
    question = reach(gm, 5, "Merciless", "STR").question
    assert (question["pick"], "Fireball" in question["options"]) == (1, False)
    gm.finish()
    assert "Fireball" in reach(gm, 6, "Iron Hide", "STR").question["options"]


def test_a_cleric_begins_a_spellbook_at_level_1(gm):
    gm.say("add Omar the cleric")
    reply = reach(gm, 6, "Multiclass Dabbler", "Wizard", "Spellbook", "STR", who="Omar")
    assert (reply.question["pick"], "Fireball" in reply.question["options"]) == (3, False)


def test_a_borrowed_move_counts_levels_from_when_it_was_taken(gm):
    gm.say("set Lux level to 4", "Lux learns Devoted Healer", "set Lux level to 5")
    gm.say("give Lux bandages", "set Avon hp to 1", "Lux uses bandages on Avon")
    assert gm["Avon"].hp == 1 + 4 + 2


def test_a_change_of_class_keeps_hp_which_still_follows_con(gm):
    change_class(gm, "Wizard")
    assert (gm["Lux"].playbook, gm["Lux"].hp, gm["Lux"].max_hp) == ("wizard", 25, 25)
    assert "learns" in gm.say("Lux learns Armored").text
    gm.say("set Lux con to 16")
    assert gm["Lux"].max_hp == 26


@pytest.mark.parametrize(
    ("playbook", "move"), [("Cleric", "cleric_dwarf"), ("Thief", "fighter_dwarf")]
)
def test_a_change_of_class_keeps_the_race(gm, playbook, move):
    gm.say("set Lux race to Dwarf")
    asked = change_class(gm, playbook)
    assert not any("race" in question["text"] for question in asked)
    assert move in gm["Lux"].moves


def test_a_dabbler_who_becomes_a_wizard_counts_levels_anew(gm):
    reach(gm, 8, "Multiclass Dabbler", "Wizard", "Spellbook")
    gm.finish()
    change_class(gm, "Wizard")
    reach(gm, 2, "Logical")
    gm.finish()
    assert len(gm["Lux"].picks["spellbook"]) == 4
