"""Changing a sheet's counters and status."""

from collections.abc import Iterator

from models.campaign import lifecycle
from models.campaign.campaign import Campaign
from models.campaign.sheet import Sheet
from models.events import Event, Healed, PoolChanged, StatusChanged


def set_pool(campaign: Campaign, sheet: Sheet, pool: str, value: int) -> Iterator[Event]:
    pools = campaign.sheets[sheet.id].pools
    campaign.update(sheet, pools=pools | {pool: value})
    yield PoolChanged(who=sheet.who, pool=pool, before=pools.get(pool, 0), after=value)


def shift_status(campaign: Campaign, sheet: Sheet, trigger: str) -> Iterator[Event]:
    before = campaign.sheets[sheet.id].status
    if (after := lifecycle.after(before, trigger)) != before:
        campaign.update(sheet, status=after, **({"hp": 0} if after == "dead" else {}))
        yield StatusChanged(who=sheet.who, before=before, after=after)


def heal(campaign: Campaign, sheet: Sheet, amount: int, most: int) -> Iterator[Event]:
    before = campaign.sheets[sheet.id].hp
    after = campaign.update(sheet, hp=min(before + amount, most)).hp
    yield Healed(who=sheet.who, amount=amount, before=before, after=after)
    if after:
        yield from shift_status(campaign, sheet, "heal")
