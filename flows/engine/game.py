"""A game, put together: its rulebook and the code that plays it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from flows.engine.flow import Flow
from models.campaign.sheet import Sheet
from models.events import Event
from models.intents import Intent
from models.rulebook.book import Code, Rulebook

if TYPE_CHECKING:
    from flows.engine.play import Play

Handler = Callable[["Play", Intent], None]
Reaction = Callable[["Play", Any], None]


@dataclass(frozen=True)
class Engine:
    handlers: Mapping[str, Handler]  # by intent name
    calls: tuple[str, ...]  # the commands that call for a roll, the plainest first
    flows: Mapping[str, type[Flow]]  # by kind
    reactions: Mapping[type[Event], Sequence[Reaction]]  # what events set off
    code: Code


@dataclass(frozen=True)
class Game:
    book: Rulebook
    figures: Callable[[Play, Sheet], dict[str, Any]]  # a sheet with its derived numbers
    overview: Callable[[Play], dict[str, Any]]  # what else the table's state holds
    load_engine: Callable[[], Engine]

    @cached_property
    def engine(self) -> Engine:
        """Most of Squire's code, which the first prompt does not wait for."""
        return self.load_engine()
