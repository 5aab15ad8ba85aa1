"""Answers about what the party has between them, and what things cost."""

from collections.abc import Callable, Iterator

from assistant.narration import sheets
from assistant.narration.wording import sentence
from models.events import Asked
from models.rulebook.gear import Item
from models.views import TableView


def _held(table: TableView) -> Iterator[tuple[str, Item]]:
    """With each holder's name. A stash is elsewhere, so it does not count."""
    for sheet in table.sheets.values():
        if sheet.kind not in ("monster", "stash") and table.present[sheet.who.id].in_play:
            yield from ((sheet.name, carried.item) for carried in sheet.gear)
    for store in table.stores:
        yield from ((sheets.STORES[store.name], item) for item in store.gear)


def _tally(table: TableView, counts: Callable[[Item], bool]) -> tuple[int, str]:
    """How many in all, and whose they are."""
    shares: dict[str, int] = {}
    for name, item in _held(table):
        if item.quantity and counts(item) and not item.is_in_a_lamp:
            shares[name] = shares.get(name, 0) + item.quantity
    return sum(shares.values()), ", ".join(f"{name} {count}" for name, count in shares.items())


def _stock(table: TableView, asked: Asked) -> Iterator[str]:
    listed = table.book.items.get(asked.item)
    total, shares = _tally(table, lambda i: i.is_like(listed) if listed else i.id == asked.item)
    name = listed.name if listed else asked.item.replace("_", " ")
    yield sentence("stock" if total else "none_has", item=name, count=total, shares=shares)


def _food(table: TableView, asked: Asked) -> Iterator[str]:
    total, shares = _tally(table, lambda item: "ration" in item.tags)
    heads = max(1, len(table.party))
    said = {"count": total, "shares": shares, "days": total // heads, "heads": heads}
    yield sentence("days_of_food", **said) if total else sentence("none_has", item="rations")


def _laden(table: TableView, asked: Asked) -> Iterator[str]:
    for sheet in sorted(table.party, key=lambda sheet: -sheet.weight):
        yield f"{sheet.name}: {sheets.carrying(sheet)}"


def _afford(table: TableView, asked: Asked) -> Iterator[str]:
    item = table.book.items.get(asked.item)
    if item is None or item.cost is None:
        yield sentence("price_unknown")
        return
    for sheet in [table.sheets[id] for id in asked.sheets if id in table.sheets] or table.party:
        price = max(1, item.cost - sheet.haggling) if item.haggle else item.cost
        verdict = "can_afford" if sheet.coins >= price else "cannot_afford"
        yield sentence(verdict, who=sheet.name, item=item.name, price=price, purse=sheet.coins)


def _worth(table: TableView, asked: Asked) -> Iterator[str]:
    listed = table.book.items.get(asked.item)
    valued = [(name, item) for name, item in _held(table) if item.id == asked.item and item.worth]
    if valued:
        yield from (f"{name}: {sheets.item_text(item)}" for name, item in valued)
    elif listed and listed.cost is not None:
        yield sentence("listed_at", item=listed.name, price=listed.cost)
    else:
        yield sentence("price_unknown")


ANSWERS = {"stock": _stock, "food": _food, "laden": _laden, "afford": _afford, "worth": _worth}
