"""Time passing, and everything that the clock drives."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from models.bookkeeping.inventory import stow
from models.campaign.campaign import Campaign
from models.events import (
    Encountered,
    Event,
    Exhausted,
    GearChanged,
    Healed,
    PoolChanged,
    Reached,
    TimePassed,
    noted,
    secret,
)
from models.survival import clock, harm, needs, numbers
from models.survival.sheet import SurvivalSheet

Lacks = Mapping[int, Collection[str]]  # the needs that go unmet, by sheet

_STRAIN_PER_GRACE = 10
_MOODS = ("danger", "danger", "danger", "neutral", "neutral", "friendly")
_MOST_ENCOUNTERS_LISTED = 3


def pass_time(
    campaign: Campaign[SurvivalSheet],
    seconds: int,
    *,
    resting: bool = False,
    lacking: Lacks | None = None,
) -> Iterator[Event]:
    """Reports only what changed, and each change once however long the stretch."""
    light, end = clock.light(campaign), campaign.world.clock + seconds
    happened: list[Event] = []
    encounters: list[tuple[int, str]] = []
    while (start := campaign.world.clock) < end:
        now = min(end, (start // clock.WATCH + 1) * clock.WATCH)
        encounters += _encounters(campaign, start, now)
        campaign.put(campaign.world.but(clock=now))
        for sheet in [sheet for sheet in campaign.sheets.values() if sheet.kind != "monster"]:
            happened += _tick(campaign, sheet, resting, (lacking or {}).get(sheet.id, ()))
    yield TimePassed(seconds=seconds, clock=end, time=clock.time_of(end))
    yield from summed(happened)
    yield Reached(point="time")
    yield from _encounter_notes(encounters)
    if (new := clock.light(campaign)) != light:
        yield noted("light_now", light=clock.LIGHT_LEVELS[new])


def mood(campaign: Campaign[SurvivalSheet]) -> str:
    return "danger" if campaign.world.place == "dungeon" else campaign.draw(_MOODS)


def _encounters(
    campaign: Campaign[SurvivalSheet], start: int, end: int
) -> Iterator[tuple[int, str]]:
    world = campaign.world
    every = world.check_every * clock.TURN if world.place == "dungeon" else clock.WATCH
    for time in range((start // every + 1) * every, end + 1, every):
        if world.place != "town" and campaign.roll_die(6) == 1:
            yield time, mood(campaign)


def _encounter_notes(encounters: list[tuple[int, str]]) -> Iterator[Event]:
    for time, temper in encounters[:_MOST_ENCOUNTERS_LISTED]:
        yield Encountered(time=clock.time_of(time), mood=temper)
    if rest := encounters[_MOST_ENCOUNTERS_LISTED:]:
        dangerous = sum(temper == "danger" for _, temper in rest)
        yield noted("more_encounters", count=len(rest), dangerous=dangerous)


def _tick(
    campaign: Campaign[SurvivalSheet], sheet: SurvivalSheet, resting: bool, lacking: Collection[str]
) -> Iterator[Event]:
    now = campaign.world.clock
    yield from _expire(campaign, sheet, now)
    if now % clock.WATCH == 0 and sheet.alive:
        yield from _bear_artifacts(campaign, campaign.sheets[sheet.id])
    sheet = campaign.sheets[sheet.id]
    if now % clock.DAY == 0 and sheet.alive and sheet.kind != "stash":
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
