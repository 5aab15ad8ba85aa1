"""A playbook, its starting gear, and the funnel's tables."""

from typing import Any

from pydantic import model_validator

from models.record import Record
from models.rulebook.effects import Option


class Stock(Record):
    """Starting gear. A bare string is one of that item, or one bundle."""

    item: str = ""  # an id from the price list, `coins`, or the name of something not in it
    count: str = ""  # a number or dice
    change: dict[str, Any] = {}  # fields of the item that differ from the price list
    one_of: tuple["Stock", ...] = ()  # one of these at random, in place of `item`
    move: str = ""  # a move, in place of an item

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return {"item": value} if isinstance(value, str) else value


class Bundle(Record):
    label: str
    items: tuple[Stock, ...]


class Kit(Record):
    """One of a playbook's gear choices."""

    name: str
    pick: int = 1
    options: tuple[Bundle, ...]


class Playbook(Record):
    id: str
    name: str
    text: str = ""
    hp: int
    load: int
    damage: str
    stats: dict[str, int] = {}  # a sensible spread, for a sheet added without any
    villager: bool = False  # level 0, with scores, a quarter of CON for HP and no Last Breath

    starting: tuple[str, ...] = ()
    advanced: tuple[str, ...] = ()
    backgrounds: tuple[str, ...] = ()  # ids of moves; in the original game, the races
    drives: tuple[Option, ...] = ()  # in the original game, the alignments
    bonds: tuple[Option, ...] = ()  # each text has `{name}` in it
    gear: tuple[Stock, ...] = ()
    kits: tuple[Kit, ...] = ()


class Occupation(Record):
    name: str
    chances: int = 1  # in a hundred
    race: str = "human"
    gear: tuple[Stock, ...] = ()


class VillagerBond(Record):
    text: str  # with `{name}` and `{detail}` in it
    details: tuple[str, ...]  # `{other}` is a third villager


class Funnel(Record):
    graduation_cost: int
    occupations: tuple[Occupation, ...]
    race_moves: dict[str, str]
    bonds: tuple[VillagerBond, ...]
