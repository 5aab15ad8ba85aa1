"""Entering a place, leaving it, and saying where the party is."""

from flows.engine.play import Play
from flows.engine.registry import handles
from flows.places import finding, occupants
from models.campaign import atlas
from models.campaign.desk import Place
from models.events import Entered, Left, Shown, secret
from models.intents import Intent
from models.refusal import Refusal


def enter(play: Play, place: Place) -> None:
    campaign = play.campaign
    again, around = atlas.visit(campaign, place).entered, campaign.place(place.within)
    if campaign.world.at != place.id:
        _depart(play)
        light, setting = atlas.visit(campaign, place).light, atlas.setting(campaign, place)
        if light is None and setting == campaign.world.place != "dungeon":
            light = campaign.world.light  # under the same sky
        campaign.put(campaign.world.but(at=place.id, place=setting, light=light))
        campaign.put(atlas.visit(campaign, place).but(since=campaign.counters.ids))
    for entered in filter(None, (place, around)):
        campaign.put(atlas.visit(campaign, entered).but(entered=True))
    atlas.take_in_hand(campaign, None)
    within = around.name if around else ""
    play.tell(Entered(place=place.id, name=place.name, within=within, again=again))
    play.tell(Shown(page="place", topic=str(place.id), secret=True))
    visit = atlas.visit(campaign, place)
    along = [s for s in occupants.monsters(play) if s.id <= visit.since and s.id not in visit.foes]
    occupants.bring_in(play, place)
    if along:
        play.tell(secret("came_along", who=[sheet.who for sheet in along]))


def leave(play: Play) -> None:
    """For the open country, if the party is anywhere."""
    if around := atlas.region(play.campaign):
        play.tell(Left(name=around.name))
        _depart(play)
        world = play.campaign.world
        light = None if world.place == "dungeon" else world.light
        play.campaign.put(world.but(at=0, place="wilds", light=light))


def _depart(play: Play) -> None:
    campaign, world = play.campaign, play.campaign.world
    occupants.leave_behind(play, here := campaign.here)
    if here:
        light = world.light if world.place == "dungeon" else None
        campaign.put(atlas.visit(campaign, here).but(light=light))
        campaign.put(atlas.visit(campaign, atlas.whole(campaign, here)).but(supplied=False))
        campaign.put(world.but(came_from=here.id))


def follow_play(play: Play, was: Place | None) -> None:
    """When play cuts to another group, the foes in the scene become those where that group is."""
    campaign, here = play.campaign, play.campaign.here
    if here != was:
        occupants.leave_behind(play, was)
        if here:
            campaign.put(atlas.visit(campaign, here).but(since=campaign.counters.ids))
            occupants.bring_in(play, here)


@handles("go")
def go(play: Play, intent: Intent) -> None:
    if "back" in intent.tags:
        if (before := play.campaign.place(play.campaign.world.came_from)) is None:
            raise Refusal("nowhere_back")
        enter(play, before)
    else:
        enter(play, finding.destination(play, intent.destination or ""))


@handles("go_out")
def go_out(play: Play, intent: Intent) -> None:
    """Out of a room is into its dungeon. Out of anything else is into the open."""
    campaign, here = play.campaign, play.campaign.here
    if here is None:
        raise Refusal("nowhere_yet")
    around = atlas.whole(campaign, here)
    meant = atlas.named(campaign, intent.destination) if intent.destination else [here]
    if here not in meant and around not in meant:
        raise Refusal("not_there", said=intent.destination, place=atlas.full_name(campaign, here))
    if here != around and here in meant and "altogether" not in intent.tags:
        enter(play, around)
    else:
        leave(play)


@handles("where")
def where(play: Play, intent: Intent) -> None:
    """With no place to name, the scene is the best answer."""
    if here := play.campaign.here:
        play.tell(Shown(page="where"))
        play.tell(Shown(page="place", topic=str(here.id), secret=True))
    else:
        play.tell(Shown(page="scene", sheets=tuple(play.campaign.sheets)))
