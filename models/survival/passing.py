"""Time passing, and everything that the clock drives."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from math import ceil

from models.bookkeeping.inventory import stow
from models.campaign.campaign import Campaign
from models.events import (
    Event,
    Exhausted,
    GearChanged,
    Healed,
    Noted,
    PoolChanged,
    Reached,
    TimePassed,
    noted,
    secret,
)
from models.rulebook.gear import Item
from models.survival import clock, encounters, harm, needs, numbers
from models.survival.sheet import SurvivalSheet

Lacks = Mapping[int, Collection[str]]  # the needs that go unmet, by sheet

_STRAIN_PER_GRACE = 10
_LOW_FLAME = clock.TURN


def pass_time(
    campaign: Campaign[SurvivalSheet],
    seconds: int,
    *,
    resting: Collection[int] = (),
    lacking: Lacks | None = None,
    watchful: bool = False,
) -> Iterator[Event]:
    """Reports only what changed, and each change once however long the stretch.

    If `watchful`, it stops as soon as there is news.
    """
    light, start = clock.light(campaign), campaign.world.clock
    happened: list[Event] = []
    met: list[encounters.Meeting] = []
    stopped = False
    if watchful:
        seconds = min([seconds, *(end - start for end in _timed_ends(campaign) if end > start)])
    while campaign.world.clock < start + seconds and not stopped:
        now = min(start + seconds, _next_stop(campaign, clock.TURN if watchful else clock.WATCH))
        met += encounters.check(campaign, now)
        campaign.put(clock.turned_to(campaign.world, now))
        for sheet in [sheet for sheet in campaign.sheets.values() if sheet.kind != "monster"]:
            rests = sheet.id in resting or _has_rested(sheet, now)
            happened += _tick(campaign, sheet, rests, (lacking or {}).get(sheet.id, ()))
        if watchful:
            stopped = any([*met, *filter(is_news, happened), *_low_flames(campaign, start)])
    end = campaign.world.clock
    yield TimePassed(seconds=end - start, clock=end, time=clock.time_of(end))
    yield from summed(happened)
    yield Reached(point="time")
    yield from _low_flames(campaign, start)
    yield from encounters.report(met)
    if (new := clock.light(campaign)) != light:
        yield noted("light_now", light=clock.LIGHT_LEVELS[new])


def time_to_news(campaign: Campaign[SurvivalSheet], most: int, lacking: Lacks | None = None) -> int:
    """How long it will be, since Squire's dice are the same when the time passes in earnest."""
    start = campaign.world.clock
    with campaign.trial():
        list(pass_time(campaign, most, lacking=lacking, watchful=True))
        end = campaign.world.clock
    return end - start


def is_news(event: Event) -> bool:
    """Whether it is worth stopping the clock for. Meals, mending and nightfall are not."""
    match event:
        case PoolChanged():
            return event.after > event.before
        case Noted():
            return event.note not in ("light_now", "remedy", "set")
    return not isinstance(event, TimePassed | Reached | GearChanged | Healed)


def _timed_ends(campaign: Campaign[SurvivalSheet]) -> Iterator[int]:
    """When each condition or bonus that was given a length runs out."""
    for sheet in campaign.sheets.values():
        spans = (*(timer.duration for timer in sheet.timers), *(b.duration for b in sheet.bonuses))
        yield from (span.at for span in spans if span and span.at is not None)


def _flames(campaign: Campaign[SurvivalSheet]) -> Iterator[tuple[SurvivalSheet, Item, int]]:
    for sheet in campaign.party:
        for item in sheet.gear:
            if item.expires is not None and "lit" in item.tags:
                yield sheet, item, item.expires


def _next_stop(campaign: Campaign[SurvivalSheet], step: int) -> int:
    """The light is steady from one stop to the next, and with it the odds of an encounter."""
    now = campaign.world.clock
    changes = (time for *_, out in _flames(campaign) for time in (out - _LOW_FLAME, out))
    return min([(now // step + 1) * step, *(time for time in changes if time > now)])


def _low_flames(campaign: Campaign[SurvivalSheet], since: int) -> Iterator[Event]:
    now = campaign.world.clock
    for sheet, item, out in _flames(campaign):
        if since < out - _LOW_FLAME <= now:
            minutes = ceil((out - now) / clock.MINUTE)
            yield noted("burning_low", who=sheet.who, item=item.name, minutes=minutes)


def _has_rested(sheet: SurvivalSheet, now: int) -> bool:
    return sheet.resting_since is not None and now - sheet.resting_since >= clock.DAY


def _tick(
    campaign: Campaign[SurvivalSheet], sheet: SurvivalSheet, resting: bool, lacking: Collection[str]
) -> Iterator[Event]:
    now = campaign.world.clock
    yield from _expire(campaign, sheet, now)
    if now % clock.WATCH == 0 and sheet.in_play:
        yield from _bear_artifacts(campaign, campaign.sheets[sheet.id])
    sheet = campaign.sheets[sheet.id]
    if now % clock.DAY == 0 and sheet.in_play and sheet.kind != "stash":
        yield from needs.end_day(campaign, sheet, resting=resting, lacking=lacking)


def _expire(campaign: Campaign[SurvivalSheet], sheet: SurvivalSheet, now: int) -> Iterator[Event]:
    """Flames, fresh food and diseases that have run their course."""
    for item in [item for item in sheet.gear if item.expires is not None and item.expires <= now]:
        campaign.update(sheet, gear=tuple(i for i in campaign.sheets[sheet.id].gear if i != item))
        if "lit" in item.tags:
            yield noted("burned_out", who=sheet.who, item=item.name)
            continue
        list(stow(campaign, sheet, item.but(expires=None), 0))  # so that none is not "unknown"
        if item.quantity:
            yield noted("spoiled", who=sheet.who, count=item.quantity, item=item.name)
    if over := [disease for disease in sheet.diseases if disease.ends and disease.ends <= now]:
        campaign.update(sheet, diseases=tuple(d for d in sheet.diseases if d not in over))
        yield secret("disease_over", who=sheet.who)


def _bear_artifacts(campaign: Campaign[SurvivalSheet], sheet: SurvivalSheet) -> Iterator[Event]:
    if sheet.kind != "character" or not (toll := numbers.artifacts_beyond_grace(sheet)):
        return
    borne = sheet.tallies.get("artifact_strain", 0)
    gained = (borne + toll) // _STRAIN_PER_GRACE - borne // _STRAIN_PER_GRACE
    grace = numbers.grace(sheet) + gained
    campaign.update(
        sheet, tallies=sheet.tallies | {"artifact_strain": borne + toll, "grace": grace}
    )
    yield from harm.strain(campaign, sheet, "exhaustion", toll, "artifacts")
    if gained:
        yield noted("set", who=sheet.who, field="Grace", value=grace)


def summed(events: Iterable[Event]) -> list[Event]:
    """Fold each sheet's running changes into one event each, in the place of the last."""
    folded: dict[object, Event] = {}
    for place, event in enumerate(events):
        key: object = place
        match event:
            case PoolChanged():
                key = (event.who, event.pool)
            case GearChanged():
                key = (event.who, event.item, "gear")
            case Healed():
                key = (event.who,)
            case Exhausted():
                key = (event.who, "effect", "note")
        folded[key] = _sum(folded.pop(key, None), event)
    return list(folded.values())


def _sum(first: Event | None, then: Event) -> Event:
    match first, then:
        case PoolChanged(), PoolChanged():
            return then.but(before=first.before, why=tuple(dict.fromkeys(first.why + then.why)))
        case GearChanged(), GearChanged():
            return then.but(change=first.change + then.change)
        case Healed(), Healed():
            return then.but(before=first.before, amount=first.amount + then.amount)
    return then
