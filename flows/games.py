"""The one place where a game is put together."""

from functools import cache, partial
from importlib import import_module

from flows.engine.dispatch import Who
from flows.engine.game import Engine, Game
from models.rulebook.loading import load_rulebook


@cache
def load_game(id: str) -> Game:
    """Only the engine that the rulebook names is imported."""
    book = load_rulebook(id)
    package = import_module(f"flows.{book.engine}")
    return Game(book, package.figures, package.overview, partial(_load_engine, book.engine))


def _load_engine(name: str) -> Engine:
    table, own = import_module("flows.table.engine"), import_module(f"flows.{name}.engine")
    desk = import_module("flows.desk.engine")
    return Engine(
        handlers=table.HANDLERS | desk.HANDLERS | own.HANDLERS,
        flows={flow.kind: flow for flow in (*own.FLOWS, *table.FLOWS, *desk.FLOWS, Who)},
        reactions=own.REACTIONS,
    )
