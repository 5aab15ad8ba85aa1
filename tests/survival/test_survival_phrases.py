"""Lines that belong to another game."""

import pytest


@pytest.mark.parametrize(
    ("line", "instead"),
    [
        ("Lux defies danger with dex", "dexterity save"),
        ("Lux hacks and slashes the Wolf", "attacks"),
        ("we undertake a perilous journey", "we travel"),
        ("Lux marks xp", "artifact"),
        ("Lux makes a wisdom save", "STR, DEX and CON"),
    ],
)
def test_dungeon_world_is_refused_with_the_equivalent(gm, line, instead):
    gm.refused(line, instead)


@pytest.mark.parametrize("line", ["roll initiative", "Lux makes a dexterity save", "next side"])
def test_survival_is_refused_in_dungeon_world(unlimited, line):
    unlimited.refused(line, "survival", "say something like")
