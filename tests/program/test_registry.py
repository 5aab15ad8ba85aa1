"""Phrases and handlers must match one another."""

import pytest

from flows.engine.registry import check_handlers
from flows.games import load_game
from lexicon.reading.grammar import commands
from tests.helpers import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_a_command_or_a_handler_on_its_own_fails_at_load(game):
    engine, known = load_game(game).engine, commands(load_game(game).book.engine)
    check_handlers(engine, known.values())
    with pytest.raises(LookupError, match="dance"):
        check_handlers(engine, [*known.values(), known["show"].but(name="dance")])
    with pytest.raises(LookupError, match="dance"):
        check_handlers(engine.but(handlers={**engine.handlers, "dance": print}), known.values())
