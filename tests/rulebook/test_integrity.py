"""Whatever a record mentions exists, so that a slip in the YAML fails here and not at the table."""

import pytest

from flows.games import load_game
from models.rulebook.integrity import faults_in
from models.rulebook.loading import load_rulebook
from tests.helpers import DW_GAMES


@pytest.mark.parametrize("game", DW_GAMES)
def test_a_built_in_game_passes_the_checks_that_a_pack_must(game):
    book = load_rulebook(game)
    assert [fault[:3] for fault in faults_in(book, load_game(game).engine.code)] == []
