"""Buying and selling."""

from collections.abc import Callable
from math import ceil, prod
from typing import Any

from flows.common import gear, services, shares, stores
from flows.common.roster import remove_sheets
from flows.common.services import Ware
from flows.engine import cast
from flows.engine.play import Play
from flows.engine.registry import handles
from flows.places import market
from models.campaign.sheet import Sheet
from models.campaign.stores import LOOT
from models.events import Outfitted, noted
from models.intents import COINS, Good, Intent
from models.refusal import Refusal
from models.rulebook.gear import Item
from models.words import slug

Discount = Callable[[Play[Any], Item, int], int]
"""What comes off an item's price."""

_SCALES = {"halved": 0.5, "doubled": 2, "tripled": 3}


@handles("buy")
def buy(play: Play, intent: Intent, discount: Discount = lambda *_: 0) -> None:
    """Goods come in whole bundles. A price that was said is for the lot, unless it says "each"."""
    intent, everyone = _priced(intent), cast.actors(play, intent)
    together = "shared" in intent.tags
    wanted = [ware.done_to or ware.item for ware in _order(play, intent, everyone[:1])]
    market.check_stock(play, [] if intent.item == services.MENDS else wanted)
    market.remark_on_price(play, wanted if intent.amount is None else [])
    for buyers in [everyone] if together else [[sheet] for sheet in everyone]:
        order = _order(play, intent, buyers)
        if intent.amount is None:
            price = _scaled(sum(_asked(play, buyers, ware, discount) for ware in order), intent)
        else:
            apiece = "apiece" in intent.tags and (together or not everyone[1:])
            price = intent.amount * (sum(ware.count for ware in order) if apiece else 1)
        if intent.store:
            stores.take(play, intent.store, Good(item=COINS, count=price))
        elif together:
            shares.collect(play, buyers, price, purse_first=buyers == play.campaign.party)
        else:
            gear.pay(play, buyers[0], -price)
        _deliver(play, buyers, order)


def _order(play: Play, intent: Intent, buyers: list[Sheet]) -> list[Ware]:
    if intent.goods == (Good(item=services.FEAST, count=1, bundles=True),):
        intent = intent.but(item=services.FEAST)
    if intent.item:
        return services.order(play, intent, buyers)
    order = []
    for good in gear.goods_of(intent):
        if good.item == COINS:
            raise Refusal("coins_for_coins")
        item = gear.unlisted(play, good.name) if good.name else gear.find_item(play, good.item)
        order.append(Ware(item, ceil(gear.quantity(good, item) / item.bundle)))
    return order


def _asked(play: Play, buyers: list[Sheet], ware: Ware, discount: Discount) -> int:
    if ware.done_to or ware.item.percent:
        each = services.price(play, ware)
    else:
        each = min(_price(play, buyer, ware.item) for buyer in buyers)
    return (each - discount(play, ware.item, each)) * ware.count


def _deliver(play: Play, buyers: list[Sheet], order: list[Ware]) -> None:
    loot = play.campaign.store(LOOT)
    things = [(ware.yields, ware.count) for ware in order if ware.yields]
    for ware in (ware for ware in order if not ware.yields):
        play.tell(noted("paid_for", who=[buyer.who for buyer in buyers], what=ware.label))
    for item, count in things:
        if buyers[1:]:
            shares.share(play, buyers, (item, count * item.bundle))
        else:
            gear.receive(play, buyers[0], item, count * item.bundle)
    if play.campaign.store(LOOT) != loot:
        shares.say_what_waits(play)
    elif things and not buyers[1:]:
        play.tell(Outfitted(who=buyers[0].who))


@handles("sell")
def sell(play: Play, intent: Intent) -> None:
    """The rules set no resale price, so without one it is the list price, and Squire says so."""
    intent, worth = _priced(intent), 0
    store = intent.store or _unclaimed(play, intent)
    sheet = play.campaign.party[0] if store and play.campaign.party else cast.actor(play, intent)
    for good in intent.goods:
        item, count = stores.take(play, store, good) if store else _part_with(play, sheet, good)
        if item is None:
            raise Refusal("coins_for_coins")
        if intent.amount is not None:
            worth = worth + intent.amount * count if "apiece" in intent.tags else intent.amount
        else:
            listed = gear.find_item(play, item.id).but(haggle=False, name=item.name)
            market.remark_on_price(play, [listed])
            worth += (item.worth or _price(play, sheet, listed)) * count // item.bundle
    worth = _scaled(worth, intent) if intent.amount is None else worth
    if store:
        stores.put(play, store, None, worth)
    else:
        gear.pay(play, sheet, worth)
    if intent.amount is None and not intent.figures and _SCALES.keys().isdisjoint(intent.tags):
        play.tell(noted("list_price"))
    if not store:
        play.tell(Outfitted(who=sheet.who, gained=False))


def _scaled(price: int, intent: Intent) -> int:
    """As in "for half price" and "for a third", rounded down."""
    times = prod(_SCALES.get(tag, 1) for tag in intent.tags)
    return int(price * times) // max(1, intent.figures.get("part", 1))


def _unclaimed(play: Play, intent: Intent) -> str | None:
    """What the party sells comes out of the loot, if it is there."""
    waiting = all(stores.holding(play, LOOT, good) for good in intent.goods)
    return LOOT if waiting and ("shared" in intent.tags or not intent.actors) else None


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
