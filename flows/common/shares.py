"""Dividing one sum, one debt or one heap of things among several people."""

from collections.abc import Sequence
from math import ceil

from flows.common import gear, stores
from flows.engine.play import Play
from models.campaign.sheet import Sheet
from models.campaign.stores import LOOT, PURSE
from models.events import Outfitted, noted
from models.rulebook.gear import Item


def share_coins(play: Play, sheets: Sequence[Sheet], coins: int) -> None:
    """The odd coins go to the poorest. Of a debt, the richer cover what the poorer cannot."""
    purses = {sheet.id: play.campaign.sheets[sheet.id].coins for sheet in sheets}
    left, ordered = abs(coins), sorted(purses, key=lambda id: purses[id])
    shares = {}
    for place, id in enumerate(ordered):
        fair = ceil(left / (len(ordered) - place))
        shares[id] = fair if coins > 0 else -min(fair, purses[id])
        left -= abs(shares[id])
    for sheet in (sheet for sheet in sheets if shares[sheet.id]):
        gear.pay(play, sheet, shares[sheet.id])


def collect(play: Play, sheets: Sequence[Sheet], price: int, *, purse_first: bool) -> int:
    """Take one sum from them all. Returns what was raised, which is less only after `anyway`."""
    common = min(price, play.campaign.store(PURSE).coins) if purse_first else 0
    held = common + sum(play.campaign.sheets[sheet.id].coins for sheet in sheets)
    if held < price:
        play.insist("party_too_poor", price=price, held=held)
    if common:
        stores.put(play, PURSE, None, -common)
    share_coins(play, sheets, common - price)
    return min(price, held)


def deal(play: Play, sheets: Sequence[Sheet], item: Item, count: int) -> int:
    """Hand out as much as goes round evenly, in whole kits. Returns what is left over."""
    kit = 1 if "ration" in item.tags else item.bundle
    each = count // kit // len(sheets) * kit if sheets[1:] else count
    for sheet in sheets if each else ():
        gear.receive(play, sheet, item, each)
        play.tell(Outfitted(who=sheet.who))
    return count - each * len(sheets)


def share(play: Play, sheets: Sequence[Sheet], lot: stores.Lot) -> None:
    """What does not go round waits in the loot."""
    item, count = lot
    if item is None:
        share_coins(play, sheets, count)
    elif item.carries is not None or item.service:
        gear.receive(play, sheets[0], item, count)
    elif left := deal(play, sheets, item, count):
        stores.put(play, LOOT, item, left)


def say_what_waits(play: Play) -> None:
    party = play.campaign.party
    if party and (names := [item.name for item in play.campaign.store(LOOT).gear]):
        play.tell(noted("loot_waits", items=names, who=party[0].who, item=names[0]))
