"""The examples that stand beside the phrases, in the phrase files and in the rulebooks."""

import re

import pytest

from lexicon.reading.grammar import commands
from models.rulebook.loading import load_rulebook
from tests.helpers import GAMES

BOOKS = {game: load_rulebook(game) for game in GAMES}
COMMANDS = [(game, spec) for game, book in BOOKS.items() for spec in commands(book.engine).values()]
MOVES = [(game, move) for game, book in BOOKS.items() for move in book.moves.values()]


def lines(records, field):
    return [
        pytest.param(game, record, line, id=f"{game}: {line}")
        for game, record in records
        for line in getattr(record, field)
    ]


def slots(expected):
    """`actor=Lux text=on fire` as a dict. A value runs up to the next slot."""
    return dict(re.findall(r"(\w+)=(.*?)(?= \w+=|$)", expected))


def written(value):
    """A slot's value as the examples write it: `[4,3]` for a list, `[hp:9]` for figures."""
    if isinstance(value, dict):
        value = [f"{name}:{figure}" for name, figure in value.items()]
    return f"[{','.join(map(str, value))}]" if isinstance(value, list) else str(value)


@pytest.mark.parametrize(("game", "command", "line"), lines(COMMANDS, "examples"))
def test_a_commands_example_yields_its_slots(said, game, command, line):
    (intent,) = said(line, game=game)
    expected = {"name": command.name} | slots(command.examples[line])
    assert {slot: written(intent.get(slot)) for slot in expected} == expected


@pytest.mark.parametrize(("game", "command", "line"), lines(COMMANDS, "usage"))
def test_a_usage_line_is_its_own_command(said, game, command, line):
    assert {intent["name"] for intent in said(line, game=game)} == {command.name}


@pytest.mark.parametrize(("game", "move", "line"), lines(MOVES, "examples"))
def test_a_moves_example_yields_the_move(said, game, move, line):
    assert [intent.get("move") for intent in said(line, game=game)] == [move.id]


@pytest.mark.parametrize(("game", "record", "line"), lines(COMMANDS + MOVES, "counterexamples"))
@pytest.mark.parametrize("awaiting", [False, True])
def test_a_counterexample_is_not_acted_on(read, game, record, line, awaiting):
    assert read(f"heard: {line}", game=game, awaiting=awaiting).verdict != "act"


def test_every_command_with_phrases_has_an_example():
    phrased = [spec for _, spec in COMMANDS if spec.phrases or spec.typed_phrases]
    assert [spec.name for spec in phrased if not spec.examples] == []


def test_every_move_with_phrases_has_an_example():
    phrased = [move for _, move in MOVES if move.phrases or move.plain or move.fiction]
    assert [move.id for move in phrased if not move.examples] == []
