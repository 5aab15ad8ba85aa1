"""Whose goods a line is about: each person's own, the party's together, or a store's."""

from flows.common import gear, shares, stores
from flows.engine import cast
from flows.engine.play import Play
from flows.engine.registry import handles
from flows.places import spoils
from models.campaign.sheet import Sheet
from models.campaign.stores import LOOT, PURSE
from models.events import Outfitted
from models.intents import COINS, Good, Intent
from models.refusal import Refusal


@handles("give")
def give(play: Play, intent: Intent) -> None:
    if intent.store == LOOT and not intent.goods and spoils.lying_here(play):
        spoils.take_all(
            play, intent.but(store=None, actors=tuple(s.name for s in cast.actors(play, intent)))
        )
    elif intent.store and "withdrawn" in intent.tags:
        _withdraw(play, intent.store, intent)
    elif intent.store:
        deposit(play, intent.but(actors=()))
    elif "handed" in intent.tags:
        _hand_over(play, intent)
    elif not _is_in_the_loot(play, intent) and spoils.take_named(play, intent):
        return
    elif "shared" in intent.tags:
        _gain_together(play, intent)
    elif _is_in_the_loot(play, intent):
        _withdraw(play, LOOT, intent)
    else:
        gear.give(play, intent)


def _is_in_the_loot(play: Play, intent: Intent) -> bool:
    """ "Lux takes the ruby" means the one that waits. What she finds is another."""
    held = {item.id: item for item in play.campaign.store(LOOT).gear}

    def waits(good: Good) -> bool:
        item, takers = held.get(good.item), max(1, len(intent.actors))
        return item is not None and gear.quantity(good, item) * takers <= item.quantity

    is_new = "found" in intent.tags or intent.title or intent.figures
    return bool(intent.goods) and not is_new and all(map(waits, intent.goods))


def _gain_together(play: Play, intent: Intent) -> None:
    """A sum is one sum, and a find is one find. Gear that the party is given is for each."""
    sheets = cast.actors(play, intent)
    sheets = sheets if sheets[1:] else cast.whole_party(play)
    found = "found" in intent.tags
    joint = [good for good in gear.goods_of(intent) if found or good.item == COINS or good.worth]
    for good in joint:
        shares.share(play, sheets, stores.new_lot(play, good, intent))
    if not found:
        gear.give(play, intent.but(goods=tuple(g for g in intent.goods if g not in joint)))
    if any(good.item != COINS for good in joint):
        shares.say_what_waits(play)


def _hand_over(play: Play, intent: Intent) -> None:
    givers, takers = cast.actors(play, intent), cast.named(play, intent.targets)
    as_party = givers == play.campaign.party
    takers = [taker for taker in takers if taker not in givers] or takers
    givers = [giver for giver in givers if giver not in takers] or givers
    sums = [good for good in intent.goods if good.item == COINS and "shared" in intent.tags]
    for good in sums:
        shares.share_coins(
            play,
            takers,
            _raise(play, givers, good, purse_first=as_party and bool(intent.actors[1:])),
        )
    rest = intent.but(goods=tuple(good for good in intent.goods if good not in sums))
    for giver in givers if rest.goods else ():
        gear.give(play, rest.but(actors=(giver.name,), targets=tuple(t.name for t in takers)))


def _raise(play: Play, sheets: list[Sheet], good: Good, *, purse_first: bool) -> int:
    """One person pays out of their own pocket. With no count, all that they have is raised."""
    if not (sheets[1:] or purse_first):
        had = play.campaign.sheets[sheets[0].id].coins
        return min(had, gear.take_from(play, sheets[0], good)[1])
    everything = sum(s.coins for s in sheets) + play.campaign.store(PURSE).coins * purse_first
    price = everything if good.count is None else good.count
    return shares.collect(play, sheets, price, purse_first=purse_first)


def _withdraw(play: Play, store: str, intent: Intent) -> None:
    sheets = cast.actors(play, intent)
    goods = intent.goods or stores.contents(play, store)
    together = "shared" in intent.tags or not all(good.count for good in goods)
    for takers in [sheets] if together else [[sheet] for sheet in sheets]:
        for good in goods:
            shares.share(play, takers, stores.take(play, store, good))


@handles("store")
def deposit(play: Play, intent: Intent) -> None:
    """Out of the actors' packs, out of the other store, or with neither, newly found."""
    store, sheets = intent.store or LOOT, cast.named(play, intent.actors)
    if source := intent.field:
        if source == LOOT:
            spoils.gather(play)
        for good in intent.goods or stores.contents(play, source):
            stores.put(play, store, *stores.take(play, source, good))
        return
    if "handed" in intent.tags:
        sheets = cast.actors(play, intent)
    for good in gear.goods_of(intent) or (Good(item=COINS),):
        if not sheets:
            stores.put(play, store, *stores.new_lot(play, good, intent))
        elif good.item == COINS and "shared" in intent.tags:
            stores.put(play, store, None, _raise(play, sheets, good, purse_first=False))
        else:
            for sheet in sheets:
                had = play.campaign.sheets[sheet.id].coins  # `anyway` must not mint the rest
                item, count = gear.take_from(play, sheet, good)
                stores.put(play, store, item, count if item else min(count, had))
                play.tell([Outfitted(who=sheet.who, gained=False)] if item else [])


@handles("drop")
def drop(play: Play, intent: Intent) -> None:
    if intent.store:
        heads = len(intent.actors) if intent.actors and "shared" not in intent.tags else 1
        for good in intent.goods * heads:
            stores.take(play, intent.store, good)
        return
    sums = [good for good in intent.goods if good.item == COINS and "shared" in intent.tags]
    for good in sums:
        sheets = cast.actors(play, intent)
        _raise(play, sheets, good, purse_first=sheets == play.campaign.party)
    gear.drop(play, intent.but(goods=tuple(good for good in intent.goods if good not in sums)))


@handles("loot")
def loot(play: Play, intent: Intent) -> None:
    """What several take together is shared."""
    if not (takers := cast.actors(play, intent))[1:]:
        gear.loot(play, intent)
        return
    for giver in cast.named(play, intent.targets):
        if not (goods := gear.belongings(giver)):
            raise Refusal("nothing_to_loot", who=giver.who)
        for good in goods:
            others = [taker for taker in takers if taker.id != giver.id]
            shares.share(play, others, gear.take_from(play, giver, good))
    shares.say_what_waits(play)


@handles("split")
def split(play: Play, intent: Intent) -> None:
    """One person splits their own coins. Otherwise they come from a store, or are new."""
    owners = [] if intent.actors[1:] else cast.named(play, intent.actors)
    sheets = cast.named(play, intent.targets or intent.actors * (not owners))
    if "with_them" in intent.tags:
        sheets = cast.named(play, (*intent.actors, *intent.targets))
    sheets = sheets or cast.whole_party(play)
    if intent.count not in (None, len(sheets)):
        names = [sheet.who for sheet in sheets[:2]]
        raise Refusal("split_ways", ways=intent.count, heads=len(sheets), who=names)
    if intent.amount and "apiece" in intent.tags:
        intent = intent.but(amount=intent.amount * len(sheets))
    sums = () if intent.amount is None else (Good(item=COINS, count=intent.amount),)
    if intent.store or not (sums or owners):
        if (store := intent.store or LOOT) == LOOT:
            spoils.gather(play)
        for good in sums or stores.contents(play, store):
            _split_stored(play, store, sheets, good)
        shares.say_what_waits(play)
    elif intent.amount == 0:
        raise Refusal("nothing_to_split")
    elif owners:
        coins = gear.take_from(play, owners[0], Good(item=COINS, count=intent.amount))[1]
        shares.share_coins(play, sheets, coins)
    else:
        spoils.claim_coins(play, intent.amount or 0)
        shares.share_coins(play, sheets, intent.amount or 0)


def _split_stored(play: Play, store: str, sheets: list[Sheet], good: Good) -> None:
    if good.item == COINS:
        shares.share(play, sheets, stores.take(play, store, good))
    elif item := stores.holding(play, store, good):
        stores.put(
            play, store, item, shares.deal(play, sheets, item, item.quantity) - item.quantity
        )
