"""The day's end: food, water and sleep, and what a day of rest gives back."""

from collections.abc import Collection, Generator, Iterator

from models.bookkeeping.inventory import stow
from models.campaign.campaign import Campaign
from models.events import Event, Healed, noted
from models.survival import clock, company, harm, numbers
from models.survival.sheet import SurvivalSheet

NEEDS = ("food", "water", "sleep", "shelter")
ENOUGH_SLEEP = 8 * clock.HOUR
_DAILY = (
    *("hours", "effort", "marched", "ate", "drank", "slept", "bedded", "sheltered", "exposure"),
    *(f"no_{need}" for need in NEEDS),
)
_DAYS_IN_A_WEEK = 7
_MOST_HOURS_AWAKE = 16


def end_day(
    campaign: Campaign[SurvivalSheet],
    sheet: SurvivalSheet,
    *,
    resting: bool,
    lacking: Collection[str],
) -> Iterator[Event]:
    """Needs are met unless the GM has said otherwise, or a recorded pack has run out."""
    tallies = sheet.tallies
    missed: list[str] = []
    if sheet.kind == "character":
        missed = yield from _meet_needs(campaign, sheet, lacking)
    on_the_road = 0 if resting else tallies.get("road", 0) + bool(tallies.get("hours"))
    if not resting and tallies.get("hours") and on_the_road % _DAYS_IN_A_WEEK == 0:
        missed.append("week_on_the_road")
    unbroken = 0 if tallies.get("hours") else tallies.get("rested", 0)
    rested = unbroken + 1 if resting else 0
    kept = {k: n for k, n in campaign.sheets[sheet.id].tallies.items() if k not in _DAILY}
    change = len(missed) or -resting
    if sheet.kind == "character" and _may_have_slept_rough(campaign, sheet, lacking):
        eased = change < 0 < numbers.exhaustion(sheet)
        kept["exposure"] = 0 if {"no_sleep", "short_sleep"} & {*missed} else 1 + eased
    campaign.update(sheet, tallies=kept | {"road": on_the_road, "rested": rested})
    yield from harm.strain(campaign, sheet, "exhaustion", change, *(missed or ["rested"]))
    if resting and campaign.sheets[sheet.id].alive:
        yield from _recover(campaign, campaign.sheets[sheet.id], rested)


def _may_have_slept_rough(
    campaign: Campaign[SurvivalSheet], sheet: SurvivalSheet, lacking: Collection[str]
) -> bool:
    """Nobody has said either way. What it would cost is kept as `exposure`, until the next dawn."""
    said = any(map(sheet.tallies.get, ("camped", "sheltered", "no_shelter")))
    outdoors = company.world_at(campaign.world, sheet.apart).place == "wilds"
    return outdoors and not said and "shelter" not in lacking


def _meet_needs(
    campaign: Campaign[SurvivalSheet], sheet: SurvivalSheet, lacking: Collection[str]
) -> Generator[Event, None, list[str]]:
    """Eat, drink and sleep. Returns what was missed, of which no shelter is the missed sleep."""
    tallies, missed = sheet.tallies, []
    lacks = {need for need in NEEDS if need in lacking or tallies.get(f"no_{need}")}
    rested = tallies.get("slept", 0) >= ENOUGH_SLEEP
    if tallies.get("hours", 0) > _MOST_HOURS_AWAKE and not rested:
        lacks.add("sleep")
    larder = _larder(campaign, sheet)
    if "food" in lacks or not (larder or tallies.get("ate")):
        missed.append("no_food")
    elif larder and not tallies.get("ate"):
        yield from eat(campaign, larder, eater=sheet)
    if "water" in lacks or not _drinks(campaign, sheet):
        missed.append("no_water")
    if lacks & {"sleep", "shelter"}:
        missed.append("no_sleep" if "sleep" in lacks else "no_shelter")
    elif tallies.get("bedded") and not rested:
        missed.append("short_sleep")
    if "shelter" in lacks:
        yield from harm.risk_disease(campaign, sheet)
    return missed


def _larder(campaign: Campaign[SurvivalSheet], sheet: SurvivalSheet) -> SurvivalSheet | None:
    """Their own pack, or else a mount's. A companion's food is that companion's to give."""
    if sheet.count("ration") != 0:
        return sheet
    return next((m for m in company.mounts_with(campaign, sheet) if m.count("ration")), None)


def eat(
    campaign: Campaign[SurvivalSheet],
    sheet: SurvivalSheet,
    id: str | None = None,
    eater: SurvivalSheet | None = None,
) -> Iterator[Event]:
    """Whatever will spoil soonest goes first. Raw food may bring disease."""
    gear = campaign.sheets[sheet.id].gear
    food = [item for item in gear if "ration" in item.tags and item.quantity]
    if meal := min(food, key=lambda i: (i.id != id, i.expires is None, i.expires), default=None):
        yield from stow(campaign, sheet, meal, -1)
        if "raw" in meal.tags:
            yield from harm.risk_disease(campaign, eater or sheet)


def _drinks(campaign: Campaign[SurvivalSheet], sheet: SurvivalSheet) -> bool:
    """Skins are refilled wherever there is water. In dry country each lasts one day."""
    dry = company.world_at(campaign.world, sheet.apart).dry
    if dry and sheet.tallies.get("drank"):
        return True
    drunk = sheet.tallies.get("skins_drunk", 0) + 1 if dry else 0
    sheet = campaign.sheets[sheet.id]
    campaign.update(sheet, tallies=sheet.tallies | {"skins_drunk": drunk})
    return drunk <= (sheet.count("water") or 0)


def _recover(
    campaign: Campaign[SurvivalSheet], sheet: SurvivalSheet, days_rested: int
) -> Iterator[Event]:
    hp, calmed = max(1, sheet.hp * 2), numbers.stress(sheet) - numbers.stress(sheet) // 2
    if "herbs" in sheet.conditions:
        hp += (extra := campaign.roll_die(6))
        yield noted("remedy", who=sheet.who, remedy="herbs", amount=extra)
    if "pipeweed" in sheet.conditions:
        calmed += (extra := campaign.roll_die(6))
        yield noted("remedy", who=sheet.who, remedy="pipeweed", amount=extra)
    hp = min(hp, numbers.max_hp(sheet))
    conditions = tuple(c for c in sheet.conditions if c not in ("herbs", "pipeweed"))
    campaign.update(sheet, hp=hp, conditions=conditions)
    if hp != sheet.hp:
        yield Healed(who=sheet.who, amount=hp - sheet.hp, before=sheet.hp, after=hp)
    yield from harm.strain(campaign, sheet, "stress", -calmed, "rested")
    damaged = [stat for stat, most in sheet.scores.items() if sheet.stats[stat] < most]
    for stat in damaged if days_rested % _DAYS_IN_A_WEEK == 0 else ():
        sheet = campaign.update(sheet, stats=sheet.stats | {stat: sheet.stats[stat] + 1})
        yield noted("set", who=sheet.who, field=stat.upper(), value=numbers.score(sheet, stat))
