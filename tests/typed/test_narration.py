"""What a GM only narrates changes no sheet, whatever it looks like."""

import pytest

from tests.helpers import seated

NARRATION = """the goblins regroup|the goblins outnumber us|the goblins come back
the Ogre turns to us
the goblins surround us|the Ogre runs at them|the goblins start chanting|the Ogre wipes its nose
the goblins whoop|the Ogre lurches toward the light|Lux waits 10 feet back|Avon paces 30 yards
Lux drops to one knee|Brianne kneels by the altar|the Ogre is 9 feet tall"""


@pytest.fixture
def table():
    with seated("classic") as gm:
        gm.say("add 3 goblins", "Lux takes 9 damage")
        yield gm


@pytest.mark.parametrize("line", NARRATION.replace("\n", "|").split("|"))
def test_narration_changes_nothing(table, line):
    before = table.snapshot()
    table.table.say(line)
    assert table.snapshot() == before


@pytest.mark.parametrize("line", ["the goblins scarper", "the goblins run for the hills"])
def test_foes_still_leave_in_the_fictions_words(table, line):
    table.say(line)
    assert "Goblin 1" not in table.sheets


def test_a_fall_keeps_its_damage_apart_from_its_height(table):
    table.say("Avon tumbles 20 feet for 4")
    assert table.lost("Avon") == 4


@pytest.mark.parametrize("line", ["give Avon a {}", "Avon pockets a {}"])
@pytest.mark.parametrize("thing", ["sword of fire", "map of the caves"])
def test_a_things_name_keeps_its_tail(table, line, thing):
    table.say(line.format(thing))
    assert [*table["Avon"].gear] == [thing]


@pytest.mark.parametrize(
    "line",
    [
        "the Ogre takes off his hood",
        "the Ogre takes off his sandals",
        "the Ogre drops his club",
        "the Ogre runs his hand along the wall",
        "the Ogre gives up the recipe",
        "the Ogre is dead tired",
        "Lux's rope is wet",
        "Lux's rope is purple",
        "Lux's waterskin is empty",
    ],
)
def test_a_description_removes_nobody_and_nothing(table, line):
    table.say("give Lux a rope", "give Lux a waterskin")
    before = table.snapshot()
    table.table.say(line)
    assert table.snapshot() == before


def test_gear_that_is_said_to_be_lost_still_is(table):
    table.say("give Lux a rope", "Lux's rope is stolen")
    assert not table["Lux"].gear


@pytest.mark.parametrize(
    "line", ["Lux knifes goblin 1", "Lux hits the orc for 4", "orc 2 bites Lux"]
)
def test_a_foe_who_is_not_there_hurts_nobody(classic, line):
    classic.refused(line, "at the table yet")
