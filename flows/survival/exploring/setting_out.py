"""From what the GM said to a journey: its pace and length, and whether it can be made."""

from math import ceil

from flows.engine import cast
from flows.engine.registry import handles
from flows.places import journeys
from flows.places.going import enter, leave
from flows.survival.exploring import groups, mounts, nights, time
from flows.survival.exploring.travel import Travel
from flows.survival.play import SurvivalPlay
from models.events import noted
from models.intents import Intent
from models.refusal import Refusal
from models.survival import clock, company, harm, marching, numbers
from models.survival.marching import FREE_HOURS, Pace
from models.survival.sheet import SurvivalSheet

_PACES: tuple[Pace, ...] = ("slow", "fast", "gallop")

_MOST_HOURS_AT_A_STRETCH = 24


@handles("travel")
def call(play: SurvivalPlay, intent: Intent) -> None:
    """With no length given, it is the two watches that cost nothing."""
    if not play.campaign.party:
        raise Refusal("no_party")
    if "in_feet" in intent.tags:
        raise Refusal("not_a_journey")
    if any(isinstance(flow, Travel) for flow in play.flows()):
        raise Refusal("journey_under_way")
    time.no_fighting(play)
    place = journeys.goal(play, intent)
    if place and journeys.is_a_stroll(play, place) and not (intent.amount or intent.count):
        enter(play, place)
        return
    said, going = intent.options, _set_off(play, intent)
    staying = [sheet for sheet in play.campaign.party if sheet.id not in cast.ids(going)]
    if intent.targets:
        mounts.mount(play, intent)
    if "mounted" in said:
        mounts.mount_up(play, going)
    travel = Travel(
        hours=FREE_HOURS,
        pace=next((pace for pace in _PACES if pace in said), "normal"),
        rough="rough" in said and "afloat" not in said,
        afloat="afloat" in said,
        mounted=("mounted" in said or "gallop" in said) and not mounts.stable(play),
        lacking=time.lacks(play, intent),
        staying=cast.ids([*staying, *mounts.left_with(play, staying)]),
        watchful="watchful" in intent.tags,
        began=play.campaign.world.clock,
    )
    travel.play = play
    _check_walkers(play, travel)
    _check_seats(play, travel)
    if "trot" in said:
        _check_trot(play)
    _measure(travel, intent)
    kind = play.campaign.world.place
    if kind == "dungeon" and not place:
        is_out = "overland" in intent.tags
        play.tell(noted("out_of_the_dungeon" if is_out else "still_in_the_dungeon"))
    else:
        is_out = bool(place or kind == "town" or play.campaign.here)
    if is_out:
        _take_the_road(play, staying)
    if place:
        travel.bound_for = place.id
        play.tell(noted("set_out_for", place=place.name))
    play.start(travel)


def _take_the_road(play: SurvivalPlay, staying: list[SurvivalSheet]) -> None:
    """Whoever is not going stays where they are."""
    company.set_apart(play.campaign, [sheet for sheet in staying if not sheet.apart])
    leave(play)
    if (world := play.campaign.world).place != "wilds":
        play.campaign.put(world.but(place="wilds", light=None))


def _set_off(play: SurvivalPlay, intent: Intent) -> list[SurvivalSheet]:
    """Who goes. `helpers` are those who rest meanwhile."""
    resting = cast.named(play, intent.helpers)
    named = [sheet for sheet in groups.acting(play, intent) if sheet.kind == "character"]
    going = named or company.present(play.campaign)
    going = [sheet for sheet in going if sheet.id not in cast.ids(resting)]
    if not going:
        raise Refusal("nobody_to_leave")
    groups.stop_resting(play, going)
    groups.leave_resting(play, resting)
    nights.break_camp(play, going)
    return going


def _measure(travel: Travel, intent: Intent) -> None:
    seconds = time.span(intent)
    if intent.amount is not None:
        speed = marching.speed(travel.pace, rough=travel.rough, walkers=travel.on_foot())
        travel.hours, travel.goal = ceil(intent.amount / speed), intent.amount
    elif seconds and "days" in intent.tags:
        travel.days, spare = divmod(seconds, clock.DAY)
        if spare:
            raise Refusal("one_unit")
    elif seconds is not None:
        travel.hours = ceil(seconds / clock.HOUR)
    elif travel.watchful:
        travel.days = time.LONGEST_WAIT // clock.DAY
    if travel.days * clock.DAY > time.LONGEST or (seconds == 0 and "days" in intent.tags):
        raise Refusal("travel_days", days=travel.days, most=time.LONGEST // clock.DAY)
    if not 0 < travel.hours <= _MOST_HOURS_AT_A_STRETCH:
        raise Refusal("travel_span", hours=travel.hours, most=_MOST_HOURS_AT_A_STRETCH)


def _check_walkers(play: SurvivalPlay, travel: Travel) -> None:
    book, party = play.book, travel.party
    if travel.mounted and not any(sheet.on_paper for sheet in party):
        play.insist("no_mount", who=party[0].who)
    for sheet in travel.on_foot():
        if (level := numbers.exhaustion(sheet)) >= harm.CRAWLING:
            play.insist("too_exhausted", who=sheet.who, level=level)
        if sheet.kind == "character" and travel.pace == "gallop":
            raise Refusal("no_mount", who=sheet.who)
        most = numbers.capacity(book, sheet) * (3 if sheet.kind == "character" else 1)
        if (carried := mounts.burden(play, sheet)) > most:
            play.insist("too_heavy", who=sheet.who, weight=f"{carried:g}", most=most)


def _check_trot(play: SurvivalPlay) -> None:
    for mount in (mount for mount in mounts.stable(play) if not mounts.can_trot(play, mount)):
        carried, most = mounts.burden(play, mount), numbers.capacity(play.book, mount) / 2
        play.insist("too_heavy_to_trot", who=mount.who, weight=f"{carried:g}", most=f"{most:g}")


def _check_seats(play: SurvivalPlay, travel: Travel) -> None:
    party = travel.party
    seats = sum(item.seats * item.quantity for sheet in party for item in sheet.gear)
    if travel.afloat and seats < len(party) and (seats or not all(s.on_paper for s in party)):
        play.insist("too_few_seats", seats=seats, people=len(party))
