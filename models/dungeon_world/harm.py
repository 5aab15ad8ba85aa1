"""Damage landing on a sheet."""

from collections.abc import Iterator, Sequence

from models.bookkeeping.tallies import shift_status
from models.campaign.campaign import Campaign
from models.campaign.sheet import Sheet
from models.dungeon_world import numbers
from models.dungeon_world.bonuses import armor
from models.events import Damaged, Event, MarkedXp, noted
from models.rulebook.book import Rulebook
from models.rulebook.effects import Bonus

STUNNED = "reeling"  # a condition; "stunned" is the INT debility


def wound(
    campaign: Campaign, book: Rulebook, sheet: Sheet, amount: int, bonuses: Sequence[Bonus]
) -> Iterator[Event]:
    """Armor less piercing comes off first, and only then is anything halved."""
    tags = tuple(dict.fromkeys(tag for bonus in bonuses for tag in bonus.tags))
    if "stun" in tags:
        campaign.update(sheet, conditions=tuple(dict.fromkeys((*sheet.conditions, STUNNED))))
        yield noted(f"stunned_{sheet.kind}", who=sheet.who)
        return
    worn = armor(book, sheet, [bonus for bonus in bonuses if bonus.to == "armor"])
    piercing = sum(bonus.piercing for bonus in bonuses)
    stopped = 0 if {"ignores_armor", "after_armor"} & {*tags} else max(0, worn - piercing)
    halved = any(bonus.halve for bonus in bonuses)
    taken = max(0, amount - stopped) // (2 if halved else 1)
    left = campaign.update(sheet, hp=max(0, sheet.hp - taken)).hp
    yield Damaged(
        who=sheet.who,
        amount=amount,
        armor=worn,
        piercing=piercing,
        tags=tags,
        halved=halved,
        taken=taken,
        before=sheet.hp,
        after=left,
    )
    if taken and not left:
        yield from fall(campaign, book, sheet)


def fall(campaign: Campaign, book: Rulebook, sheet: Sheet) -> Iterator[Event]:
    """At 0 HP a character faces Death, and a monster simply dies."""
    yield from shift_status(campaign, sheet, "drop" if sheet.kind == "character" else "die")


def mark_xp(campaign: Campaign, sheet: Sheet, amount: int) -> Iterator[Event]:
    total = campaign.update(sheet, xp=max(0, campaign.sheets[sheet.id].xp + amount)).xp
    yield MarkedXp(who=sheet.who, amount=amount, total=total)


def strongest(book: Rulebook, attackers: Sequence[Sheet]) -> Sheet:
    """Whose attack a mob rolls: the one with the best average."""

    def average(sheet: Sheet) -> float:
        return numbers.amount(sheet, numbers.damage(book, sheet) or "0").average

    return max(attackers, key=average)
