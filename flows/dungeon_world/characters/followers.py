"""Followers: their Quality, their Loyalty and their pay."""

from flows.common.roster import free_name
from flows.dungeon_world.moves.outcome import Outcome
from flows.dungeon_world.play import DwPlay
from flows.engine import cast
from flows.engine.registry import handles, one_off
from models.bookkeeping.tallies import end_condition
from models.campaign.sheet import Overrides
from models.dice import Dice, parse_dice
from models.dungeon_world.sheet import DwSheet
from models.events import Added, noted
from models.intents import Intent
from models.refusal import Refusal

_DEFAULTS = {"quality": 0, "loyalty": 1}
_LOWEST, _HIGHEST = -1, 3
_HP, _DAMAGE = 6, "d6"
_RALLYING = "rallying warriors"


@handles("follower")
def add(play: DwPlay, intent: Intent) -> None:
    if not play.book.has_followers:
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
    sheet = DwSheet(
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


@handles("pay_follower")
def pay(play: DwPlay, intent: Intent) -> None:
    for sheet in cast.named(play, intent.targets):
        if "loyalty" not in sheet.stats:
            raise Refusal("not_a_follower", who=sheet.who)
        if "quality" in sheet.stats:
            shift_loyalty(play, sheet, 1)
        else:  # a hireling is only glad to be paid at last
            play.tell(end_condition(play.campaign, play.book, sheet, "unpaid"))
            play.tell(noted("paid", who=sheet.who))


def shift_loyalty(play: DwPlay, sheet: DwSheet, change: int) -> None:
    """Only a follower's Loyalty has bounds; a hireling's is the GM's to judge."""
    loyalty, bounded = sheet.stats["loyalty"] + change, "quality" in sheet.stats
    loyalty = max(_LOWEST, min(_HIGHEST, loyalty)) if bounded else loyalty
    play.campaign.update(sheet, stats=sheet.stats | {"loyalty": loyalty})
    play.tell(noted("set", who=sheet.who, field="Loyalty", value=f"{loyalty:+}"))
    if bounded and loyalty == _LOWEST:
        play.tell(noted("follower_leaves", who=sheet.who))


@one_off("loyalty")
def shift_loyalty_of_target(flow: Outcome, change: str) -> None:
    for sheet in (sheet for sheet in flow.target_sheets if "loyalty" in sheet.stats):
        shift_loyalty(flow.play, sheet, int(change))
