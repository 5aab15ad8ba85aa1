"""Changing a sheet's counters and status."""

from collections.abc import Iterator

from models.campaign import lifecycle
from models.campaign.campaign import Campaign
from models.campaign.sheet import Sheet
from models.events import ConditionEnded, Event, Healed, PoolChanged, StatusChanged
from models.rulebook.book import Rulebook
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


def end_condition(campaign: Campaign, book: Rulebook, sheet: Sheet, name: str) -> Iterator[Event]:
    """Whatever was tied to the condition ends with it, on any sheet."""
    sheet = campaign.sheets[sheet.id]
    if name not in sheet.conditions:
        return
    campaign.update(sheet, conditions=tuple(kept for kept in sheet.conditions if kept != name))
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
