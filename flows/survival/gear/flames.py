"""Torches and lamps: lighting them, and putting them out."""

from flows.common import gear
from flows.engine import cast
from flows.engine.registry import handles
from flows.survival.play import SurvivalPlay
from models.bookkeeping.inventory import stow
from models.events import noted
from models.intents import Intent
from models.refusal import Refusal
from models.survival import clock, numbers
from models.survival.sheet import SurvivalSheet

_FUEL = {"lamp": "oil_flask"}


@handles("light")
def light(play: SurvivalPlay, intent: Intent) -> None:
    """One that was put out is lit again before a fresh one."""
    campaign, source = play.campaign, intent.item or "torch"
    fuel = gear.find_item(play, _FUEL.get(source, source))
    if not fuel.burns:
        raise Refusal("will_not_burn", item=fuel.name)
    sheet = _bearer(play, intent, fuel.id)
    for needed in dict.fromkeys((source, fuel.id)):
        held = [item for item in sheet.gear if item.id == needed and "lit" not in item.tags]
        if not held and (not sheet.on_paper or needed in sheet.spent):
            play.insist("not_carried", who=sheet.who, item=gear.find_item(play, needed).name)
    if held:
        fuel = min(held, key=lambda item: item.burns)
        list(stow(campaign, sheet, fuel, -1))
        campaign.update(sheet, spent=tuple({*sheet.spent, fuel.id}))
    until = campaign.world.clock + fuel.burns
    list(stow(campaign, sheet, fuel.but(tags=("lit",), expires=until), 1))
    level = clock.LIGHT_LEVELS[clock.light(campaign)]
    play.tell(noted("lit", who=sheet.who, item=source, time=clock.time_of(until), light=level))


@handles("douse")
def douse(play: SurvivalPlay, intent: Intent) -> None:
    campaign = play.campaign
    sheets = cast.named(play, intent.actors) or campaign.party
    flames = [(sheet, item) for sheet in sheets for item in numbers.equipped(sheet, "lit")]
    if not flames:
        raise Refusal("nothing_lit")
    for sheet, flame in flames:
        left = (flame.expires or 0) - campaign.world.clock
        list(stow(campaign, sheet, flame, -flame.quantity))
        list(stow(campaign, sheet, flame.but(tags=(), expires=None, burns=left), flame.quantity))
        play.tell(noted("doused", who=sheet.who, item=flame.name, minutes=left // clock.MINUTE))
    play.tell(noted("light_now", light=clock.LIGHT_LEVELS[clock.light(campaign)]))


def _bearer(play: SurvivalPlay, intent: Intent, id: str) -> SurvivalSheet:
    """ "We light a torch" is whoever has one."""
    named = cast.named(play, intent.actors)
    if len(named) == 1:
        return named[0]
    party = [*filter(None, [cast.in_spotlight(play)]), *play.campaign.party]
    having = [s for s in party if any(i.id == id and "lit" not in i.tags for i in s.gear)]
    return (having or party or [cast.actor(play, intent)])[0]
