"""What is worn and carried, and how long armor takes."""

from flows.common import gear
from flows.engine import cast
from flows.engine.registry import handles, reacts_to
from flows.survival.fighting.combat import under_way
from flows.survival.gear import artifacts
from flows.survival.play import SurvivalPlay
from models.bookkeeping.inventory import stow
from models.events import Outfitted, noted
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.gear import Item
from models.survival import clock, harm, numbers
from models.survival.passing import pass_time
from models.survival.sheet import SurvivalSheet


@reacts_to(Outfitted)
def check_pack(play: SurvivalPlay, event: Outfitted) -> None:
    """After any change of gear: the limit on weight, and what an artifact was holding up."""
    for sheet in play.campaign.party:
        play.campaign.update(sheet, hp=min(sheet.hp, numbers.max_hp(sheet)))
        play.tell(harm.check_alive(play.campaign, sheet))
    sheet = play.campaign.sheets[event.who.id]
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
        seconds = clock.MINUTE * sum("worn" in item.tags for item in changed)
        artifacts.warn(play, sheet)
        longest = max(longest, seconds)
    _take_time(play, longest // 2 if "helped" in intent.tags else longest)


def _armor_of(sheet: SurvivalSheet, *, off: bool) -> list[str]:
    ids = [item.id for item in sheet.gear if "worn" in item.tags and item.stowed != off]
    if not ids:
        raise Refusal("no_armor_on" if off else "no_armor_stowed", who=sheet.who)
    return ids


def _shift(play: SurvivalPlay, sheet: SurvivalSheet, id: str, *, off: bool) -> Item:
    held = gear.carried(play, sheet, id)
    item = held or gear.find_item(play, id)
    if held is None and (off or not sheet.on_paper):
        raise Refusal("not_carried", who=sheet.who, item=item.name)
    if held and held.stowed == off:
        raise Refusal("stowed_already" if off else "worn_already", who=sheet.who, item=item.name)
    if off and "in hand" in item.tags:
        play.insist("cannot_stow", item=item.name)
    if held:
        list(stow(play.campaign, sheet, held, -1))
    list(stow(play.campaign, sheet, item.but(stowed=off), 1))
    artifacts.follow_max_hp(play, sheet)
    play.tell(noted("doffed" if off else "donned", who=sheet.who, item=item.name))
    return item


def _take_time(play: SurvivalPlay, seconds: int) -> None:
    """In a fight the rounds move the clock, so the GM is only told how many."""
    if seconds and under_way(play):
        play.tell(noted("takes_rounds", rounds=seconds // clock.ROUND))
    elif seconds:
        play.tell(noted("takes_seconds", seconds=seconds))
        play.tell(pass_time(play.campaign, seconds))
