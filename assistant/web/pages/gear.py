"""What a character carries or can buy, and the lines that use it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from markupsafe import Markup

from assistant.narration.sheets import item_details
from assistant.web.pages.cards import Card, Tap, aimed, shelf
from assistant.web.pages.keeping import until_it_changes
from assistant.web.pages.moves import friends
from assistant.web.pages.templates import render
from models.rulebook.book import Rulebook
from models.rulebook.gear import Item
from models.views import Carried, SheetView, TableView
from models.words import capitalised

_FOR_USE = {"ammo", "ration", "water", "lasting"}


@until_it_changes
def carried(table: TableView, sheet: SheetView) -> Markup:
    others = friends(table, sheet)
    cards = [_item(table.book, sheet, one, others) for one in sheet.gear if one.item.quantity]
    return shelf("Carried", [_coins(sheet, others), *cards], sheet.who.id)


def shop(book: Rulebook, ours: Sequence[SheetView]) -> Markup:
    """What is priced by the thing that it is done to has to be typed."""
    priced = (item for item in book.items.values() if item.cost is not None and not item.percent)
    wares = sorted((item.name, item.cost) for item in priced)
    return _shop(tuple(wares), tuple(sheet.name for sheet in ours))


@lru_cache(maxsize=256)
def _shop(wares: tuple[tuple[str, int | None], ...], buyers: tuple[str, ...]) -> Markup:
    return Markup(render("player/shop.html", wares=wares, buyers=buyers))


def _coins(sheet: SheetView, others: Sequence[str]) -> Card:
    name, most = sheet.name, sheet.coins
    taps = (
        Tap("Pay", f"{name} pays {{count}} coins", most=most),
        *aimed("Give to", f"{name} gives {{whom}} {{count}} coins", others, most),
    )
    return Card("Coins", str(most), more=taps if most else ())


def _item(book: Rulebook, sheet: SheetView, one: Carried, others: Sequence[str]) -> Card:
    item, name = one.item, sheet.name
    listed, is_lit = book.items.get(item.id, item), "lit" in item.tags
    most = item.quantity if item.quantity > 1 else 0
    goods = f"{'{count}' if most else 1} {item.name}"
    handed = f"the lit {item.name}" if is_lit else goods
    uses = tuple(_uses(sheet, one, listed))
    more = (
        *uses[1:],
        *aimed("Use on", f"{name} uses 1 {item.name} on {{whom}}", others if listed.use else ()),
        *aimed("Give to", f"{name} hands {handed} to {{whom}}", others, most),
        *([] if uses else [Tap("Use up", f"{name} uses 1 {item.name}")]),
        *([] if is_lit else [Tap("Drop", f"{name} drops {goods}", most=most)]),
    )
    text = (("", listed.text),) if listed.text else ()
    title = f"Lit {item.name}" if is_lit else capitalised(item.name)
    return Card(title, item_details(*one), text, uses[:1], more)


def _uses(sheet: SheetView, one: Carried, listed: Item) -> Iterator[Tap]:
    """The likeliest comes first."""
    item, name = one.item, sheet.name
    if "unloaded" in one.state:
        yield Tap("Reload", f"{name} reloads the {item.name}")
    if "lit" in item.tags:
        yield Tap("Put out", f"{name} puts out the light")
    elif item.id in sheet.lights:
        yield Tap("Light", f"{name} lights the {item.name}")
    elif item.id in sheet.equipment:
        is_weapon = item.id in sheet.weapons
        if item.stowed or (is_weapon and "wielded" not in one.state):
            yield Tap("Equip", f"{name} {'draws' if is_weapon else 'puts on'} the {item.name}")
        if not (item.stowed or "in hand" in item.tags):
            yield Tap("Stow", f"{name} {'stows' if is_weapon else 'takes off'} the {item.name}")
    elif listed.use or item.bundle > 1 or _FOR_USE.intersection(item.tags):
        yield Tap("Use", f"{name} uses 1 {item.name}")
