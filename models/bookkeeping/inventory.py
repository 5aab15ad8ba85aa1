"""Putting things into a pack and taking them out."""

from collections.abc import Iterator

from models.campaign.campaign import Campaign
from models.campaign.sheet import Sheet
from models.events import Event, GearChanged
from models.rulebook.gear import Item

# An empty quiver stays on the sheet: it is what tells "none left" from "never recorded".
_KEPT_WHEN_EMPTY = {"ammo", "ration"}


def stow(campaign: Campaign, sheet: Sheet, item: Item, change: int) -> Iterator[Event]:
    """Add `change` of an item to the pack, or take it out if negative."""
    gear = list(campaign.sheets[sheet.id].gear)
    alike = (n for n, held in enumerate(gear) if held.in_pack(1) == item.in_pack(1))
    place = next(alike, len(gear))
    total = max(0, change + (gear[place].quantity if place < len(gear) else 0))
    kept = total or _KEPT_WHEN_EMPTY.intersection(item.tags)
    gear[place : place + 1] = [item.in_pack(total)] if kept else []
    campaign.update(sheet, gear=tuple(gear))
    yield GearChanged(who=sheet.who, item=item.name, change=change, total=total)


def use_up(campaign: Campaign, sheet: Sheet, tag: str, count: int) -> Iterator[Event]:
    """Spend uses of whatever carries this tag, as far as they go."""
    for item in campaign.sheets[sheet.id].gear:
        if tag in item.tags and (used := min(count, item.quantity)):
            count -= used
            yield from stow(campaign, sheet, item, -used)


def set_uses(campaign: Campaign, sheet: Sheet, item: Item, tag: str, total: int) -> None:
    """Bring the uses of all gear with this tag to a total, topping up with `item`."""
    change = total - (sheet.count(tag) or 0)
    list(use_up(campaign, sheet, tag, max(0, -change)))
    list(stow(campaign, sheet, item, max(0, change)))


def set_stowed(campaign: Campaign, sheet: Sheet, item: Item, count: int, *, stowed: bool) -> None:
    """Put away some of a stack, or bring them out."""
    list(stow(campaign, sheet, item, -count))
    list(stow(campaign, sheet, item.but(stowed=stowed), count))
