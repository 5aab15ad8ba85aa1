"""A character's equipment, with the numbers that the file gives it."""

import re
from typing import Any

from assistant.exchange.foundry.fields import Actor, counted_tags, name_key, piercing_and_tags
from models.rulebook.book import Rulebook
from models.rulebook.gear import Item
from models.words import slug

_RANGES = {"hand", "close", "reach", "near", "far"}


def carried(source: Actor, book: Rulebook) -> Item:
    """A listed item of its name lends its effects, and whatever the file does not say."""
    counted, words = counted_tags(source.tags())
    listed = _listed(source.name, book)
    item = listed or Item(id=slug(source.name), name=source.name)
    full = counted.get("ammo") or counted.get("use")
    left = source.number("uses") or full or 0
    bundle = full or (max(listed.bundle, left) if listed else left or 1)
    count = source.number("quantity")
    count = 1 if count is None else count
    item = item.but(bundle=bundle, weight=_weight(source, counted, item), stowed=_is_stowed(source))
    if source.tags():
        item = item.but(**_tagged(counted, words, item))
    # Foundry counts bundles, and the uses left in the open one.
    return item.in_pack(count and (count - 1) * bundle + (left or bundle))


def _listed(name: str, book: Rulebook) -> Item | None:
    """Whatever its spacing, and with or without a title, as in "Argo-Thaan, Holy Avenger"."""
    first = name_key(name.partition(",")[0])
    known = [(i, {*map(name_key, (i.name, *i.words))}) for i in book.items.values()]
    whole = (item for item, names in known if name_key(name) in names)
    # "Dagger, poisoned" is a thing of its own, but there is only one of each magic item.
    titled = (item for item, names in known if first in names and "magical" in item.tags)
    return next(whole, None) or next(titled, None)


def _weight(source: Actor, counted: dict[str, int], item: Item) -> float:
    said = source.text("weight").replace(",", ".")
    if re.fullmatch(r"\d{1,4}(\.\d+)?|\.\d+", said):
        return float(said) or counted.get("weight", 0)  # 0 is what an untouched box holds
    if said:
        source.left.append(f"the weight of {source.name}, {said[:20]!r}")
    return counted.get("weight", item.weight)


def _is_stowed(source: Actor) -> bool:
    return str(source.get("equipped")).lower() == "false"


def _tagged(counted: dict[str, int], words: list[str], item: Item) -> dict[str, Any]:
    """Its numbers and range are the file's. A listed item's other tags make it work."""
    piercing, tags = piercing_and_tags(words)
    kept = [tag for tag in item.tags if tag not in _RANGES or _RANGES.isdisjoint(tags)]
    own = {slug(tag): tag for tag in (*tags, *["ammo"] * ("ammo" in counted), *kept)}
    armor, bonus = counted.get("armor"), counted.get("+armor")
    if armor is None and bonus is None:
        armor, bonus = item.armor, item.armor_bonus
    return {
        "tags": tuple(tag.replace("two_handed", "two-handed") for tag in own.values()),
        "armor": armor or 0,
        "armor_bonus": bonus or 0,
        "damage": counted.get("+damage", counted.get("damage", 0)),
        "piercing": piercing,
    }
