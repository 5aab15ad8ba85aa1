"""The examples that stand beside the phrases, in the phrase files and in the rulebooks."""

import re

import pytest

from lexicon.reading.grammar import commands
from models.rulebook.loading import load_rulebook
from tests.helpers import GAMES

BOOKS = {game: load_rulebook(game) for game in GAMES}
ENGINES = {b.engine: [g for g in GAMES if BOOKS[g].engine == b.engine] for b in BOOKS.values()}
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


def command_lines(field):
    """Each line once for each engine, with the games that run on it.

    The table's own lines name Dungeon World's moves and gear, so only that engine reads them.
    """
    shared = commands("dungeon_world")
    return [
        pytest.param(games, command, line, id=f"{engine}: {line}")
        for engine, games in ENGINES.items()
        for command in commands(engine).values()
        for line in getattr(command, field)
        if engine == "dungeon_world" or line not in getattr(shared.get(command.name), field, ())
    ]


def readings(read, games, line):
    """A line may name a playbook or a pick that only one of the engine's games has."""
    found = [read(line, game=game) for game in games]
    return [[i.summary() for i in reading.intents] for reading in found if reading.verdict == "act"]


@pytest.mark.parametrize(("games", "command", "line"), command_lines("examples"))
def test_a_commands_example_yields_its_slots(read, games, command, line):
    expected = {"name": command.name} | slots(command.examples[line])
    assert [expected] in [
        [{slot: written(intent.get(slot)) for slot in expected} for intent in intents]
        for intents in readings(read, games, line)
    ]


@pytest.mark.parametrize(("games", "command", "line"), command_lines("usage"))
def test_a_usage_line_is_its_own_command(read, games, command, line):
    found = readings(read, games, line)
    supposing = command.name == "suppose"  # the line to suppose follows it
    names = {i["name"] for intents in found for i in (intents[:1] if supposing else intents)}
    assert names == {command.name}


@pytest.mark.parametrize(("game", "move", "line"), lines(MOVES, "examples"))
def test_a_moves_example_yields_the_move(said, game, move, line):
    """Two playbooks may share a phrase, which then means the move that somebody has."""
    known = frozenset(other.id for other in (*BOOKS[game].common_moves, move))
    assert [intent.get("move") for intent in said(line, game=game, moves=known)] == [move.id]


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
