"""The party purse, and the loot that waits to be shared out."""

from flows.common import gear
from flows.common.roster import checked
from flows.engine.play import Play
from flows.engine.registry import handles
from models.events import Shown, StoreChanged
from models.intents import COINS, Good, Intent
from models.refusal import Refusal
from models.rulebook.gear import Item

Lot = tuple[Item | None, int]
"""So many of an item. Coins come as no item."""


def put(play: Play, name: str, item: Item | None, change: int) -> None:
    """Add to a store, or take out of it if `change` is negative."""
    store = play.campaign.store(name)
    if item is None:
        total = store.coins + change
        play.campaign.put(store.but(coins=total))
    else:
        one = item.in_pack(1).but(stowed=False)
        total = change + sum(held.quantity for held in store.gear if held.in_pack(1) == one)
        others = [held for held in store.gear if held.in_pack(1) != one]
        play.campaign.put(store.but(gear=(*others, *[one.in_pack(total)] * bool(total))))
    if change:
        label = item.name if item else COINS
        play.tell(StoreChanged(store=name, item=label, change=change, total=total))


def take(play: Play, name: str, good: Good) -> Lot:
    """All that there is of it, if no count was said."""
    item, held = None, play.campaign.store(name).coins
    count = held if good.count is None else good.count
    if good.item != COINS:
        if (item := holding(play, name, good)) is None:
            missing = good.name or gear.find_item(play, good.item).name
            raise Refusal("not_in_store", store=name, item=missing)
        held = item.quantity
        count = held if good.count is None else gear.quantity(good, item)
    if count > held:
        label = item.name if item else COINS
        raise Refusal("store_short", store=name, item=label, count=count, held=held)
    put(play, name, item, -count)
    return item, count


def holding(play: Play, name: str, good: Good) -> Item | None:
    """The very item, or else one of its kind."""
    held, wanted = play.campaign.store(name).gear, gear.find_item(play, good.item)
    same = (item for item in held if item.id == good.item)
    return next(same, None) or next((item for item in held if item.is_like(wanted)), None)


def contents(play: Play, name: str) -> tuple[Good, ...]:
    """Refuses if there are none."""
    if (store := play.campaign.store(name)).is_empty:
        raise Refusal("store_empty", store=name)
    return (*[Good(item=COINS)] * bool(store.coins), *(Good(item=item.id) for item in store.gear))


def new_lot(play: Play, good: Good, intent: Intent) -> Lot:
    if good.item == COINS:
        return None, 1 if good.count is None else good.count
    item = gear.item_of(play, good, intent)
    return item, gear.quantity(good, item)


@handles("show_store")
def show(play: Play, intent: Intent) -> None:
    play.tell(Shown(page="store", topic=intent.store or ""))


@handles("set_store")
def set_coins(play: Play, intent: Intent) -> None:
    """With no sum, it is emptied of its items too."""
    name = intent.store or ""
    for item in play.campaign.store(name).gear if intent.amount is None else ():
        put(play, name, item, -item.quantity)
    put(
        play, name, None, checked(COINS, intent.amount or 0, None) - play.campaign.store(name).coins
    )
    show(play, intent)
