"""What the party holds in common, which is on nobody's sheet and weighs on nobody."""

from models.record import Record
from models.rulebook.gear import Item

PURSE, LOOT = STORES = ("purse", "loot")


class Store(Record):
    id: int  # its place in STORES
    coins: int = 0
    gear: tuple[Item, ...] = ()

    @property
    def name(self) -> str:
        return STORES[self.id]

    @property
    def is_empty(self) -> bool:
        return not (self.coins or self.gear)
