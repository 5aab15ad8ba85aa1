"""Everything that one game is made of."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, Literal, NamedTuple

from models.record import Record
from models.rulebook.effects import Bonus, Option
from models.rulebook.gear import Item
from models.rulebook.moves import Move, Pick, Pool, Spell
from models.rulebook.playbooks import Funnel, Playbook


class Advancement(Record):
    """How characters are made and how they grow."""

    spread: tuple[int, ...] = ()  # the numbers to assign, best first
    level_cost: int = 0  # XP, on top of the current level
    top_level: int = 10
    top_stat: int = 0
    move_and_stat: bool = False  # a level brings both, not one or the other
    peak_from_level: int | None = None  # from here, one stat may once go one higher
    starting_advanced: int = 0
    keeps_body: bool = False  # a new playbook past the top level leaves HP and background alone
    background_word: str = "background"
    drive_word: str = "drive"


class Rules(Record):
    """The points on which games of one engine differ."""

    stats: dict[str, str]  # id to full name
    debilities: dict[str, str] = {}  # name to the stat that it hinders
    scores: bool = False  # sheets hold 3-18 scores, and HP builds on the CON score
    hindrance: Bonus = Bonus()  # what a debility, clumsy armor or a heavy pack costs
    gm_moves: tuple[str, ...] = ()
    hazards: dict[str, str] = {}
    goals: tuple[Option, ...] = ()  # alignments that any class may change to
    hireling_costs: tuple[str, ...] = ()
    backgrounds: tuple[str, ...] = ()  # where they have no effect
    unlisted_weight: int = 0
    bestiary: bool = True  # whether the book's monsters have numbers that the game can use
    unarmed_while: tuple[str, ...] = ()  # conditions in which no weapon can be used
    advancement: Advancement = Advancement()
    names: dict[str, tuple[str, ...]] = {}  # by gender, for characters made at random


class Code(NamedTuple):
    """What an engine has written in Python for records to name."""

    one_offs: Mapping[str, Callable[..., None]] = {}
    procedures: Mapping[str, Callable[..., None]] = {}


class Rulebook(Record):
    id: str
    name: str
    text: str
    order: int = 0  # among the games on offer
    engine: Literal["dungeon_world", "survival"]
    rules: Rules
    ready_party: tuple[str, ...] = ()  # lines that add characters to try things on
    ready_foes: tuple[str, ...] = ()  # and then a foe for them
    equivalents: dict[str, str] = {}  # another game's move or command, and a line to say instead
    first_tries: tuple[str, ...] = ()
    moves: dict[str, Move] = {}
    playbooks: dict[str, Playbook] = {}
    items: dict[str, Item] = {}
    spells: dict[str, Spell] = {}
    funnel: Funnel | None = None
    # Playbooks from outside the game's own book, with their moves. They give way to a pack's of
    # the same name, and their moves' phrases count only at a table that has the move.
    supplements: dict[str, tuple[str, ...]] = {}
    monsters: dict[str, dict[str, Any]] = {}  # from packs; `bestiary_of` adds them to the book's

    @cached_property
    def pools(self) -> dict[str, Pool]:
        return {move.pool.id: move.pool for move in self.moves.values() if move.pool}

    @cached_property
    def pool_names(self) -> dict[str, str]:
        """Of pools, and of the numbers that picks keep among them."""
        numbers = {id: name for pick in self.picks.values() for id, name in pick.numbers.items()}
        return numbers | {id: pool.name for id, pool in self.pools.items()}

    @cached_property
    def picks(self) -> dict[str, Pick]:
        return {pick.id: pick for move in self.moves.values() for pick in move.picks}

    @cached_property
    def supplementary_moves(self) -> frozenset[str]:
        return frozenset(id for ids in self.supplements.values() for id in ids)

    @cached_property
    def aid(self) -> str:
        """The id of the move that helps with a roll, if there is one."""
        return next((move.id for move in self.moves.values() if move.roll == "bond"), "")

    @cached_property
    def has_followers(self) -> bool:
        """Or else it has hirelings, who make no rolls of their own."""
        return any(move.roll == "quality" for move in self.moves.values())

    @cached_property
    def common_moves(self) -> list[Move]:
        """Those that every character has."""
        return [move for move in self.moves.values() if move.kind not in ("playbook", "skill")]
