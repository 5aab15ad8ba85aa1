"""What is worn and carried, and how long armor takes."""

from flows.common import gear
from flows.engine import cast
from flows.engine.registry import handles, reacts_to
from flows.survival.fighting.combat import under_way
from flows.survival.gear import artifacts, weapons
from flows.survival.play import SurvivalPlay
from models.bookkeeping.inventory import stow
from models.events import Acted, Outfitted, noted
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.gear import Item
from models.survival import clock, hands, harm, numbers
from models.survival.passing import pass_time
from models.survival.sheet import SurvivalSheet


@reacts_to(Outfitted)
def check_pack(play: SurvivalPlay, event: Outfitted) -> None:
    """After any change of gear: the limit on weight, and what an artifact was holding up."""
    for sheet in play.campaign.party:
        play.campaign.update(sheet, hp=min(sheet.hp, numbers.max_hp(sheet)))
        play.tell(harm.check_alive(play.campaign, sheet))
    sheet = play.campaign.sheets[event.who.id]
    weapons.note_weapons(play, sheet)
    most = numbers.capacity(play.book, sheet) * (3 if sheet.kind == "character" else 1)
    if event.gained and sheet.kind in ("character", "mount") and numbers.weight(sheet) > most:
        play.insist("too_heavy", who=sheet.who, weight=f"{numbers.weight(sheet):g}", most=most)


@handles("don")
def don(play: SurvivalPlay, intent: Intent) -> None:
    """Put on or take off. Armor takes a minute a piece, or half that with help."""
    off, longest = "off" in intent.tags, 0
    for sheet in cast.actors(play, intent):
        ids = [good.item for good in intent.goods] or _armor_of(sheet, off=off)
        changed = [_shift(play, play.campaign.sheets[sheet.id], id, off=off) for id in ids]
        seconds = clock.MINUTE * sum("worn" in item.tags for item in changed if item)
        artifacts.warn(play, sheet)
        if under_way(play) and not (off or seconds):  # reaching for it takes the place of moving
            play.tell(noted("used_movement", who=sheet.who))
            play.tell(Acted(who=sheet.who, how="movement"))
        longest = max(longest, seconds)
    _take_time(play, longest // 2 if "helped" in intent.tags else longest)


def _armor_of(sheet: SurvivalSheet, *, off: bool) -> list[str]:
    ids = [item.id for item in sheet.gear if "worn" in item.tags and item.stowed != off]
    if not ids:
        raise Refusal("no_armor_on" if off else "no_armor_stowed", who=sheet.who)
    return ids


def _shift(play: SurvivalPlay, sheet: SurvivalSheet, id: str, *, off: bool) -> Item | None:
    """Returns the item, if it had to be moved."""
    held = _to_shift(play, sheet, id, off=off)
    item = held or gear.find_item(play, id)
    if held is None and (off or not sheet.on_paper):
        raise Refusal("not_carried", who=sheet.who, item=item.name)
    if off and item.stowed:
        raise Refusal("stowed_already", who=sheet.who, item=item.name)
    if off and {"in hand", "lit"} & {*item.tags}:
        play.insist("cannot_stow", item=item.name)
    if held:
        weapons.set_stowed(play, sheet, held, stowed=off)
    else:
        list(stow(play.campaign, sheet, item, 1))
    artifacts.follow_max_hp(play, sheet)
    if off:
        play.tell(noted("doffed", who=sheet.who, item=item.name))
    elif hands.is_weapon(item):
        _wield(play, sheet, item.id)
    else:
        _put_on(play, sheet, item, moved=held is None or held.stowed)
    return item if held is None or held.stowed != off else None


def _to_shift(play: SurvivalPlay, sheet: SurvivalSheet, id: str, *, off: bool) -> Item | None:
    """Of several, one that is in use: to take it off, or so that no second is put on."""
    held = gear.carried(play, sheet, id)
    alike = [item for item in sheet.gear if held and item.id == held.id and item.quantity]
    if not off and held and "artifact" in held.tags:
        return max(alike, key=lambda item: item.stowed)
    return min(alike, key=lambda item: (item.stowed, "lit" in item.tags), default=None)


def _wield(play: SurvivalPlay, sheet: SurvivalSheet, id: str) -> None:
    """Taking up a bow puts the blades away, so that the next attack is a shot."""
    sheet = play.campaign.sheets[sheet.id]
    sheet = play.campaign.update(
        sheet, conditions=tuple(mark for mark in sheet.conditions if mark != "disarmed")
    )
    weapon = next(item for item in sheet.gear if item.id == id and not item.stowed)
    play.tell(noted("wields", who=sheet.who, item=weapon.name))
    for blade in hands.ready(sheet, "melee") if hands.is_a(weapon, "ranged") else ():
        for _ in range(blade.quantity):
            weapons.set_stowed(play, sheet, blade, stowed=True)
        play.tell(noted("doffed", who=sheet.who, item=blade.name))
    weapons.grip(play, sheet, weapon)


def _put_on(play: SurvivalPlay, sheet: SurvivalSheet, item: Item, *, moved: bool) -> None:
    sheet = play.campaign.sheets[sheet.id]
    if hands.is_a(item, "shield") and not hands.shields(sheet):
        play.campaign.update(sheet, wielding="")  # it needs one of the weapon's two hands
        moved = True
    if not (item.armor_bonus or {"worn", "artifact", "pack"} & {*item.tags}):
        play.tell(noted("wields", who=sheet.who, item=item.name))
        return
    play.tell(noted("donned" if moved else "worn_already", who=sheet.who, item=item.name))


def _take_time(play: SurvivalPlay, seconds: int) -> None:
    """In a fight the rounds move the clock, so the GM is only told how many."""
    if seconds and under_way(play):
        play.tell(noted("takes_rounds", rounds=seconds // clock.ROUND))
    elif seconds:
        play.tell(noted("takes_seconds", seconds=seconds))
        play.tell(pass_time(play.campaign, seconds))
