"""Summoned creatures, which last as long as their spell."""

from flows.common.roster import copy_names, remove_sheets
from flows.dungeon_world.moves.outcome import Outcome
from flows.dungeon_world.play import DwPlay
from flows.engine.registry import one_off, reacts_to
from models.bookkeeping.tallies import end_condition
from models.campaign.sheet import Overrides
from models.dungeon_world import numbers
from models.dungeon_world.sheet import DwSheet
from models.events import Added, ConditionEnded, Removed, StatusChanged, noted
from models.rulebook.effects import Option
from models.rulebook.operations import Run
from models.words import slug

_SUMMONED, _CONJURING = "Summoned", "conjuring"


@one_off("summon")
def summon(flow: Outcome, hp: str = "level") -> None:
    """It makes the basic moves at +1, deals the caster's damage, and lasts as the spell does."""
    play, caster = flow.play, flow.sheet
    life = max(1, numbers.amount(caster, hp).bonus)
    sheet = DwSheet(
        id=play.campaign.next_id(),
        name=copy_names(play, _SUMMONED, 1)[0],
        family=_SUMMONED,
        kind="follower",
        hp=life,
        about=flow.source if slug(flow.source) in play.book.spells else _CONJURING,
        stats=dict.fromkeys(play.book.rules.stats, 1),
        overrides=Overrides(max_hp=life, damage=numbers.damage(play.book, caster)),
    )
    play.campaign.put(sheet)
    play.campaign.update(caster, wards=caster.wards | {"summoned": sheet.id})
    play.tell(Added(who=(sheet.who,)))


@one_off("summon_trait")
def summon_trait(flow: Outcome, trait: str, value: str = "d6+1") -> None:
    play = flow.play
    if not (sheet := _summoned_by(play, flow.sheet)):
        return
    if trait == "stat":
        flow.choose_among(
            Option(label=stat.upper(), do=(Run.of(summon_trait, stat),))
            for stat, value in sheet.stats.items()
            if value == 1
        )
    elif trait == "damage":
        play.campaign.update(sheet, overrides=sheet.overrides.but(damage=value))
        play.tell(noted("set", who=sheet.who, field="damage", value=value))
    elif trait == "hp":
        hp = sheet.hp + numbers.amount(flow.sheet, value).bonus
        play.campaign.update(sheet, hp=hp, overrides=sheet.overrides.but(max_hp=hp))
        play.tell(noted("set", who=sheet.who, field="HP", value=hp))
    else:
        play.campaign.update(sheet, stats=sheet.stats | {trait: 2})
        play.tell(noted("set", who=sheet.who, field=trait.upper(), value="+2"))


@reacts_to(ConditionEnded)
def release(play: DwPlay, event: ConditionEnded) -> None:
    """A summoned creature goes when its caster lets the spell end."""
    caster = play.campaign.sheets.get(event.who.id)
    if caster and (sheet := _summoned_by(play, caster)) and event.condition == sheet.about:
        remove_sheets(play, sheet)


@reacts_to(StatusChanged, Removed)
def lose(play: DwPlay, event: Removed | StatusChanged) -> None:
    """And the spell ends when the creature does."""
    gone = event.who.id not in play.campaign.sheets or not play.campaign.sheets[event.who.id].alive
    for caster in [s for s in play.campaign.party if s.wards.get("summoned") == event.who.id]:
        if gone:
            play.campaign.update(caster, wards=caster.wards | {"summoned": 0})
            for spell in (c for c in caster.conditions if _summons(play, c)):
                play.tell(end_condition(play.campaign, play.book, caster, spell))


def _summons(play: DwPlay, condition: str) -> bool:
    spell = play.book.spells.get(slug(condition))
    runs = (op.name for op in spell.do if isinstance(op, Run)) if spell else ()
    return condition == _CONJURING or summon.__name__ in runs


def _summoned_by(play: DwPlay, caster: DwSheet) -> DwSheet | None:
    return play.campaign.sheets.get(caster.wards.get("summoned", 0))
