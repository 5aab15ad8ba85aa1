"""Prep in lines that are complete by themselves. What is left out stays blank."""

from flows.desk import clocks, editing, lookup
from flows.desk.front_making import FrontMaking, guided_front
from flows.desk.steadings import SteadingMaking
from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign import atlas
from models.campaign.desk import Clock, Danger, Front, Steading
from models.events import secret
from models.intents import Intent
from models.prep.clocks import name_and_size
from models.prep.describing import described, name_and_rest
from models.refusal import Refusal

_UNFILED = "Other Dangers"  # the front for a danger that is written before there is any


@handles("write_front")
def write_front(play: Play, intent: Intent) -> None:
    name, rest = _name_and_rest(play, intent)
    front = Front(id=play.campaign.next_id(), name=name)
    play.campaign.put(front := described(described(front, intent.role or ""), rest))
    play.tell(secret("front_written", name=front.name, scope=front.scope))
    play.start(FrontMaking(name=front.name, written=front.id))


@handles("write_danger")
def write_danger(play: Play, intent: Intent) -> None:
    name, rest = name_and_rest(intent.text)
    front = _front_for_danger(play, intent.title)
    danger = Danger(name=lookup.free_name(play, name), stirred=play.campaign.next_id())
    danger = described(danger, rest)
    play.campaign.put(front.but(dangers=(*front.dangers, danger)))
    topic = f"danger {front.id} {len(front.dangers)}"
    play.tell(lookup.page_of(front).but(topic=topic))


def _front_for_danger(play: Play, said: str | None) -> Front:
    campaign = play.campaign
    if said:
        return campaign.fronts[lookup.find(play, said, "front").entity.id]
    if flow := guided_front(play):
        return flow.hand_over()
    if paper := lookup.latest(lookup.papers(campaign, "front")):
        return campaign.fronts[paper.entity.id]
    return Front(id=campaign.next_id(), name=lookup.free_names(play, [_UNFILED])[0])


@handles("write_steading")
def write_steading(play: Play, intent: Intent) -> None:
    name, rest = _name_and_rest(play, intent)
    for flow in play.flows():  # its questions could only end in a name that is taken
        if isinstance(flow, SteadingMaking) and lookup.key(flow.name) == lookup.key(name):
            play.cancel(flow.procedure)
    steading = Steading(id=play.campaign.next_id(), name=name)
    play.campaign.put(steading := described(described(steading, rest), intent.role or ""))
    atlas.take_in_hand(play.campaign, steading)
    play.tell(lookup.page_of(steading))
    if not rest:
        play.start(SteadingMaking(name=name, size=steading.size.capitalize(), written=steading.id))


@handles("write_clock")
def write_clock(play: Play, intent: Intent) -> None:
    said, rest = name_and_rest(intent.title, intent.text)
    name, size = name_and_size(said)
    if not name:
        raise Refusal("clock_unnamed")
    clock = Clock(id=play.campaign.next_id(), name=lookup.free_name(play, name))
    for words in (intent.role or "", "" if intent.count is None else str(intent.count), size, rest):
        clock = described(clock, words)
    editing.settled(play, clock)
    play.campaign.put(clock)
    clocks.tell(play, clock)


def _name_and_rest(play: Play, intent: Intent) -> tuple[str, str]:
    name, rest = name_and_rest(intent.title, intent.text)
    return lookup.free_name(play, name), rest
