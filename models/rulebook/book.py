"""Everything that one game is made of."""

from collections.abc import Iterator
from typing import Literal

from models.record import Record
from models.rulebook.effects import Bonus, Option
from models.rulebook.gear import Item
from models.rulebook.moves import Move, Pool


class Playbook(Record):
    id: str
    name: str
    text: str = ""
    hp: int
    load: int
    damage: str
    stats: dict[str, int] = {}  # a sensible spread, for a sheet added without any
    starting: tuple[str, ...] = ()


class Rules(Record):
    """The points on which games of one engine differ."""

    stats: dict[str, str]  # id to full name
    debilities: dict[str, str] = {}  # name to the stat that it hinders
    scores: bool = False  # sheets hold 3-18 scores, and HP builds on the CON score
    hindrance: Bonus = Bonus()  # what a debility, clumsy armor or a heavy pack costs
    hazards: dict[str, str] = {}
    gm_moves: tuple[str, ...] = ()


class Rulebook(Record):
    id: str
    name: str
    text: str
    engine: Literal["dungeon_world"]
    rules: Rules
    ready_party: tuple[str, ...] = ()  # lines that set up a first evening
    first_tries: tuple[str, ...] = ()
    moves: dict[str, Move] = {}
    playbooks: dict[str, Playbook] = {}
    items: dict[str, Item] = {}

    @property
    def pools(self) -> dict[str, Pool]:
        return {move.pool.id: move.pool for move in self.moves.values() if move.pool}

    def options(self) -> Iterator[Option]:
        """Every option that can be named in the line that calls a move or spends a pool."""
        for move in self.moves.values():
            yield from move.options
            yield from move.pool.spend if move.pool else ()
