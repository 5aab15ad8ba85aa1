"""The one place where a game is put together."""

from functools import cache
from importlib import import_module

from flows import table
from flows.engine.dispatch import Who
from flows.engine.game import Game
from models.rulebook.loading import load_rulebook


@cache
def load_game(id: str) -> Game:
    """Only the engine that the rulebook names is imported."""
    book = load_rulebook(id)
    engine = import_module(f"flows.{book.engine}")
    return Game(
        book=book,
        handlers=table.HANDLERS | engine.HANDLERS,
        flows={flow.kind: flow for flow in (*engine.FLOWS, Who)},
        reactions=engine.REACTIONS,
        overview=getattr(engine, "overview", lambda play: {}),
        figures=engine.figures,
    )
