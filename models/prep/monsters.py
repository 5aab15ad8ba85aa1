"""What can be said of a monster of the GM's own."""

from dataclasses import dataclass
from typing import Any

from models.campaign.sheet import Nature
from models.dice import parse_dice
from models.prep.facts import Fact, R, whole_number
from models.record import Record


@dataclass(frozen=True)
class _OfNature(Fact):
    def value(self, record: Record) -> Any:
        return super().value(_nature(record))

    def with_value(self, record: R, value: Any) -> R:
        return record.but(nature=super().with_value(_nature(record), value))


def _nature(monster: Record) -> Nature:
    return dict(monster)["nature"] or Nature()


MONSTER = (
    Fact("about", ("description", "about", "text")),
    Fact("tags", ("tag", "tags"), many=True, read=str.lower),
    Fact("hp", ("HP", "hit points", "max hp"), read=whole_number("HP", 1, 9999)),
    Fact("armor", ("armor", "armour"), read=whole_number("armor", 0, 99)),
    _OfNature("attack", ("attack",)),
    Fact("damage", ("damage",), read=lambda words: str(parse_dice(words))),
    Fact("piercing", ("piercing",), read=whole_number("piercing", 0, 99)),
    _OfNature("qualities", ("special quality", "special qualities", "qualities"), many=True),
    _OfNature("instinct", ("instinct",)),
    _OfNature("moves", ("move", "moves"), many=True),
)
