"""Wounds, exhaustion, stress and disease."""

from collections.abc import Iterator

from models.bookkeeping.tallies import shift_status
from models.campaign.campaign import Campaign
from models.events import Event, Exhausted, PoolChanged, Wounded, secret
from models.rulebook.book import Rulebook
from models.survival import numbers
from models.survival.clock import DAY
from models.survival.sheet import Disease, SurvivalSheet

HINDERED, FRAIL, SLOWED, CRAWLING, DEAD = 2, 3, 4, 5, 6  # levels of exhaustion


def wound(
    campaign: Campaign[SurvivalSheet], book: Rulebook, sheet: SurvivalSheet, amount: int
) -> Iterator[Event]:
    """HP take it first. For a character the rest comes off CON; anything else is out at 0 HP."""
    doubled = numbers.exhaustion(sheet) >= FRAIL
    damage = amount * 2 if doubled else amount
    over = max(0, damage - sheet.hp) if sheet.kind == "character" else 0
    tough = next((b.label for b in numbers.bonuses(book, sheet, "harm") if b.halve and over), "")
    con = numbers.score(sheet, "con")
    lost = min(con, over // 2 if tough else over)
    stats = sheet.stats | ({"con": sheet.stats["con"] - lost} if lost else {})
    hurt = campaign.update(sheet, hp=max(0, sheet.hp - damage), stats=stats)
    yield Wounded(
        who=sheet.who,
        amount=amount,
        doubled=doubled,
        hp=(sheet.hp, hurt.hp),
        con=(con, con - lost),
        softened_by=tough,
    )
    yield from check_alive(campaign, hurt)


def is_spent(sheet: SurvivalSheet) -> bool:
    broken = numbers.score(sheet, "con") <= 0 if sheet.kind == "character" else not sheet.hp
    return broken or numbers.exhaustion(sheet) >= DEAD


def check_alive(campaign: Campaign[SurvivalSheet], sheet: SurvivalSheet) -> Iterator[Event]:
    if is_spent(sheet):
        yield from shift_status(campaign, sheet, "die")


def strain(
    campaign: Campaign[SurvivalSheet], sheet: SurvivalSheet, track: str, change: int, *why: str
) -> Iterator[Event]:
    """Move `stress` or `exhaustion`, and say what a new level of exhaustion does."""
    sheet = campaign.sheets[sheet.id]
    before = sheet.pools.get(track, 0)
    after = max(0, before + change)
    after = min(after, DEAD) if track == "exhaustion" else after
    if after == before:
        return
    sheet = campaign.update(sheet, pools=sheet.pools | {track: after})
    yield PoolChanged(who=sheet.who, pool=track, before=before, after=after, why=why)
    if track == "exhaustion" and before < after and after >= HINDERED:
        yield Exhausted(who=sheet.who, level=after)
    yield from check_alive(campaign, sheet)


def risk_disease(campaign: Campaign[SurvivalSheet], sheet: SurvivalSheet) -> Iterator[Event]:
    if campaign.roll_die(6) == 1:
        yield from catch_disease(campaign, sheet)


def catch_disease(campaign: Campaign[SurvivalSheet], sheet: SurvivalSheet) -> Iterator[Event]:
    total = campaign.total_of("2d6")
    days = 0 if total <= 4 else campaign.roll_die(6 if total <= 9 else 2)
    ends = campaign.world.clock + days * DAY if days else None
    disease = Disease(
        severity="deadly" if total <= 4 else "rough" if total <= 9 else "mild", ends=ends
    )
    campaign.update(sheet, diseases=(*campaign.sheets[sheet.id].diseases, disease))
    note = "disease" if days else "deadly_disease"
    yield secret(note, who=sheet.who, severity=disease.severity, total=total, days=days)
