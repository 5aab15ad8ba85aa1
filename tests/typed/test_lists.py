"""Lines that list gifts, results or doers."""

import pytest

from tests.survival import party


@pytest.mark.parametrize("things", ["hide armor and a staff", "a staff and hide armor"])
def test_made_up_gear_may_be_listed_with_the_books(classic, things):
    classic.say(f"give Lux {things}")
    assert classic["Lux"].gear == {"hide armor": 1, "staff": 1}


def test_made_up_armor_keeps_its_numbers(classic):
    classic.say("give Lux hide armor (1 armor, worn)")
    assert (classic["Lux"].gear, classic["Lux"].armor) == ({"hide armor": 1}, 1)


@pytest.mark.parametrize(
    "line", ["Lux 11, Avon 7", "Lux 11 and Avon a 7", "Lux 11 / Avon 7", "rolls: Lux 11, Avon 7"]
)
def test_results_go_to_their_open_rolls(classic, line):
    rolls = classic.say("Lux and Avon defy danger with dex", line).rolls
    assert [(roll["actor"], roll["total"]) for roll in rolls] == [("Lux", 11), ("Avon", 7)]


def test_totals_with_no_roll_open_wound_nobody_unasked(classic):
    assert classic.table.say("Lux 11, Avon 12").status == "suggested"
    assert classic.lost("Lux") == 0


@pytest.mark.parametrize("help", ["helps her", "helps her out"])
def test_a_helper_is_no_second_target(classic, help):
    text = classic.say(f"Lux hacks the Ogre and Avon {help}").text
    assert "Lux: Hack and Slash (Ogre)" in text and "Avon: Aid or Interfere (Lux)" in text


def test_help_that_the_game_has_no_rule_for_is_not_dropped_in_silence():
    gm = party.seated()
    assert (
        'leaving out "Avon helps"' in gm.table.say("Lux attacks the Wolf and Avon helps her").text
    )
    assert "attack on Wolf" in gm.say("yes").text


def test_everyones_gear_can_be_asked_for(classic):
    text = classic.say("give Lux a rope", "give Avon a staff", "what is everyone carrying?").text
    assert "rope" in text and "staff" in text
