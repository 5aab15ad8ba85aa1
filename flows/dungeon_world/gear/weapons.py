"""What an attack does to its weapon: it is drawn, it is thrown, it needs reloading."""

from flows.common import gear
from flows.dungeon_world.play import DwPlay
from flows.engine import cast
from flows.engine.registry import handles, reacts_to
from models.bookkeeping.inventory import set_stowed, stow
from models.dungeon_world import equipment
from models.dungeon_world.sheet import DwSheet
from models.events import Outfitted, SceneEnded, noted
from models.intents import Good, Intent
from models.refusal import Refusal
from models.rulebook.gear import Item


def take_in_hand(play: DwPlay, sheet: DwSheet, *weapons: Item) -> None:
    """In place of whatever was there."""
    if not equipment.can_wield(play.book, sheet):
        raise Refusal("cannot_wield", who=sheet.who)
    if weapons[1:] and (heavy := [weapon for weapon in weapons if weapon.two_handed]):
        play.insist("needs_both_hands", item=heavy[0].name)
    before = play.campaign.sheets[sheet.id]
    for weapon in weapons:
        if weapon.stowed:
            set_stowed(play.campaign, sheet, weapon, weapon.quantity, stowed=False)
        play.tell(noted("in_hand", who=sheet.who, item=weapon.name))
    after = play.campaign.update(sheet, wielding=tuple(weapon.id for weapon in weapons))
    if equipment.has_shield_up(before) != (up := equipment.has_shield_up(after)):
        play.tell(noted("shield_up" if up else "shield_idle", who=sheet.who))


def named(play: DwPlay, sheet: DwSheet, intent: Intent) -> str | None:
    """A weapon that is only mentioned counts if it is theirs: "her sword" may be any blade."""
    own = (equipment.own(sheet, play.book.items.get(g.item), g.item) for g in intent.goods)
    return intent.item or next((i.id for i in own if i and equipment.is_weapon(i)), None)


def check(play: DwPlay, sheet: DwSheet, attack: str, said: str | None) -> None:
    """Before the roll: what the GM should know about the weapon."""
    weapon = equipment.weapon_for(play.book, sheet, attack, said)
    if not equipment.can_wield(play.book, sheet):
        if said:
            play.tell(noted("no_weapon_now", who=sheet.who))
    elif weapon is None:
        idle = (*(item for item in sheet.gear if item.stowed), *sheet.thrown)
        for item in [item for item in idle if equipment.serves(item, attack)][:1]:
            note = "weapon_stowed" if item.stowed else "weapon_thrown"
            play.tell(noted(note, who=sheet.who, item=item.name))
    elif weapon in sheet.thrown and weapon not in sheet.gear:
        play.insist("thrown_away", who=sheet.who, item=weapon.name)
    elif attack == "ranged" and weapon.id in sheet.unloaded:
        play.tell(noted("must_reload", who=sheet.who, item=weapon.name))


def strike_with(play: DwPlay, sheet: DwSheet, weapon: Item | None, *, named: bool) -> None:
    """The grip changes only where that matters, so one stab with a dagger is not a choice of it."""
    if weapon is None or weapon not in sheet.gear or not equipment.is_weapon(weapon):
        return
    held = equipment.wielded(sheet)
    swapped = named and bool(held) and weapon not in held
    if weapon.stowed or swapped or (weapon.two_handed and equipment.has_shield_up(sheet)):
        take_in_hand(play, sheet, weapon)


def shoot(play: DwPlay, sheet: DwSheet, weapon: Item | None) -> None:
    """Hit or miss, a thrown weapon is gone and a crossbow is empty."""
    sheet = play.campaign.sheets[sheet.id]
    weapon = weapon and weapon.but(stowed=False)
    if weapon is None:
        return
    if equipment.is_hurled(weapon):
        throw(play, sheet, weapon)
    elif "reload" in weapon.tags and weapon.id not in sheet.unloaded:
        play.campaign.update(sheet, unloaded=(*sheet.unloaded, weapon.id))


def throw(play: DwPlay, sheet: DwSheet, weapon: Item) -> None:
    if weapon in sheet.gear and equipment.CONJURED not in weapon.tags:
        list(stow(play.campaign, sheet, weapon, -1))
        play.campaign.update(sheet, thrown=(*sheet.thrown, weapon.in_pack(1)))
        note = "threw_one" if weapon.quantity > 1 else "threw"
        play.tell(noted(note, who=sheet.who, item=weapon.name, left=weapon.quantity - 1))


@handles("fetch")
def fetch(play: DwPlay, intent: Intent) -> None:
    """What nobody threw is simply picked up."""
    for sheet in cast.actors(play, intent):
        goods = intent.goods or [Good(item=id) for id in {i.id: i for i in sheet.thrown}]
        if not goods:
            raise Refusal("nothing_thrown", who=sheet.who)
        for good in goods:
            if gear.take_back(play, sheet, good):
                continue
            if item := gear.carried(play, sheet, good.item):
                play.insist("has_it_already", who=sheet.who, item=item.name)
            gear.add_good(play, sheet, good, intent)
        play.tell(Outfitted(who=sheet.who))


@handles("reload")
def reload(play: DwPlay, intent: Intent) -> None:
    waiting = [sheet for sheet in play.campaign.party if sheet.unloaded]
    for sheet in waiting if len(waiting) == 1 and not intent.actors else cast.actors(play, intent):
        ids = [id for id in sheet.unloaded if intent.item in (None, id)] or sheet.unloaded
        play.campaign.update(sheet, unloaded=tuple(id for id in sheet.unloaded if id not in ids))
        names = [gear.find_item(play, id).name for id in ids]
        play.tell(noted("reloaded" if names else "nothing_to_reload", who=sheet.who, item=names))


@reacts_to(SceneEnded)
def reload_at_leisure(play: DwPlay, event: SceneEnded) -> None:
    for sheet in [sheet for sheet in play.campaign.sheets.values() if sheet.unloaded]:
        play.campaign.update(sheet, unloaded=())
