"""Hired help and summoned creatures."""

from __future__ import annotations

from typing import TYPE_CHECKING

from flows.engine import cast
from flows.engine.play import Play
from flows.table.sheets import copy_names, free_name, remove_sheet
from models.bookkeeping.tallies import end_condition
from models.campaign.sheet import Overrides, Sheet
from models.dice import Dice, parse_dice
from models.dungeon_world import numbers
from models.events import Added, ConditionEnded, Removed, StatusChanged, noted
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.effects import Op, Option
from models.words import slug

if TYPE_CHECKING:
    from flows.dungeon_world.moves.outcome import Outcome

_DEFAULTS = {"quality": 0, "loyalty": 1}
_LOWEST, _HIGHEST = -1, 3
_HP, _DAMAGE = 6, "d6"
_RALLYING = "rallying warriors"
_SUMMONED, _CONJURING = "Summoned", "conjuring"


def add(play: Play, intent: Intent) -> None:
    if not any(move.roll == "quality" for move in play.book.moves.values()):
        raise Refusal("no_followers")
    figures = intent.figures
    stats = {stat: figures.get(stat, default) for stat, default in _DEFAULTS.items()}
    for stat, value in stats.items():
        if not _LOWEST <= value <= _HIGHEST:
            raise Refusal("out_of_range", field=stat, value=value, low=_LOWEST, high=_HIGHEST)
    warrior = "warrior" in intent.tags or any(
        _RALLYING in s.conditions for s in play.campaign.party
    )
    hp = max(1, figures.get("hp", _HP))
    damage = parse_dice(intent.dice or _DAMAGE) + Dice(bonus=int(warrior))
    sheet = Sheet(
        id=play.campaign.next_id(),
        name=free_name(play, intent.title or ""),
        kind="follower",
        hp=hp,
        stats=stats,
        about=f"cost: {intent.text}" if intent.text else "",
        tags=("warrior",) if warrior else (),
        overrides=Overrides(
            max_hp=hp, armor=figures.get("armor", int(warrior)) or None, damage=str(damage)
        ),
    )
    play.campaign.put(sheet)
    play.tell(Added(who=(sheet.who,)))


def pay(play: Play, intent: Intent) -> None:
    for sheet in cast.named(play, intent.targets):
        if "loyalty" not in sheet.stats:
            raise Refusal("not_a_follower", who=sheet.who)
        if "quality" in sheet.stats:
            shift_loyalty(play, sheet, 1)
        else:  # a hireling is only glad to be paid at last
            play.tell(end_condition(play.campaign, play.book, sheet, "unpaid"))
            play.tell(noted("paid", who=sheet.who))


def shift_loyalty(play: Play, sheet: Sheet, change: int) -> None:
    """Only a follower's Loyalty has bounds; a hireling's is the GM's to judge."""
    loyalty, bounded = sheet.stats["loyalty"] + change, "quality" in sheet.stats
    loyalty = max(_LOWEST, min(_HIGHEST, loyalty)) if bounded else loyalty
    play.campaign.update(sheet, stats=sheet.stats | {"loyalty": loyalty})
    play.tell(noted("set", who=sheet.who, field="Loyalty", value=f"{loyalty:+}"))
    if bounded and loyalty == _LOWEST:
        play.tell(noted("follower_leaves", who=sheet.who))


def shift_loyalty_of_target(flow: Outcome, change: str) -> None:
    for sheet in (sheet for sheet in flow.target_sheets if "loyalty" in sheet.stats):
        shift_loyalty(flow.play, sheet, int(change))


def release(play: Play, event: ConditionEnded) -> None:
    """A summoned creature goes when its caster lets the spell end."""
    caster = play.campaign.sheets.get(event.who.id)
    if caster and (sheet := _summoned_by(play, caster)) and event.condition == sheet.about:
        remove_sheet(play, sheet)


def lose(play: Play, event: Removed | StatusChanged) -> None:
    """And the spell ends when the creature does."""
    gone = event.who.id not in play.campaign.sheets or not play.campaign.sheets[event.who.id].alive
    for caster in [s for s in play.campaign.party if s.wards.get("summoned") == event.who.id]:
        if gone:
            play.campaign.update(caster, wards=caster.wards | {"summoned": 0})
            for spell in (c for c in caster.conditions if _summons(play, c)):
                play.tell(end_condition(play.campaign, play.book, caster, spell))


def _summons(play: Play, condition: str) -> bool:
    spell = play.book.spells.get(slug(condition))
    runs = (op.run or "" for op in spell.do) if spell else ()
    return condition == _CONJURING or any(run.startswith("summon") for run in runs)


def _summoned_by(play: Play, caster: Sheet) -> Sheet | None:
    return play.campaign.sheets.get(caster.wards.get("summoned", 0))


def wear_skill(flow: Outcome, skill: str) -> None:
    """A hireling's skill drops by one, until the GM sets it right after rest or healing."""
    sheet = flow.sheet
    left = max(0, sheet.stats.get(skill, 0) - 1)
    flow.play.campaign.update(sheet, stats=sheet.stats | {skill: left})
    flow.play.tell(noted("set", who=sheet.who, field=skill, value=left))


def summon(flow: Outcome, hp: str = "level") -> None:
    """It makes the basic moves at +1, deals the caster's damage, and lasts as the spell does."""
    play, caster = flow.play, flow.sheet
    life = max(1, numbers.amount(caster, hp).bonus)
    sheet = Sheet(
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


def summon_trait(flow: Outcome, trait: str, value: str = "d6+1") -> None:
    play = flow.play
    if not (sheet := _summoned_by(play, flow.sheet)):
        return
    if trait == "stat":
        flow.choose_among(
            Option(label=stat.upper(), do=(Op(run=f"summon_trait {stat}"),))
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
