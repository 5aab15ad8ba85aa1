"""What a steading sells, and what it adds to a roll."""

from collections.abc import Iterator

from models.campaign.desk import Steading
from models.rulebook.desk import steading_tables
from models.rulebook.effects import Bonus
from models.rulebook.gear import Item
from models.words import singular, slug


def sells(steading: Steading, item: Item) -> bool:
    """One whose prosperity is blank sells anything."""
    tables = steading_tables()
    trade, steps = tables.trade, tables.scales["prosperity"]
    if not steading.prosperity or any(naming(steading, tag, item) for tag in trade.sources):
        return True
    level = steps.index(steading.prosperity)
    if _has(steading, "Market"):
        level = min(level + 1, len(steps) - 1)
    needed = _needed(item)
    if needed == "moderate" and steading.prosperity == "poor" and _is_armed(steading):
        return level >= steps.index(needed) or not {*trade.weapons}.isdisjoint(item.tags)
    return level >= steps.index(needed)


def naming(steading: Steading, tag: str, item: Item) -> str | None:
    """The steading's tag of this kind that is about the item: "Resource (horses)", "Elven"."""
    own = {singular(word) for name in (item.name, *item.words) for word in slug(name).split("_")}
    for had in steading.tags:
        kind, *detail = slug(had).split("_")
        if kind == slug(tag) and own & {*map(singular, detail or [kind])} - {"of", "and", "a"}:
            return had
    return None


def bonuses(steading: Steading, move: str) -> Iterator[Bonus]:
    for tag, bonus in steading_tables().bonuses.items():
        if move in bonus.moves and _has(steading, tag):
            yield bonus.but(label=tag)


def _needed(item: Item) -> str:
    """The least prosperity at which it is on sale."""
    trade = steading_tables().trade
    for prosperity, wares in trade.wares.items():
        if item.name in wares or not {*wares}.isdisjoint(f"#{tag}" for tag in item.tags):
            return prosperity
    return "moderate" if item.cost is not None or item.service else "rich"


def _is_armed(steading: Steading) -> bool:
    return not {steading.defenses, steading.size}.isdisjoint(steading_tables().trade.armed)


def _has(steading: Steading, tag: str) -> bool:
    return any(slug(had).split("_")[0] == slug(tag) for had in steading.tags)
