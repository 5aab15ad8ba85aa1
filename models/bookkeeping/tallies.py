"""Changing a sheet's counters and status."""

from collections.abc import Iterable, Iterator

from models.campaign import lifecycle
from models.campaign.campaign import Campaign
from models.campaign.sheet import Sheet
from models.durations import Duration, Timer
from models.events import BonusEnded, ConditionEnded, Event, Healed, PoolChanged, StatusChanged
from models.rulebook.book import Rulebook
from models.rulebook.effects import Bonus
from models.words import slug


def set_pool(campaign: Campaign, sheet: Sheet, pool: str, value: int) -> Iterator[Event]:
    pools = campaign.sheets[sheet.id].pools
    campaign.update(sheet, pools=pools | {pool: value})
    yield PoolChanged(who=sheet.who, pool=pool, before=pools.get(pool, 0), after=value)


def shift_status(campaign: Campaign, sheet: Sheet, way: lifecycle.Way) -> Iterator[Event]:
    before = campaign.sheets[sheet.id].status
    if (after := lifecycle.after(before, way)) != before:
        campaign.update(
            sheet, status=after, hp=0 if after == "dead" else campaign.sheets[sheet.id].hp
        )
        yield StatusChanged(who=sheet.who, before=before, after=after)


def heal(campaign: Campaign, sheet: Sheet, amount: int, most: int) -> Iterator[Event]:
    before = campaign.sheets[sheet.id].hp
    after = campaign.update(sheet, hp=min(before + amount, most)).hp
    yield Healed(who=sheet.who, amount=amount, before=before, after=after)
    if after:
        yield from shift_status(campaign, sheet, "heal")


def set_timer(
    campaign: Campaign, sheet: Sheet, field: str, name: str, duration: Duration | None
) -> None:
    """With no duration, whatever has that name stays until it is ended."""
    others = [t for t in campaign.sheets[sheet.id].timers if (t.field, t.name) != (field, name)]
    own = [Timer(field=field, name=name, duration=duration)] if duration else []
    campaign.update(sheet, timers=(*others, *own))


def end_bonuses(campaign: Campaign, sheet: Sheet, ended: Iterable[Bonus]) -> Iterator[Event]:
    """Of two that are alike, one that is listed once leaves the other."""
    for bonus in ended:
        left = list(campaign.sheets[sheet.id].bonuses)
        left.remove(bonus)
        campaign.update(sheet, bonuses=tuple(left))
        against = campaign.sheets.get(bonus.against or 0)
        yield BonusEnded(who=sheet.who, bonus=bonus, against=against.who if against else None)


def end_condition(campaign: Campaign, book: Rulebook, sheet: Sheet, name: str) -> Iterator[Event]:
    """Whatever was tied to the condition ends with it, on any sheet."""
    sheet = campaign.sheets[sheet.id]
    if name not in sheet.conditions:
        return
    campaign.update(sheet, conditions=tuple(kept for kept in sheet.conditions if kept != name))
    set_timer(campaign, sheet, "conditions", name, None)
    yield ConditionEnded(who=sheet.who, condition=name)
    for other in [other for other in campaign.sheets.values() if other.bonuses]:
        left = [b for b in other.bonuses if (b.by, slug(b.tied)) != (sheet.id, slug(name))]
        campaign.update(
            other,
            bonuses=tuple(b for b in left if other.id != sheet.id or slug(b.label) != slug(name)),
        )
    for pool in book.pools.values():
        if pool.tied == name and sheet.pools.get(pool.id):
            yield from set_pool(campaign, sheet, pool.id, 0)
