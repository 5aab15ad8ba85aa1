"""A game, put together: its rulebook and the code that plays it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from flows.engine.runnable import Runnable
from models.campaign.sheet import Sheet
from models.commands import CommandName
from models.events import Event
from models.rulebook.book import Code, Rulebook
from models.value import Value
from models.views import KeptViews, SheetView, Surroundings


class Engine(Value, dict=True):
    handlers: Mapping[CommandName, Callable[..., None]]
    flows: Mapping[str, type[Runnable]]  # by kind
    reactions: Mapping[type[Event], Sequence[Callable[..., None]]]
    code: Code

    @cached_property
    def heard(self) -> tuple[type[Event], ...]:
        """The events that some flow listens for."""
        return tuple({kind for flow in self.flows.values() for kind in flow.hears})


class Basics(Value, kw_only=True):
    """What an engine's package holds as `BASICS`: enough to open a table and show it."""

    sheet: type[Sheet]
    calls: Sequence[CommandName]  # the commands that call for a roll, the plainest first
    viewer: Callable[[Rulebook, Mapping[int, Any], KeptViews], Callable[[int], SheetView]]
    surroundings: Callable[[Any], Surroundings | None] = lambda _: None
    time_of: Callable[[int], str] | None = None  # in a game that keeps a clock


class Game(Basics, kw_only=True, dict=True):
    book: Rulebook
    load_engine: Callable[[], Engine]

    @cached_property
    def engine(self) -> Engine:
        """Most of Squire's code, which the first prompt does not wait for."""
        return self.load_engine()
