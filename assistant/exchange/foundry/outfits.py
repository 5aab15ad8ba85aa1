"""Imported equipment as items of the price list, and as a class's starting gear."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from assistant.exchange.foundry.fields import counted_tags, name_key, piercing_and_tags
from assistant.exchange.foundry.items import Entry, GearGroup
from models.intents import COINS
from models.rulebook.book import Rulebook
from models.rulebook.gear import Item
from models.rulebook.playbooks import Bundle, Kit, Stock
from models.words import slug
from models.yaml_files import read_yaml

_PURSE = re.compile(r"(\d{1,4}) (?:coins?|gold)", re.I)
_HOW_MANY = re.compile(r"\b(?:choose|pick|select|take) (\w+)", re.I)
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "1": 1, "2": 2, "3": 3, "4": 4}
_LEAD = re.compile(r"^(?:choose|pick|select)\b(?: (?:your|an?|one|two|three|\d)\b)?\W*", re.I)


def as_item(entry: Entry, book: Rulebook) -> Item:
    """The file's numbers win over a listed item's, which keeps its price and what it does."""
    counted, words = counted_tags(list(entry.tags))
    piercing, tags = piercing_and_tags(words)
    listed = _listed(entry.name, book) or Item(id=slug(entry.name), name=entry.name)
    uses = entry.uses or counted.get("ammo") or counted.get("use")
    tags = tuple(tag.replace("two_handed", "two-handed") for tag in tags)
    return listed.but(
        text=entry.text.replace("\n", " ") or listed.text,
        cost=counted.get("coin", listed.cost),
        weight=entry.weight or counted.get("weight", 0),
        bundle=uses or listed.bundle,
        tags=tuple(dict.fromkeys((*tags, *["ammo"] * ("ammo" in counted), *listed.tags))),
        armor=counted.get("armor", listed.armor),
        armor_bonus=counted.get("+armor", listed.armor_bonus),
        damage=counted.get("+damage", listed.damage),
        piercing=piercing or listed.piercing,
    )


def alters_listed(item: Item, book: Rulebook) -> bool:
    listed = book.items.get(item.id)
    return listed is not None and item.but(text=listed.text, tags=listed.tags) != listed


def is_purse(entry: Entry) -> bool:
    """Foundry can hand out coins only as an item that is named for them."""
    return bool(_PURSE.fullmatch(entry.name))


class Outfit:
    """A class's gear groups as what everybody gets, and as choices."""

    def __init__(self, klass: Entry, equipment: Mapping[str, Entry], book: Rulebook) -> None:
        self._equipment, self._book = equipment, book
        self.gear: list[Stock] = []
        self.kits: list[Kit] = []
        self.missing: list[str] = []  # for each group with ids that name nothing here
        for group in klass.gear:
            self._add(group)

    def _add(self, group: GearGroup) -> None:
        found = [bundle for id in group.items if (bundle := self._bundle(id))]
        if lost := len(group.items) - len(found):
            self.missing.append(f'{lost} of {len(group.items)} in "{group.label}"')
        options = tuple({slug(bundle.label): bundle for bundle in found}.values())
        if (pick := _how_many(group)) is None or pick >= len(options):
            self.gear += [stock for bundle in found for stock in bundle.items]
        else:
            name = _LEAD.sub("", group.label).strip(" :").lower() or "gear"
            self.kits.append(Kit(name=name, pick=pick, options=options))

    def _bundle(self, id: str) -> Bundle | None:
        if entry := self._equipment.get(id):
            if purse := _PURSE.fullmatch(entry.name):
                return Bundle(label=entry.name, items=(Stock(item=COINS, count=purse[1]),))
            item = as_item(entry, self._book)
            count = str(entry.quantity * item.bundle) if entry.quantity > 1 else ""
            return Bundle(label=entry.name, items=(Stock(item=item.id, count=count),))
        if listed := self._book.items.get(_stock_gear().get(id, "")):
            return Bundle(label=listed.name.capitalize(), items=(Stock(item=listed.id),))
        return None


def _how_many(group: GearGroup) -> int | None:
    """Only its label says how many boxes of a group to tick. None is all of them."""
    if group.choose_one:
        return 1
    said = _HOW_MANY.search(group.label)
    if said is None or re.search(r"\ball\b", group.label, re.I):
        return None
    return _COUNTS.get(said[1].lower(), 1)


def _listed(name: str, book: Rulebook) -> Item | None:
    """Only by its own name: a cutlass must not rewrite the sword that it is a word for."""
    first, *titles = map(name_key, name.split(","))  # "Argo-Thaan, Holy Avenger"
    for item in book.items.values():
        names, words = {name_key(item.id), name_key(item.name)}, {*map(name_key, item.words)}
        if name_key(name) in names or (first in names and words.intersection(titles)):
            return item
    return None


@cache
def _stock_gear() -> dict[str, str]:
    return dict(read_yaml(Path(__file__).with_name("stock_gear.yaml")))
