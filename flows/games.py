"""The one place where a game is put together."""

from functools import cache, lru_cache, partial
from importlib import import_module

from msgspec.structs import asdict

from flows.engine.game import Engine, Game
from flows.engine.registry import gather
from models.rulebook.loading import load_rulebook


@lru_cache(maxsize=16)
def load_game(id: str, packs: tuple[str, ...] = ()) -> Game:
    """Only the engine that the rulebook names is imported."""
    book = load_rulebook(id)
    if packs:
        from models.house_rules.merging import with_packs

        book = with_packs(book, packs)
    basics = import_module(f"flows.{book.engine}").BASICS
    return Game(**asdict(basics), book=book, load_engine=partial(_load_engine, book.engine))


@cache
def _load_engine(name: str) -> Engine:
    return gather(["flows.engine", "flows.common", "flows.desk", "flows.places", f"flows.{name}"])
