"""Putting things on, taking them in hand and stowing them."""

from flows.common import gear
from flows.dungeon_world.gear.weapons import take_in_hand
from flows.dungeon_world.play import DwPlay
from flows.engine import cast
from flows.engine.registry import handles
from models.bookkeeping.inventory import set_stowed
from models.dungeon_world import equipment
from models.dungeon_world.sheet import DwSheet
from models.events import Outfitted, noted
from models.intents import COINS, Good, Intent
from models.refusal import Refusal
from models.rulebook.gear import Item


@handles("don")
def don(play: DwPlay, intent: Intent) -> None:
    off = "off" in intent.tags
    sheets = cast.actors(play, intent)
    if not intent.goods and "weapons" not in intent.tags:  # of a group, whoever has any armor
        sheets = [sheet for sheet in sheets if _armor(sheet, off=off)] or sheets
    for sheet in sheets:
        own = intent.but(actors=(sheet.name,))
        goods = intent.goods or _unnamed(play, sheet, intent)
        for good in goods:
            if off:
                _take_off(play, play.campaign.sheets[sheet.id], good, own)
            else:
                _put_on(play, play.campaign.sheets[sheet.id], good, own)
        if not off:
            held = (gear.carried(play, play.campaign.sheets[sheet.id], g.item) for g in goods)
            if weapons := [item for item in held if item and equipment.is_weapon(item)]:
                take_in_hand(play, sheet, *weapons)
        play.tell(Outfitted(who=sheet.who, gained=False))


def _unnamed(play: DwPlay, sheet: DwSheet, intent: Intent) -> tuple[Good, ...]:
    """ "Her armor" comes off whole, and the best suit goes on. "Her weapon" is the best one."""
    off = "off" in intent.tags
    if "weapons" in intent.tags:
        ready = sheet.but(gear=tuple(item.but(stowed=False) for item in sheet.gear))
        best = (equipment.weapon_for(play.book, ready, way, None) for way in ("melee", "ranged"))
        items = list(filter(equipment.is_weapon, sheet.gear)) if off else [*filter(None, best)][:1]
        if not items:
            raise Refusal("not_carried", who=sheet.who, item="weapon")
    else:
        items = _armor(sheet, off=off)
        if not items and off and sheet.overrides.armor:
            raise Refusal("armor_unlisted", who=sheet.who)
        if not items:
            raise Refusal("no_armor_on" if off else "no_armor_stowed", who=sheet.who)
    return tuple(Good(item=id) for id in dict.fromkeys(item.id for item in items))


def _armor(sheet: DwSheet, *, off: bool) -> list[Item]:
    items = [i for i in sheet.gear if equipment.is_worn(i) and (i.armor or i.armor_bonus)]
    best_suit = max((item.armor for item in items), default=0)
    return [item for item in items if (not item.stowed if off else item.armor in (0, best_suit))]


def _take_off(play: DwPlay, sheet: DwSheet, good: Good, intent: Intent) -> None:
    item = gear.carried(play, sheet, good.item, stowed=False)
    if good.item == COINS or (item and "removed" in intent.tags and _is_supply(play, item)):
        gear.take_from(play, sheet, good)  # "takes off 2 rations" crosses them off
    elif item is None:
        raise Refusal("not_carried", who=sheet.who, item=gear.find_item(play, good.item).name)
    else:
        _stow(play, sheet, item)
        _mind_armor_set(play, sheet, item)


def _put_on(play: DwPlay, sheet: DwSheet, good: Good, intent: Intent) -> None:
    """What the sheet does not list, or the line describes anew, is added to it first."""
    item = gear.carried(play, sheet, good.item, stowed=False)
    if item is None or intent.figures or good.figures or _is_supply(play, item):
        if equipment.own(sheet.but(gear=()), play.book.items.get(good.item), good.item):
            play.insist("thrown_away", who=sheet.who, item=gear.find_item(play, good.item).name)
        gear.add_good(play, sheet, good, intent)
        sheet = play.campaign.sheets[sheet.id]
        item = gear.carried(play, sheet.but(gear=sheet.gear[::-1]), good.item, stowed=False)
    if item is None or equipment.is_weapon(item) or _is_supply(play, item):
        return
    for other in sheet.gear:
        if other != item and not other.stowed and _same_place(item, other):
            _stow(play, sheet, other)
    if item.stowed:
        set_stowed(play.campaign, sheet, item, item.quantity, stowed=False)
    play.tell(noted("donned", who=sheet.who, item=item.name))
    for weapon in equipment.wielded(sheet) if equipment.is_shield(item) else ():
        if weapon.two_handed:
            play.campaign.update(sheet, wielding=())
            play.tell(noted("lowered", who=sheet.who, item=weapon.name))
    _mind_armor_set(play, sheet, item)


def _stow(play: DwPlay, sheet: DwSheet, item: Item) -> None:
    if not item.stowed:
        set_stowed(play.campaign, sheet, item, item.quantity, stowed=True)
    play.campaign.update(sheet, wielding=tuple(id for id in sheet.wielding if id != item.id))
    play.tell(noted("doffed", who=sheet.who, item=item.name))


def _same_place(one: Item, other: Item) -> bool:
    """One suit of armor at a time, and one shield."""
    suits = all(item.armor and "worn" in item.tags for item in (one, other))
    return suits or (equipment.is_shield(one) and equipment.is_shield(other))


def _is_supply(play: DwPlay, item: Item) -> bool:
    listed = gear.find_item(play, item.id)
    counted = item.bundle > 1 or not {"ammo", "ration", "poison"}.isdisjoint(item.tags)
    return "magical" not in item.tags and not item.stowed and (counted or bool(listed.use))


def _mind_armor_set(play: DwPlay, sheet: DwSheet, item: Item) -> None:
    by_hand = sheet.kind == "character" and sheet.overrides.armor is not None
    if by_hand and (item.armor or item.armor_bonus):
        play.tell(noted("armor_by_hand", who=sheet.who))
