"""The tables for making fronts, steadings and NPCs. Nothing is read until it is asked for."""

from functools import cache

from models.record import Record
from models.rulebook.effects import Bonus, Option
from models.rulebook.loading import SHELF
from models.yaml_files import read_yaml

Examples = dict[str, tuple[str, ...]]
"""What `random` draws from, by the question."""


class DangerType(Record):
    forms: dict[str, str]  # each with its impulse
    moves: tuple[str, ...]


class FrontTables(Record):
    scopes: tuple[Option, ...]
    portents: dict[str, tuple[int, int]]  # the fewest and the most, by scope
    most_dangers: int
    most_stakes: int
    types: dict[str, DangerType]
    dooms: tuple[Option, ...]
    examples: Examples


class Twist(Record):
    """A steading's feature or problem."""

    text: str
    shifts: dict[str, int] = {}  # steps along a scale
    tags: tuple[str, ...] = ()  # one that ends in `?` is for the GM to fill in
    removes: str = ""


class Size(Record):
    text: str
    starts: dict[str, str]  # its place on each scale
    tags: tuple[str, ...]
    connected: str  # when it has a feature
    features: dict[str, Twist]
    problems: dict[str, Twist]


class Trade(Record):
    wares: dict[str, tuple[str, ...]]  # by the least prosperity that stocks them
    weapons: tuple[str, ...]  # the tags that mark one
    armed: tuple[str, ...]  # the defenses and sizes at which even a poor steading sells weapons
    sources: tuple[str, ...]  # tags that put what they name on sale
    prices: dict[str, str]  # what a tag does to the price of what it names


class SteadingTables(Record):
    scales: dict[str, tuple[str, ...]]
    sizes: dict[str, Size]
    tags: tuple[str, ...]
    blanks: dict[str, str]  # what to ask, by tag
    reminders: dict[str, str]  # what a tag does to a move
    bonuses: dict[str, Bonus]  # the same, as Squire applies it
    trade: Trade
    examples: Examples


@cache
def front_tables() -> FrontTables:
    return FrontTables(**read_yaml(SHELF / "desk" / "fronts.yaml"))


@cache
def steading_tables() -> SteadingTables:
    return SteadingTables(**read_yaml(SHELF / "desk" / "steadings.yaml"))


@cache
def npc_examples() -> Examples:
    return {step: tuple(lines) for step, lines in read_yaml(SHELF / "desk" / "npcs.yaml").items()}
