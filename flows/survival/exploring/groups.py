"""A party that splits: parting, cutting from one group to another, and meeting again."""

from flows.engine import cast
from flows.engine.registry import handles, reacts_to
from flows.places.going import follow_play
from flows.survival.exploring.surroundings import tell_surroundings
from flows.survival.fighting.combat import under_way
from flows.survival.play import SurvivalPlay
from models.events import SpotlightGiven, noted
from models.intents import Intent
from models.refusal import Refusal
from models.survival import company
from models.survival.sheet import SurvivalSheet


def follow(play: SurvivalPlay, intent: Intent) -> None:
    """Play cuts to whoever a line is about, if they are all elsewhere."""
    named = [sheet for sheet in cast.named(play, intent.actors) if sheet.kind == "character"]
    if not company.present(play.campaign):
        named = named or play.campaign.party
    if named and all(sheet.apart for sheet in named):
        _cut_to(play, named[0])


def acting(play: SurvivalPlay, intent: Intent) -> list[SurvivalSheet]:
    """Those who were named. "We", or no name, is the group that play follows."""
    follow(play, intent)
    named = cast.named(play, intent.actors)
    return named if named and named != play.campaign.party else company.present(play.campaign)


def doers(play: SurvivalPlay, intent: Intent) -> list[SurvivalSheet]:
    """As `acting`, for work: it ends a rest, and with no name falls to the spotlight."""
    sheets = acting(play, intent) if intent.actors else cast.actors(play, intent)
    stop_resting(play, sheets)
    return sheets


def leave_resting(play: SurvivalPlay, sheets: list[SurvivalSheet]) -> None:
    for sheet in (sheet for sheet in sheets if sheet.resting_since is None):
        play.campaign.update(sheet, resting_since=play.campaign.world.clock)


def stop_resting(play: SurvivalPlay, sheets: list[SurvivalSheet]) -> None:
    for sheet in sheets:
        play.campaign.update(sheet, resting_since=None)


def _cut_to(play: SurvivalPlay, sheet: SurvivalSheet) -> None:
    if under_way(play):
        play.insist("elsewhere_in_a_fight", who=sheet.who)
    was = play.campaign.here
    company.cut_to(play.campaign, sheet)
    _keep_spotlight_here(play)
    play.tell(noted("cut_to", who=[one.who for one in company.present(play.campaign)]))
    follow_play(play, was)


def _keep_spotlight_here(play: SurvivalPlay) -> None:
    if (lit := cast.in_spotlight(play)) and lit.apart:
        here = company.present(play.campaign)
        cast.give_spotlight(play, here[0] if len(here) == 1 else None)


@reacts_to(SpotlightGiven)
def follow_spotlight(play: SurvivalPlay, event: SpotlightGiven) -> None:
    """A fight keeps the stage until it is over."""
    sheet = play.campaign.sheets.get(event.who.id) if event.who else None
    if sheet and sheet.apart and not under_way(play):
        _cut_to(play, sheet)
        tell_surroundings(play)


@handles("cut_to")
def cut_to(play: SurvivalPlay, intent: Intent) -> None:
    _insist_on_a_split(play)
    others = [sheet for sheet in play.campaign.party if sheet.apart]
    longest_left = min(others, key=lambda sheet: sheet.apart.group if sheet.apart else 0)
    _cut_to(play, (cast.named(play, intent.actors) or [longest_left])[0])
    tell_surroundings(play)


@handles("part")
def part(play: SurvivalPlay, intent: Intent) -> None:
    """Play follows those who go, and leaves those who stay."""
    campaign = play.campaign
    follow(play, intent)
    here = company.present(campaign)
    named = [sheet for sheet in cast.named(play, intent.actors) if sheet in here]
    others = [sheet for sheet in here if sheet not in named]
    if not (named and others):
        raise Refusal("who_parts", who=here[0].who) if here[1:] else Refusal("nobody_to_leave")
    going, staying = (others, named) if "staying" in intent.tags else (named, others)
    company.set_apart(campaign, staying)
    leave_resting(play, staying if "resting" in intent.tags else [])
    if intent.destination:
        play.resumed = (Intent(name="go", destination=intent.destination),)
    elif intent.options:
        play.resumed = (Intent(name="surroundings", options=intent.options),)
    _keep_spotlight_here(play)
    gone, left = [sheet.who for sheet in going], [sheet.who for sheet in staying]
    play.tell(noted("parted", who=gone, others=left, other=left[0]))


@handles("regroup")
def regroup(play: SurvivalPlay, intent: Intent) -> None:
    """Those who are named go to the others. With no names, all come to where play is."""
    _insist_on_a_split(play)
    campaign = play.campaign
    coming = [sheet for sheet in cast.named(play, intent.actors) if sheet.kind == "character"]
    hosts = [s for s in cast.named(play, intent.targets) or campaign.party if s not in coming]
    if coming and hosts:
        was = campaign.here
        company.cut_to(campaign, min(hosts, key=lambda sheet: sheet.apart is not None))
        _arrive(play, coming)
        follow_play(play, was)
    else:
        _arrive(play, campaign.party)
    tell_surroundings(play)


def _arrive(play: SurvivalPlay, sheets: list[SurvivalSheet]) -> None:
    company.gather(play.campaign, [*sheets, *company.present(play.campaign)])
    play.tell(noted("together", who=[sheet.who for sheet in company.present(play.campaign)]))


def _insist_on_a_split(play: SurvivalPlay) -> None:
    if not any(sheet.apart for sheet in play.campaign.party):
        raise Refusal("not_split")
