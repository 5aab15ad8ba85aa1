"""Stashes: finding a place for one, and putting things in and taking them out."""

from flows.common import gear
from flows.common.roster import copy_names, free_name
from flows.engine import cast
from flows.engine.registry import handles
from flows.survival.exploring.searching import look_around
from flows.survival.play import SurvivalPlay
from models.events import noted
from models.intents import COINS, Intent
from models.refusal import Refusal
from models.survival.sheet import SurvivalSheet


@handles("stash")
def stash(play: SurvivalPlay, intent: Intent) -> None:
    """Goods go into the stash that is named, or the newest. If there is none, one is made."""
    stashes = cast.named(play, intent.targets) or _stashes(play)
    if intent.title or not (intent.goods and stashes):
        stashes = [_make(play, intent)]
    if intent.goods:
        gear.give(play, intent.but(targets=(stashes[-1].name,), title=None, tags=("handed",)))


@handles("unstash")
def unstash(play: SurvivalPlay, intent: Intent) -> None:
    """Each thing comes from the newest stash that has it."""
    taker, stashes = cast.actor(play, intent), _stashes(play)
    if not stashes:
        raise Refusal("no_stash")
    for good in intent.goods:
        coins = good.item == COINS
        having = [s for s in stashes if (s.coins if coins else gear.carried(play, s, good.item))]
        source = (having or stashes)[-1]
        moved = Intent(name="give", actors=(source.name,), targets=(taker.name,), goods=(good,))
        gear.give(play, moved.but(tags=("handed",)))


def _stashes(play: SurvivalPlay) -> list[SurvivalSheet]:
    return [sheet for sheet in play.campaign.sheets.values() if sheet.kind == "stash"]


def _make(play: SurvivalPlay, intent: Intent) -> SurvivalSheet:
    name = free_name(play, intent.title) if intent.title else copy_names(play, "Stash", 1)[0]
    family = "" if intent.title else "Stash"
    made = SurvivalSheet(id=play.campaign.next_id(), name=name, kind="stash", family=family, hp=1)
    if "known" not in intent.tags:
        look_around(play, intent)
    play.campaign.put(made.but(on_paper=False))
    who = next(iter([*intent.actors, *(sheet.name for sheet in play.campaign.party)]), "Lux")
    play.tell(noted("stash_made", name=name, who=who))
    return made
