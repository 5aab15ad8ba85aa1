"""Buying and selling."""

from collections.abc import Callable
from math import ceil
from typing import Any

from flows.common import gear
from flows.common.roster import remove_sheets
from flows.engine import cast
from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign.sheet import Sheet
from models.events import Outfitted, noted
from models.intents import COINS, Good, Intent
from models.refusal import Refusal
from models.rulebook.gear import Item
from models.words import slug

Discount = Callable[[Play[Any], Item, int], int]
"""What comes off an item's price."""


@handles("buy")
def buy(play: Play, intent: Intent, discount: Discount = lambda *_: 0) -> None:
    """Goods come in whole bundles. A price that was said is for the lot."""
    intent, basket = _priced(intent), []
    for good in intent.goods:
        item = gear.find_item(play, good.item)
        basket.append((item, ceil(gear.quantity(good, item) / item.bundle)))
    if intent.title:
        basket.append((gear.unlisted(play, intent.title), intent.count or 1))
    if any(item.id == COINS for item, _ in basket):
        raise Refusal("coins_for_coins")
    for sheet in cast.actors(play, intent):
        price = intent.amount
        if price is None:
            asked = [(item, _price(play, sheet, item), bundles) for item, bundles in basket]
            price = sum((each - discount(play, item, each)) * count for item, each, count in asked)
        gear.pay(play, sheet, -price)
        for item, bundles in basket:
            gear.receive(play, sheet, item, bundles * item.bundle)
        play.tell(Outfitted(who=sheet.who))


@handles("sell")
def sell(play: Play, intent: Intent) -> None:
    """The rules set no resale price, so without one it is the list price, and Squire says so."""
    intent, sheet, worth = _priced(intent), cast.actor(play, intent), 0
    for good in intent.goods:
        item, count = _part_with(play, sheet, good)
        if item is None:
            raise Refusal("coins_for_coins")
        if intent.amount is None:
            listed = gear.find_item(play, item.id).but(haggle=False)
            worth += _price(play, sheet, listed) * count // item.bundle
    gear.pay(play, sheet, worth if intent.amount is None else intent.amount)
    if intent.amount is None:
        play.tell(noted("list_price"))
    play.tell(Outfitted(who=sheet.who, gained=False))


def _priced(intent: Intent) -> Intent:
    """In "sells the lute, 15 coins", the coins at the end are the price."""
    if intent.goods[1:] and intent.goods[-1].item == COINS and intent.amount is None:
        return intent.but(goods=intent.goods[:-1], amount=intent.goods[-1].count)
    return intent


def _part_with(play: Play, sheet: Sheet, good: Good) -> tuple[Item | None, int]:
    """A mount leaves the table, once it has been unloaded."""
    item = gear.find_item(play, good.item)
    mounts = [s for s in play.campaign.sheets.values() if slug(s.family) == slug(item.name)]
    if item.carries is None or not mounts:
        return gear.take_from(play, sheet, good)
    if any(load.quantity for load in mounts[-1].gear) or mounts[-1].coins:
        play.insist("still_loaded", who=mounts[-1].who)
    remove_sheets(play, mounts[-1])
    return item, 1


def _price(play: Play, buyer: Sheet, item: Item) -> int:
    if item.cost is None:
        raise Refusal("no_price", item=item.name)
    if not item.haggle:
        return item.cost
    charm = play.view(buyer).haggling
    return max(1, item.cost - charm)
