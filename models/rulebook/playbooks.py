"""A playbook, its starting gear, and the funnel's tables."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import model_validator

from models.intents import COINS
from models.rulebook.effects import Option
from models.rulebook.faults import Fault
from models.rulebook.gear import Item
from models.rulebook.references import (
    DiceText,
    GrantedMoves,
    Reference,
    Refers,
    Rule,
)
from models.words import slug


class Stock(Rule):
    """Starting gear. A bare string is one of that item, or one bundle."""

    item: Annotated[str, Refers("item")] = (
        ""  # an id from the price list, `coins`, or the name of something not in it
    )
    count: DiceText = ""  # a number or dice
    change: dict[str, Any] = {}  # fields of the item that differ from the price list
    one_of: tuple["Stock", ...] = ()  # one of these at random, in place of `item`
    move: Annotated[str, Refers("granted_move")] = ""  # a move, in place of an item

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return {"item": value} if isinstance(value, str) else value

    def faults(self) -> Iterator[Fault]:
        if self.item == COINS and not self.count:
            yield Fault((), "coins_uncounted")

    def as_item(self, listed: Mapping[str, Item]) -> Item:
        item = listed.get(self.item) or Item(id=slug(self.item), name=self.item)
        return Item.model_validate(item.__dict__ | self.change) if self.change else item


class Bundle(Rule):
    label: str
    items: tuple[Stock, ...]


class Kit(Rule):
    """One of a playbook's gear choices."""

    name: str
    pick: int = 1
    options: tuple[Bundle, ...]

    def faults(self) -> Iterator[Fault]:
        if not 0 < self.pick <= len(self.options):
            yield Fault((), "nothing_to_pick")


class Playbook(Rule):
    id: str
    name: str
    text: str = ""
    hp: int
    load: int
    damage: DiceText
    stats: Annotated[
        dict[str, int], Refers("stat")
    ] = {}  # a sensible spread, for a sheet added without any
    villager: bool = False  # level 0, with scores, a quarter of CON for HP and no Last Breath

    starting: GrantedMoves = ()
    advanced: GrantedMoves = ()
    backgrounds: GrantedMoves = ()  # ids of moves; in the original game, the races
    drives: tuple[Option, ...] = ()  # in the original game, the alignments
    bonds: tuple[Option, ...] = ()  # each text has `{name}` in it
    gear: tuple[Stock, ...] = ()
    kits: tuple[Kit, ...] = ()

    @property
    def optional(self) -> tuple[str, ...]:
        """Starting moves that are chosen between, as gear is."""
        bundles = (bundle for kit in self.kits for bundle in kit.options)
        return tuple(stock.move for bundle in bundles for stock in bundle.items if stock.move)

    def faults(self) -> Iterator[Fault]:
        for number, bond in enumerate(self.bonds):
            if {"{", "}"} & set(bond.text.replace("{name}", "")):
                yield Fault(("bonds", number), "bad_bond", bond.text)


class Occupation(Rule):
    name: str
    chances: int = 1  # in a hundred
    race: str = "human"
    gear: tuple[Stock, ...] = ()


class VillagerBond(Rule):
    text: str  # with `{name}` and `{detail}` in it
    details: tuple[str, ...]  # `{other}` is a third villager


class Funnel(Rule):
    graduation_cost: int
    occupations: tuple[Occupation, ...]
    race_moves: dict[str, str]
    bonds: tuple[VillagerBond, ...]

    def references(self) -> Iterator[Reference]:
        return (Reference(("race_moves",), "granted_move", id) for id in self.race_moves.values())

    def faults(self) -> Iterator[Fault]:
        races = {trade.race for trade in self.occupations} ^ self.race_moves.keys()
        return (Fault((), "unknown_race", race) for race in races)
