"""Letting time pass, resting and camping."""

from collections.abc import Collection
from functools import partial

from flows.engine import cast
from flows.engine.registry import handles
from flows.places import journeys
from flows.survival.exploring import board, groups, mounts, nights
from flows.survival.fighting.combat import under_way
from flows.survival.gear import supplies
from flows.survival.play import SurvivalPlay
from models.events import Encountered, PoolChanged, Reached, noted
from models.intents import Intent
from models.refusal import Refusal
from models.survival import clock, company, needs
from models.survival.passing import Lacks, is_news, pass_time, time_to_news

LONGEST = 366 * clock.DAY
_UNITS = {"minutes": clock.MINUTE, "hours": clock.HOUR, "watches": clock.WATCH, "days": clock.DAY}
LONGEST_WAIT = clock.WEEK  # for something to happen, if no other limit is said
_HOURS = {"morning": 0, "noon": 6 * clock.HOUR, "evening": 12 * clock.HOUR}


def spend(
    play: SurvivalPlay,
    seconds: int,
    *,
    resting: Collection[int] = (),
    lacking: Lacks | None = None,
    watchful: bool = False,
    lodged: bool = False,
) -> None:
    if not 0 < seconds <= LONGEST:
        raise Refusal("time_span")
    if seconds >= clock.TURN:
        no_fighting(play)
    campaign, start = play.campaign, play.campaign.world.clock
    if lodged and not watchful:
        board.buy_meals(play, seconds, lacking or {})
    play.tell(pass_time(campaign, seconds, resting=resting, lacking=lacking, watchful=watchful))
    if not lodged:
        nights.offer_exposure(play, start)
    if seconds > clock.DAY:
        _remark_on_hunger(play, lacking or {})


def _remark_on_hunger(play: SurvivalPlay, lacking: Lacks) -> None:
    """Days that are skipped in one line can starve a party that would have gone shopping."""
    strained = (event for event in play.events if isinstance(event, PoolChanged))
    hungry = [
        e.who for e in strained if "no_food" in e.why and "food" not in lacking.get(e.who.id, ())
    ]
    if hungry:
        play.tell(noted("out_of_food", who=list(dict.fromkeys(hungry))))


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
    return {sheet.id: unmet for sheet in groups.acting(play, intent) if unmet}


def no_fighting(play: SurvivalPlay) -> None:
    if under_way(play):
        play.insist("time_in_a_fight")


@handles("time")
def let_pass(play: SurvivalPlay, intent: Intent) -> None:
    if journeys.goes_first(play, intent):
        return
    campaign, watchful = play.campaign, "watchful" in intent.tags
    sheets, start = groups.acting(play, intent), campaign.world.clock
    seconds = span(intent) or 0
    is_ones_own = len(sheets) < len(company.present(campaign)) and not (watchful or intent.options)
    if "asleep" in intent.tags and "nap" not in intent.tags and seconds and is_ones_own:
        nights.slept(play, intent.but(count=seconds))  # the others' night is not cut short with it
        return
    for hour in (_HOURS[word] for word in intent.options if word in _HOURS):
        seconds = (hour - start - 1) % clock.DAY + 1
    if watchful and span(intent) is None and not seconds:
        seconds = LONGEST_WAIT
    if "sheltered" in intent.tags:
        nights.mark(play, sheets, sheltered=1)
    if "asleep" in intent.tags:
        asleep = time_to_news(campaign, min(seconds, LONGEST)) if watchful else seconds
        nap = not clock.is_night(start) and start + asleep <= clock.next_dawn_or_dusk(start)
        nights.sleep(play, sheets, asleep, nap=nap)
    lodged = "lodged" in intent.tags
    spend(play, seconds, lacking=lacks(play, intent), watchful=watchful, lodged=lodged)
    if "asleep" in intent.tags:
        nights.tell_if_short(play, sheets)
        play.tell(Reached(point="rest", sheets=cast.ids(sheets)))
    if watchful:
        play.drain()  # what has run out is told by a reaction
        play.tell(() if any(map(is_news, play.events)) else noted("nothing_happens"))


@handles("rest")
def rest(play: SurvivalPlay, intent: Intent) -> None:
    """Only whole days of it do any good, and only to those who take it. Mounts always do."""
    if journeys.goes_first(play, intent):
        return
    watchful, lacking = "watchful" in intent.tags, lacks(play, intent)
    resting = cast.ids([*groups.acting(play, intent), *mounts.stable(play)])
    seconds = span(intent)
    if seconds is None:
        seconds = LONGEST_WAIT if watchful else clock.DAY
    if watchful and seconds <= LONGEST:
        seconds = time_to_news(play.campaign, seconds, lacking)
    days, spare = divmod(seconds, clock.DAY)
    until = play.campaign.world.clock + seconds
    stay = partial(spend, lacking=lacking, watchful=watchful, lodged="lodged" in intent.tags)
    if days:
        stay(play, days * clock.DAY, resting=resting)
    if (spare or not days) and play.campaign.world.clock == until - spare:
        stay(play, spare)
    if not days:
        play.tell(noted("short_rest"))
    play.tell(Reached(point="rest", sheets=resting))


@handles("camp")
def camp(play: SurvivalPlay, intent: Intent) -> None:
    """A watch's work gives the group shelter and a fire, over which any raw food is cooked."""
    groups.follow(play, intent)
    if journeys.goes_first(play, intent):
        return
    stands = all(sheet.tallies.get("camped") for sheet in company.present(play.campaign))
    if stands and "morning" in intent.options:  # only the night is left to pass
        for sheet in company.present(play.campaign):
            supplies.cook_for(play, sheet)
        let_pass(play, intent.but(actors=(), tags=(*intent.tags, "asleep")))
        return
    pitch_camp(play)
    spend(play, clock.WATCH)
    play.tell(Reached(point="rest", sheets=cast.ids(company.present(play.campaign))))
    if "morning" in intent.options and play.campaign.world.clock % clock.DAY:
        let_pass(play, intent.but(actors=(), tags=(*intent.tags, "asleep")))
    elif "watchful" in intent.tags and not any(isinstance(e, Encountered) for e in play.events):
        let_pass(play, intent.but(actors=()))


def pitch_camp(play: SurvivalPlay) -> None:
    play.tell(noted("camp_made"))
    for sheet in company.present(play.campaign):
        supplies.cook_for(play, sheet)
        nights.mark(play, [sheet], no_shelter=0, camped=1)


@handles("go_without")
def go_without(play: SurvivalPlay, intent: Intent) -> None:
    """Noted now, and charged when the day ends."""
    unmet = [need for need in intent.options if need in needs.NEEDS]
    for sheet in groups.acting(play, intent) if intent.actors[1:] else cast.actors(play, intent):
        play.campaign.update(sheet, tallies=sheet.tallies | {f"no_{need}": 1 for need in unmet})
        play.tell(noted("goes_without", who=sheet.who, needs=unmet))
