"""Lines that belong to another game."""

import pytest


@pytest.mark.parametrize(
    ("line", "instead"),
    [
        ("Lux marks xp", "artifact"),
        ("Lux makes a wisdom save", "STR, DEX and CON"),
    ],
)
def test_dungeon_world_is_refused_with_the_equivalent(gm, line, instead):
    gm.refused(line, instead)


@pytest.mark.parametrize("line", ["roll initiative", "we travel for 3 watches"])
def test_survival_is_refused_in_dungeon_world(unlimited, line):
    unlimited.refused(line, "survival", "say something like")


def test_a_habit_from_the_other_game_is_understood(gm, unlimited):
    assert gm.say("Lux dodges with dex, roll to avoid it").intents[0]["name"] == "save"
    assert unlimited.say("Lux makes a dexterity save").intents[0]["move"] == "defy_danger"
