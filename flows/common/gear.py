"""Giving and dropping gear and coins."""

from collections import Counter

from flows.common.roster import add_mounts
from flows.engine import cast
from flows.engine.play import Play
from models.bookkeeping.inventory import stow
from models.campaign.sheet import Sheet
from models.events import GearChanged, Outfitted, noted
from models.intents import COINS, Good, Intent
from models.refusal import Refusal
from models.rulebook.gear import Item
from models.words import head_noun, slug

_ITEM_FIGURES = ("weight", "armor", "armor_bonus", "damage", "piercing")
_LINE_TAGS = {"anyway", "handed", "shared", "found", "withdrawn", "apiece", "picked_up", "in_all"}


def give(play: Play, intent: Intent) -> None:
    """`actors` receive. With `targets`, the actor hands the goods over to them instead."""
    if "handed" in intent.tags:
        _hand_over(play, cast.actor(play, intent), cast.named(play, intent.targets), intent)
        return
    if intent.item and goods_of(intent)[1:]:
        raise Refusal("like_which", item=find_item(play, intent.item).name)
    for sheet in cast.actors(play, intent) if intent.goods or intent.title else ():
        for good in intent.goods:
            if "in_all" in intent.tags:
                _recount(play, sheet, good, intent)
            elif "picked_up" not in intent.tags or not take_back(play, sheet, good):
                add_good(play, sheet, good, intent)
        if intent.title:
            item = _described(play, unlisted(play, intent.title), intent, intent.count)
            play.tell(stow(play.campaign, sheet, item, intent.count or item.bundle))
            if not (intent.figures or intent.item):
                play.tell(noted("unlisted_item", weight=f"{item.weight:g}"))
        play.tell(Outfitted(who=sheet.who))


def _recount(play: Play, sheet: Sheet, good: Good, intent: Intent) -> None:
    """ "Lux has 2 torches" says how many there are in all, however many were on the sheet."""
    held = sum(item.quantity for item in sheet.gear if item.id == good.item)
    change = quantity(good, find_item(play, good.item)) - held
    if change < 0:
        take_from(play, sheet, good.but(count=-change, bundles=False))
    else:
        add_good(play, sheet, good.but(count=change, bundles=False), intent)


def add_good(play: Play, sheet: Sheet, good: Good, intent: Intent) -> None:
    if good.item == COINS:
        pay(play, sheet, 1 if good.count is None else good.count)
        return
    item, listed = item_of(play, good, intent), play.book.items.get(good.item)
    arrows = play.book.items.get("arrows")
    if listed and arrows and "ammo" in {*item.tags} - {*listed.tags}:  # "a bow with 3 ammo"
        bow = item.but(bundle=listed.bundle, tags=tuple(t for t in item.tags if t != "ammo"))
        receive(play, sheet, bow, quantity(good, bow))
        receive(play, sheet, arrows, item.bundle)
    else:
        receive(play, sheet, item, quantity(good, item))


def item_of(play: Play, good: Good, intent: Intent) -> Item:
    """A new item, listed or made up, as the line describes it."""
    item = unlisted(play, good.name) if good.name else find_item(play, good.item)
    if good.figures or good.tags or intent.title not in (None, good.name):
        intent = intent.but(figures=dict(good.figures), tags=good.tags)
    return _described(play, item.but(worth=good.worth or item.worth), intent, good.count)


def goods_of(intent: Intent) -> tuple[Good, ...]:
    """With the made-up thing that its title names."""
    titled = [
        Good(item=slug(name), name=name, count=intent.count) for name in [intent.title] if name
    ]
    return (*intent.goods, *titled)


def take_back(play: Play, sheet: Sheet, good: Good) -> bool:
    """Pick up what was thrown, one's own first, or put aside. False if there is none such."""
    wanted = find_item(play, good.item)
    for owner in sorted(play.campaign.sheets.values(), key=lambda other: other.id != sheet.id):
        left = list(owner.thrown)
        if found := [item for item in left if item.is_like(wanted)][: good.count]:
            for id, count in Counter(item.id for item in found).items():
                weapon = next(item for item in found if item.id == id)
                play.tell(stow(play.campaign, sheet, weapon, count))
            for weapon in found:
                left.remove(weapon)
            play.campaign.update(owner, thrown=tuple(left))
            return True
    held = carried(play, sheet, good.item, stowed=False)
    if good.count is None and held and held.stowed:  # "her shield", and not "a shield"
        play.resumed += (Intent(name="don", actors=(sheet.name,), goods=(good,)),)
        return True
    return False


def receive(play: Play, sheet: Sheet, item: Item, count: int) -> None:
    """A mount or a vehicle carries things itself, so it gets a sheet. A service leaves nothing."""
    if item.carries is not None:
        add_mounts(play, item, count)
    elif item.service:
        play.tell(noted("service", who=sheet.who, item=item.name, text=item.text))
    else:
        play.tell(stow(play.campaign, sheet, item, count))


def loot(play: Play, intent: Intent) -> None:
    """The actor takes everything that the targets carry."""
    taker = cast.actor(play, intent)
    for giver in cast.named(play, intent.targets):
        if not (goods := belongings(giver)) or giver.id == taker.id:
            raise Refusal("nothing_to_loot", who=giver.who)
        _hand_over(play, giver, [taker], intent.but(goods=goods))


def belongings(sheet: Sheet) -> tuple[Good, ...]:
    ids = [item.id for item in sheet.gear if item.quantity and not item.is_in_a_lamp]
    return tuple(Good(item=id) for id in ids + [COINS] * bool(sheet.coins))


def drop(play: Play, intent: Intent) -> None:
    for sheet in cast.actors(play, intent) if intent.goods else ():
        for good in intent.goods:
            take_from(play, sheet, good)
        play.tell(Outfitted(who=sheet.who, gained=False))


def take_from(play: Play, sheet: Sheet, good: Good) -> tuple[Item | None, int]:
    """Take goods out of a pack, all of them if no count was said. Coins come as no item."""
    sheet = play.campaign.sheets[sheet.id]
    if good.item == COINS:
        count = sheet.coins if good.count is None else good.count
        pay(play, sheet, -count)
        return None, count
    item = carried(play, sheet, good.item, stowed=True)  # a spare goes before the one in use
    if item is None and any(held.id == good.item and held.is_in_a_lamp for held in sheet.gear):
        raise Refusal("in_the_lamp", who=sheet.who)
    if item is None:
        raise Refusal("not_carried", who=sheet.who, item=find_item(play, good.item).name)
    count = item.quantity if good.count is None else quantity(good, item)
    alike = item.in_pack(1).but(stowed=False)
    held = sum(i.quantity for i in sheet.gear if i.in_pack(1).but(stowed=False) == alike)
    if count > held:
        raise Refusal("too_few", who=sheet.who, item=item.name, held=held)
    play.tell(stow(play.campaign, sheet, item, -min(count, item.quantity)))
    if count > item.quantity:
        play.tell(stow(play.campaign, sheet, alike, item.quantity - count))
    return item, count


def carried(play: Play, sheet: Sheet, id: str, *, stowed: bool | None = None) -> Item | None:
    """The very item, or the sheet's own kind of it: "her bow" is whichever bow she has.

    Of two alike, `stowed` says which comes first.
    """
    loose = (item for item in sheet.gear if item.quantity and not item.is_in_a_lamp)
    held = sorted(loose, key=lambda item: item.stowed != stowed)
    wanted = find_item(play, id)
    kin = [item for item in held if item.is_like(wanted) or head_noun(item.name) == wanted.name]
    kin = [] if "raw" in wanted.tags else kin  # dry rations are no spoiled meat
    return next((item for item in held if item.id == id), kin[0] if kin else None)


def pay(play: Play, sheet: Sheet, change: int) -> None:
    purse = play.campaign.sheets[sheet.id].coins
    if purse + change < 0:
        play.insist("too_poor", who=sheet.who, price=-change, purse=purse)
    total = play.campaign.update(sheet, coins=max(0, purse + change)).coins
    play.tell(GearChanged(who=sheet.who, item=COINS, change=change, total=total))


def find_item(play: Play, id: str) -> Item:
    """From the price list, or from the pack of whoever has one that the GM made up."""
    if id in play.book.items:
        return play.book.items[id]
    packs = (
        item for sheet in play.campaign.sheets.values() for item in (*sheet.gear, *sheet.thrown)
    )
    stored = (item for store in play.campaign.stores.values() for item in store.gear)
    return next((item for item in (*packs, *stored) if item.id == id), Item(id=id, name=id))


def unlisted(play: Play, name: str) -> Item:
    return Item(id=slug(name), name=name, weight=play.book.rules.unlisted_weight)


def quantity(good: Good, item: Item) -> int:
    if good.count is None:
        return item.bundle
    return good.count * (item.bundle if good.bundles else 1)


def _hand_over(play: Play, giver: Sheet, takers: list[Sheet], intent: Intent) -> None:
    for taker in [taker for taker in takers if taker.id != giver.id] or takers:
        for good in intent.goods:
            item, count = take_from(play, giver, good)
            if item is None:
                pay(play, taker, count)
            else:
                play.tell(stow(play.campaign, taker, item, count))
        play.tell(Outfitted(who=taker.who))


def _described(play: Play, item: Item, intent: Intent, count: int | None) -> Item:
    """An item with the numbers and tags that the line gave it, or those of what it counts as."""
    if intent.item and intent.name == "give":
        item = find_item(play, intent.item).but(id=item.id, name=item.name, worth=item.worth)
    figures = {key: value for key, value in intent.figures.items() if key in _ITEM_FIGURES}
    if "worth" in intent.figures:  # of them all together
        figures["worth"] = intent.figures["worth"] // (count or 1)
    tags: list[str] = [tag for tag in intent.tags if tag not in _LINE_TAGS]
    for counter in ("uses", "ammo", "rations"):
        if uses := intent.figures.get(counter):
            figures["bundle"] = uses
            tags += {"ammo": ["ammo"], "rations": ["ration"]}.get(counter, [])
    return item.but(**figures, tags=tuple(dict.fromkeys((*item.tags, *tags))))
