"""Torches and lamps: lighting them, handing them over, and putting them out."""

from flows.common import gear
from flows.engine import cast
from flows.engine.registry import handles, reacts_to
from flows.survival.exploring import groups
from flows.survival.play import SurvivalPlay
from models.bookkeeping.inventory import stow
from models.events import GearChanged, Outfitted, noted
from models.intents import Good, Intent
from models.refusal import Refusal
from models.rulebook.gear import FUEL, Item
from models.survival import clock, numbers
from models.survival.sheet import SurvivalSheet


@handles("light")
def light(play: SurvivalPlay, intent: Intent) -> None:
    """One that was put out is lit again, unless a fresh one is asked for."""
    campaign, source = play.campaign, intent.item or "torch"
    groups.follow(play, intent)
    fuel = gear.find_item(play, FUEL.get(source, source))
    if not fuel.burns:
        raise Refusal("will_not_burn", item=fuel.name)
    sheet = _bearer(play, intent, fuel.id)
    for needed in dict.fromkeys((source, fuel.id)):
        held = [item for item in sheet.gear if item.id == needed and "lit" not in item.tags]
        if not held and (not sheet.on_paper or needed in sheet.spent):
            play.insist("not_carried", who=sheet.who, item=gear.find_item(play, needed).name)
    if held:
        fuel = (max if "fresh" in intent.tags else min)(held, key=lambda item: item.burns)
        list(stow(campaign, sheet, fuel, -1))
        campaign.update(sheet, spent=tuple({*sheet.spent, fuel.id}))
    until = campaign.world.clock + fuel.burns
    list(stow(campaign, sheet, fuel.but(tags=("lit",), expires=until), 1))
    level = clock.LIGHT_LEVELS[clock.light(campaign)]
    play.tell(noted("lit", who=sheet.who, item=source, time=clock.time_of(until), light=level))


@handles("douse")
def douse(play: SurvivalPlay, intent: Intent) -> None:
    campaign = play.campaign
    sheets = groups.acting(play, intent)
    flames = [(sheet, item) for sheet in sheets for item in numbers.equipped(sheet, "lit")]
    if intent.count == 1:
        flames = _the_one(play, intent, flames)
    if not flames:
        raise Refusal("nothing_lit")
    for sheet, flame in flames:
        left = (flame.expires or 0) - campaign.world.clock
        list(stow(campaign, sheet, flame, -flame.quantity))
        list(stow(campaign, sheet, flame.but(tags=(), expires=None, burns=left), flame.quantity))
        name = _holder(flame) or flame.name
        play.tell(noted("doused", who=sheet.who, item=name, minutes=left // clock.MINUTE))
    play.tell(noted("light_now", light=clock.LIGHT_LEVELS[clock.light(campaign)]))


def _the_one(
    play: SurvivalPlay, intent: Intent, flames: list[tuple[SurvivalSheet, Item]]
) -> list[tuple[SurvivalSheet, Item]]:
    """Of the kind that was named. Among several bearers it is the spotlight's, or Squire asks."""
    fuel = FUEL.get(intent.item or "", intent.item)
    flames = [pair for pair in flames if pair[1].id == fuel] or flames
    if intent.actors or len({sheet.id for sheet, _ in flames}) < 2:
        return flames
    if own := [pair for pair in flames if pair[0] == cast.in_spotlight(play)]:
        return own
    raise cast.Unsaid


@handles("hand_flame")
def hand_flame(play: SurvivalPlay, intent: Intent) -> None:
    """The one that is burning, and none of the spares."""
    taker = cast.actor(play, intent.but(actors=intent.targets))
    givers = cast.named(play, intent.actors) or [s for s in play.campaign.party if s != taker]
    fuel = FUEL.get(intent.item or "", intent.item)
    lit = ((sheet, item) for sheet in givers for item in numbers.equipped(sheet, "lit"))
    giver, flame = next((pair for pair in lit if fuel in (None, pair[1].id)), (None, None))
    if flame is None and "or_spare" in intent.tags:
        spare = Good(item=intent.item or "")
        gear.give(play, intent.but(goods=(spare,), tags=("handed",)))
        return
    if giver is None or flame is None:
        raise Refusal("no_flame", who=[sheet.who for sheet in givers] or taker.who)
    holder = _holder(flame)
    for item in filter(None, (flame, gear.carried(play, giver, holder) if holder else None)):
        list(stow(play.campaign, giver, item, -1))
        list(stow(play.campaign, taker, item, 1))
    _tell_handed(play, giver, taker, holder or flame.name, flame)
    play.tell(Outfitted(who=taker.who))


def _holder(flame: Item) -> str:
    """The lamp that it burns in, if any."""
    return next((source for source, id in FUEL.items() if id == flame.id), "")


def _tell_handed(
    play: SurvivalPlay, giver: SurvivalSheet, taker: SurvivalSheet, name: str, flame: Item
) -> None:
    until = clock.time_of(flame.expires or 0)
    play.tell(noted("flame_handed", who=giver.who, to=taker.who, item=name, time=until))


@reacts_to(GearChanged)
def follow_lamp(play: SurvivalPlay, event: GearChanged) -> None:
    """Burning oil goes where its lamp goes, and is lost with it."""
    if event.item not in FUEL or event.change > 0 or event.total:
        return
    giver = play.campaign.sheets[event.who.id]
    gains = (e for e in play.events if isinstance(e, GearChanged) and e.change > 0)
    taker = next((play.campaign.sheets[e.who.id] for e in gains if e.item == event.item), None)
    for flame in (i for i in numbers.equipped(giver, "lit") if i.id == FUEL[event.item]):
        list(stow(play.campaign, giver, flame, -flame.quantity))
        if taker:
            list(stow(play.campaign, taker, flame, flame.quantity))
            _tell_handed(play, giver, taker, event.item, flame)
        else:
            play.tell(noted("light_now", light=clock.LIGHT_LEVELS[clock.light(play.campaign)]))


def _bearer(play: SurvivalPlay, intent: Intent, id: str) -> SurvivalSheet:
    """ "We light a torch" is whoever has one."""
    named = cast.named(play, intent.actors)
    if len(named) == 1:
        return named[0]
    party = [*filter(None, [cast.in_spotlight(play)]), *play.campaign.party]
    party = [sheet for sheet in party if not sheet.apart]
    having = [s for s in party if any(i.id == id and "lit" not in i.tags for i in s.gear)]
    return (having or party or [cast.actor(play, intent)])[0]
