"""What can be said of a monster of the GM's own."""

from typing import Any

from models.campaign.sheet import Nature
from models.dice import parse_dice
from models.intents import Good
from models.prep.facts import Fact, R, whole_number
from models.record import Record
from models.refusal import Refusal
from models.words import slug

SCORES = {"str": "strength", "dex": "dexterity", "con": "constitution"}
ON_A_SHEET = {
    "hp",
    "armor",
    "ac",
    *SCORES,
    "attack",
    "damage",
    "piercing",
    "gear",
}  # play changes them


class _OfNature(Fact):
    def value(self, record: Record) -> Any:
        return super().value(_nature(record))

    def with_value(self, record: R, value: Any) -> R:
        nature = super().with_value(_nature(record), value)
        return record.but(nature=None if nature == Nature() else nature)


class _Score(Fact):
    def value(self, record: Record) -> Any:
        return dict(record)["scores"].get(self.field)

    def with_value(self, record: R, value: Any) -> R:
        scores = dict(record)["scores"] | {self.field: value}
        return record.but(scores={stat: n for stat, n in scores.items() if isinstance(n, int)})

    def written(self, record: Record) -> list[str]:
        """A score of 0 is not a blank."""
        return [] if (score := self.value(record)) is None else [str(score)]


def _nature(monster: Record) -> Nature:
    return dict(monster)["nature"] or Nature()


def _tag(words: str) -> str:
    return slug(words).replace("armour", "armor").replace("ignore_", "ignores_")


def _damage(words: str) -> str:
    return str(parse_dice(words.lower().removesuffix("damage")))


def _good(words: str) -> Good:
    count, _, item = words.partition(" ")
    if item and count.isdecimal() and len(count) < 6:
        good = Good(item=slug(item), count=int(count))
    else:
        good = Good(item=slug(item if item and count.lower() in ("a", "an") else words))
    if not good.item:
        raise Refusal("gear_unnamed", said=words[:40])
    return good


def _good_written(good: Good) -> str:
    return f"{good.count or ''} {good.item.replace('_', ' ')}".strip()


MONSTER = (
    Fact("about", ("description", "about", "text")),
    Fact(
        "tags",
        ("tag", "tags", "range"),
        many=True,
        listed=True,
        read=_tag,
        write=lambda tag: tag.replace("_", " "),
    ),
    Fact("hp", ("HP", "hit points", "max hp"), read=whole_number("HP", 1, 9999)),
    Fact("armor", ("armor", "armour"), read=whole_number("armor", 0, 99)),
    Fact("ac", ("AC", "armor class", "armour class"), read=whole_number("AC", 1, 99)),
    *(
        _Score(stat, (stat.upper(), name), read=whole_number(stat.upper(), 0, 20))
        for stat, name in SCORES.items()
    ),
    _OfNature("attack", ("attack",)),
    Fact("damage", ("damage",), read=_damage),
    Fact("piercing", ("piercing",), read=whole_number("piercing", 0, 99)),
    Fact("gear", ("gear",), many=True, listed=True, read=_good, write=_good_written),
    _OfNature(
        "qualities", ("special quality", "special qualities", "quality", "qualities"), many=True
    ),
    _OfNature("instinct", ("instinct",)),
    _OfNature("moves", ("move", "moves"), many=True),
)
