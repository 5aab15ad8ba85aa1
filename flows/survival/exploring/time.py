"""Letting time pass, resting and camping, and the surroundings that it passes in."""

from typing import get_args

from flows.common.roster import checked
from flows.engine import cast
from flows.engine.registry import handles
from flows.survival.exploring.surroundings import surroundings_of
from flows.survival.fighting.combat import under_way
from flows.survival.gear import supplies
from flows.survival.play import SurvivalPlay
from models.campaign.scene import Place
from models.events import Encountered, Reached, noted
from models.intents import Intent
from models.refusal import Refusal
from models.survival import clock, needs
from models.survival.passing import Lacks, mood, pass_time

LONGEST = 366 * clock.DAY
_UNITS = {"minutes": clock.MINUTE, "hours": clock.HOUR, "watches": clock.WATCH, "days": clock.DAY}
_CHECK_GAPS = (1, 6)
_HOURS = {"morning": 0, "noon": 6 * clock.HOUR, "evening": 12 * clock.HOUR}


def spend(
    play: SurvivalPlay, seconds: int, *, resting: bool = False, lacking: Lacks | None = None
) -> None:
    if not 0 < seconds <= LONGEST:
        raise Refusal("time_span")
    if seconds >= clock.TURN:
        no_fighting(play)
    play.tell(pass_time(play.campaign, seconds, resting=resting, lacking=lacking))


def span(intent: Intent) -> int | None:
    """In seconds. The other half of "a day and 2 hours" is among the figures."""
    if "and_a_half" in intent.tags:
        raise Refusal("one_unit")
    if intent.count is None and not intent.figures:
        return None
    seconds = (intent.count or 0) // (2 if "half" in intent.tags else 1)
    return seconds + sum(_UNITS[unit] * count for unit, count in intent.figures.items())


def lacks(play: SurvivalPlay, intent: Intent) -> dict[int, tuple[str, ...]]:
    """Time passes for all, but only those who were named go without."""
    unmet = tuple(need for need in intent.options if need in needs.NEEDS)
    sheets = cast.named(play, intent.actors) or play.campaign.party
    return {sheet.id: unmet for sheet in sheets if unmet}


def no_fighting(play: SurvivalPlay) -> None:
    if under_way(play):
        play.insist("time_in_a_fight")


@handles("time")
def let_pass(play: SurvivalPlay, intent: Intent) -> None:
    seconds = span(intent) or 0
    for hour in (_HOURS[word] for word in intent.options if word in _HOURS):
        seconds = (hour - play.campaign.world.clock - 1) % clock.DAY + 1
    spend(play, seconds, lacking=lacks(play, intent))


@handles("rest")
def rest(play: SurvivalPlay, intent: Intent) -> None:
    """Only whole days of it do any good."""
    seconds = span(intent)
    days, spare = divmod(clock.DAY if seconds is None else seconds, clock.DAY)
    if days:
        spend(play, days * clock.DAY, resting=True, lacking=lacks(play, intent))
    if spare or not days:
        spend(play, spare, lacking=lacks(play, intent))
    if not days:
        play.tell(noted("short_rest"))
    play.tell(Reached(point="rest"))


@handles("camp")
def camp(play: SurvivalPlay, intent: Intent) -> None:
    """A watch's work gives shelter and a fire, over which any raw food is cooked."""
    play.tell(noted("camp_made"))
    for sheet in play.campaign.party:
        supplies.cook_for(play, sheet)
        play.campaign.update(sheet, tallies=sheet.tallies | {"no_shelter": 0})
    spend(play, clock.WATCH)
    play.tell(Reached(point="rest"))
    if "morning" in intent.options and play.campaign.world.clock % clock.DAY:
        let_pass(play, intent)


@handles("go_without")
def go_without(play: SurvivalPlay, intent: Intent) -> None:
    """Noted now, and charged when the day ends."""
    unmet = [need for need in intent.options if need in needs.NEEDS]
    for sheet in cast.actors(play, intent):
        play.campaign.update(sheet, tallies=sheet.tallies | {f"no_{need}": 1 for need in unmet})
        play.tell(noted("goes_without", who=sheet.who, needs=unmet))


@handles("surroundings")
def surroundings(play: SurvivalPlay, intent: Intent) -> None:
    world = play.campaign.world
    for word in intent.options:
        if place := next((place for place in get_args(Place) if place == word), None):
            world = world.but(place=place, light=None)
        elif word in ("dry", "watered"):
            world = world.but(dry=word == "dry")
            play.tell(noted("dry" if world.dry else "watered"))
        else:
            levels = clock.LIGHT_LEVELS
            world = world.but(light=levels.index(word) if word in levels else None)
    if intent.count is not None:
        world = world.but(check_every=checked("The gap in turns", intent.count, _CHECK_GAPS))
        play.tell(noted("checks_every", turns=intent.count))
    play.campaign.put(world)
    now = surroundings_of(play)
    play.tell(noted("surroundings", time=now.time, place=now.place, light=now.light))


@handles("encounter")
def encounter(play: SurvivalPlay, intent: Intent) -> None:
    """A check by hand, or with `certain` only the mood."""
    campaign = play.campaign
    if "certain" in intent.tags or (face := campaign.roll_die(6)) == 1:
        play.tell(Encountered(time=clock.time_of(campaign.world.clock), mood=mood(campaign)))
    else:
        play.tell(noted("no_encounter", face=face))
