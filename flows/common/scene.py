"""The spotlight, conditions, and the scene as a whole."""

from flows.common import durations
from flows.common.roster import remove_sheets
from flows.engine import cast
from flows.engine.neglect import is_optional
from flows.engine.play import Play
from flows.engine.registry import handles, reacts_to
from flows.engine.rolling import Rolling, recent
from flows.places import occupants
from models.bookkeeping.tallies import end_condition
from models.campaign import atlas
from models.events import SceneEnded, SessionEnded, Shown, SpotlightGiven, StatusChanged, noted
from models.intents import Intent
from models.refusal import Refusal
from models.words import slug


@handles("spotlight")
def spotlight(play: Play, intent: Intent) -> None:
    sheets = cast.named(play, intent.actors)
    if len(sheets) == 1 and sheets[0].kind == "character":
        if sheets[0].attendance != "here":
            raise Refusal("is_absent", who=sheets[0].who, how=sheets[0].attendance)
        cast.give_spotlight(play, sheets[0])
        play.tell(SpotlightGiven(who=sheets[0].who))
    elif sheets or "nobody" in intent.tags:
        cast.give_spotlight(play, None)
        play.tell(noted("no_spotlight"))
    else:
        play.tell(SpotlightGiven(who=cast.actor(play, intent).who))


@handles("mark")
def mark(play: Play, intent: Intent) -> None:
    said, duration = intent.text or "", durations.begun(play, intent.duration)
    for sheet in cast.actors(play, intent):
        condition = next((had for had in sheet.conditions if slug(had) == slug(said)), said)
        play.campaign.update(sheet, conditions=tuple(dict.fromkeys((*sheet.conditions, condition))))
        durations.mark_for(play, sheet, condition, duration)


@handles("unmark")
def unmark(play: Play, intent: Intent) -> None:
    """Clear the condition that was named, or all of them."""
    said = slug(intent.text or intent.title or "")
    for sheet in cast.actors(play, intent):
        ended = [condition for condition in sheet.conditions if said in slug(condition)]
        ended = [condition for condition in ended if said == slug(condition)] or ended
        if not ended:
            marked = (*sheet.conditions, *play.view(sheet).debilities)
            raise Refusal("not_marked", who=sheet.who, conditions=marked or "nothing")
        for condition in ended:
            play.tell(end_condition(play.campaign, play.book, sheet, condition))


@handles("scene")
def show_scene(play: Play, intent: Intent) -> None:
    play.tell(Shown(page="scene", sheets=tuple(play.campaign.sheets)))


@handles("help")
def show_help(play: Play, intent: Intent) -> None:
    topic = intent.move or intent.item or intent.playbook or intent.text or ""
    if intent.title:  # what was said, where the topic is only the nearest to it
        play.tell(noted("help_nearest", said=intent.title))
    play.tell(Shown(page="help", topic=topic))


@handles("end_scene")
def end_scene(play: Play, intent: Intent) -> None:
    monsters = [sheet for sheet in play.campaign.sheets.values() if sheet.kind == "monster"]
    for flow in play.flows():
        if flow.of_the_moment and not flow.procedure.parent:
            play.cancel(flow.procedure)
    if here := play.campaign.here:  # its own foes are there when the party next enters
        own = atlas.visit(play.campaign, here).foes
        occupants.keep(play, here, [sheet for sheet in monsters if sheet.id in own])
    remove_sheets(play, *monsters)
    play.tell(SceneEnded())


@reacts_to(SessionEnded)
def drop_unmade_rolls(play: Play, event: SessionEnded) -> None:
    """Next week's first number is not for one of these. Damage is still owed, so it stays."""
    for flow in filter(is_optional, play.flows()):
        if isinstance(flow, Rolling) and flow.role == "check" and not flow.procedure.parent:
            play.tell(noted("call_changed", what=flow.title()))
            play.cancel(flow.procedure)


@reacts_to(StatusChanged)
def withdraw_offers(play: Play, event: StatusChanged) -> None:
    """Those that were aimed only at foes who are now dead, or would add to a blow at them."""
    sheets, offers = play.campaign.sheets, [*play.campaign.offers.values()]
    if event.after != "dead" or not offers:
        return
    struck = {flow.procedure.id: flow.targets for flow in recent(play, Rolling)}
    for offer in offers:
        adds = offer.causes[-1:] if offer.bonus and offer.bonus.to == "damage" else ()
        ids = offer.targets or [id for cause in adds for id in struck.get(cause, ())]
        aimed = [sheets[id] for id in ids if id in sheets]
        if event.who.id in ids and all(s.kind == "monster" and not s.alive for s in aimed):
            play.campaign.remove(offer)
