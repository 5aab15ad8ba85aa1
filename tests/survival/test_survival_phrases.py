"""The examples beside the survival phrases, and lines that belong to another game."""

import pytest

from lexicon.reader import Reader, Setting
from lexicon.reading.grammar import commands
from models.rulebook.loading import load_rulebook
from tests.lexicon.conftest import TABLE
from tests.lexicon.test_examples import slots, written

READER = Reader(load_rulebook("survival"))
SHARED = commands("dungeon_world")


def lines(field):
    """The table's own lines are left out, since they name Dungeon World's moves and gear."""
    return [
        pytest.param(command, line, id=line)
        for command in commands("survival").values()
        for line in getattr(command, field)
        if line not in getattr(SHARED.get(command.name), field, ())
    ]


def said(line):
    reading = READER.read(line, Setting(TABLE))
    assert reading.verdict == "act", reading
    return [intent.summary() for intent in reading.intents]


@pytest.mark.parametrize(("command", "line"), lines("examples"))
def test_an_example_yields_its_slots(command, line):
    (intent,) = said(line)
    expected = {"name": command.name} | slots(command.examples[line])
    assert {slot: written(intent.get(slot)) for slot in expected} == expected


@pytest.mark.parametrize(("command", "line"), lines("usage"))
def test_a_usage_line_is_its_own_command(command, line):
    assert {intent["name"] for intent in said(line)} == {command.name}


@pytest.mark.parametrize(("command", "line"), lines("counterexamples"))
def test_a_counterexample_is_not_acted_on(command, line):
    assert READER.read(f"heard: {line}", Setting(TABLE)).verdict != "act"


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
