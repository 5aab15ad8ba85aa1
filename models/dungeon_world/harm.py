"""Damage landing on a sheet."""

from collections.abc import Iterator, Sequence

from models.bookkeeping.formulas import multiple
from models.bookkeeping.tallies import set_timer, shift_status
from models.campaign.campaign import Campaign
from models.dungeon_world import numbers
from models.dungeon_world.bonuses import armor
from models.dungeon_world.sheet import DwSheet
from models.events import Damaged, Debilitated, Event, MarkedXp, noted
from models.rulebook.book import Rulebook
from models.rulebook.effects import Bonus

STUN = "stun"  # a condition, and not the INT debility "stunned"


def wound(
    campaign: Campaign[DwSheet],
    book: Rulebook,
    sheet: DwSheet,
    amount: int,
    bonuses: Sequence[Bonus],
) -> Iterator[Event]:
    """Armor less piercing comes off first, and only then is anything halved."""
    tags = tuple(dict.fromkeys(tag for bonus in bonuses for tag in bonus.tags))
    if "stun" in tags:
        campaign.update(sheet, conditions=tuple(dict.fromkeys((*sheet.conditions, STUN))))
        yield noted(
            "stunned_character" if sheet.kind == "character" else "stunned_monster", who=sheet.who
        )
        return
    if sheet.overrides.max_hp == 0:
        yield noted("no_hp", who=sheet.who)
        return
    worn = armor(book, sheet, [bonus for bonus in bonuses if bonus.to == "armor"])
    piercing = sum(bonus.piercing for bonus in bonuses)
    stopped = 0 if {"ignores_armor", "after_armor"} & {*tags} else max(0, worn - piercing)
    halvings = len({bonus.label for bonus in bonuses if bonus.halve})  # once for each cause
    blow = amount // 2 if "halved_first" in tags else amount
    blow *= multiple(bonuses)
    negated = any(bonus.negate for bonus in bonuses)
    taken = 0 if negated else max(0, blow - stopped) // 2**halvings
    left = campaign.update(sheet, hp=max(0, sheet.hp - taken)).hp
    yield Damaged(
        who=sheet.who,
        amount=amount,
        armor=worn,
        piercing=piercing,
        tags=tags,
        halved=bool(halvings),
        halved_again=max(0, halvings - 1),
        negated=negated,
        taken=taken,
        before=sheet.hp,
        after=left,
    )
    if taken and not left:
        yield from fall(campaign, book, sheet)


def fall(campaign: Campaign[DwSheet], book: Rulebook, sheet: DwSheet) -> Iterator[Event]:
    """At 0 HP an adventurer faces Death, and anyone else simply dies."""
    hero = sheet.kind == "character" and not numbers.is_villager(book, sheet)
    yield from shift_status(campaign, sheet, "drop" if hero else "die")


def set_debility(
    campaign: Campaign[DwSheet], book: Rulebook, sheet: DwSheet, name: str, marked: bool
) -> Iterator[Event]:
    others = tuple(had for had in campaign.sheets[sheet.id].debilities if had != name)
    campaign.update(sheet, debilities=(*others, name) if marked else others)
    set_timer(campaign, sheet, "debilities", name, None)
    if marked:
        yield Debilitated(who=sheet.who, debility=name, stat=book.rules.debilities[name].upper())
    else:
        yield noted("unmarked", who=sheet.who, condition=name)


def mark_xp(campaign: Campaign[DwSheet], sheet: DwSheet, amount: int) -> Iterator[Event]:
    total = campaign.update(sheet, xp=max(0, campaign.sheets[sheet.id].xp + amount)).xp
    yield MarkedXp(who=sheet.who, amount=amount, total=total)


def strongest(book: Rulebook, attackers: Sequence[DwSheet]) -> DwSheet:
    """Whose attack a mob rolls: the one with the best average."""

    def average(sheet: DwSheet) -> float:
        return numbers.amount(sheet, numbers.damage(book, sheet) or "0").average

    return max(attackers, key=average)
