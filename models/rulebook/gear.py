"""An item, in a price list or in somebody's pack."""

from collections.abc import Iterator
from math import ceil

from models.rulebook.effects import Bonus, Op
from models.rulebook.faults import Fault
from models.rulebook.references import (
    Rule,
)
from models.words import slug

FUEL = {"lamp": "oil_flask"}  # what a light burns, if not itself


class Item(Rule):
    id: str
    name: str
    words: tuple[str, ...] = ()  # other names for it
    text: str = ""
    cost: int | None = None
    weight: float = 0  # of one bundle
    bundle: int = 1  # how many uses come together
    quantity: int = 1
    tags: tuple[str, ...] = ()
    armor: int = 0
    armor_bonus: int = 0
    damage: int = 0
    piercing: int = 0
    haggle: bool = False  # the buyer's Charisma score comes off the price
    service: bool = False  # paid for, and never carried
    percent: int = 0  # of the price of whatever a service is done to, on top of its own
    worth: int | None = None  # what a treasure sells for
    carries: int | None = None  # the Load of a mount or vehicle, which gets a sheet
    seats: int = 0  # of a vessel
    boosts: dict[str, int] = {}  # what an artifact adds to scores and to `hp`
    stowed: bool = False  # carried, but not worn or wielded
    burns: int = 0  # seconds of light left in it
    expires: int | None = None  # the time at which it burns out or spoils
    bonuses: tuple[Bonus, ...] = ()
    use: tuple[Op, ...] = ()

    def is_like(self, other: "Item") -> bool:
        """A ragged bow is a bow, and elven arrows are ammo."""
        same_use = {"ammo", "ration"} & {*self.tags} & {*other.tags}
        return bool(same_use) or self.name.split()[-1] == other.name.split()[-1]

    @property
    def is_in_a_lamp(self) -> bool:
        """Burning oil is no longer a flask to throw, sell or hand over."""
        return "lit" in self.tags and self.id in FUEL.values()

    @property
    def two_handed(self) -> bool:
        return "two-handed" in self.tags or slug(self.name).startswith("two_handed")

    @property
    def carried_weight(self) -> float:
        bundles = self.quantity / self.bundle
        return self.weight * (bundles if "loose" in self.tags else ceil(bundles))

    def faults(self) -> Iterator[Fault]:
        if not slug(self.name):
            yield Fault((), "nameless", self.name)
        if self.bundle < 1:
            yield Fault(("bundle",), "too_small", self.bundle)

    def in_pack(self, quantity: int) -> "Item":
        """The item as a sheet stores it. Its words and effects stay in the rulebook."""
        return self.but(quantity=quantity, cost=None, words=(), text="", bonuses=(), use=())
