"""The one place where a game is put together."""

from functools import cache, lru_cache, partial
from importlib import import_module

from flows.engine.dispatch import Naming
from flows.engine.game import Engine, Game
from models.rulebook.loading import load_rulebook


@lru_cache(maxsize=16)
def load_game(id: str, packs: tuple[str, ...] = ()) -> Game:
    """Only the engine that the rulebook names is imported."""
    book = load_rulebook(id)
    if packs:
        from models.house_rules.merging import with_packs

        book = with_packs(book, packs)
    package = import_module(f"flows.{book.engine}")
    return Game(book, package.figures, package.overview, partial(_load_engine, book.engine))


@cache
def _load_engine(name: str) -> Engine:
    table, own = import_module("flows.common.engine"), import_module(f"flows.{name}.engine")
    desk = import_module("flows.desk.engine")
    return Engine(
        handlers=table.HANDLERS | desk.HANDLERS | own.HANDLERS,
        calls=own.CALLS,
        flows={flow.kind: flow for flow in (*own.FLOWS, *table.FLOWS, *desk.FLOWS, Naming)},
        reactions=own.REACTIONS,
        code=own.CODE,
    )
