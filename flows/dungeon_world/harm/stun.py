"""The condition that stun damage leaves: its other names, its reminder and its end."""

from flows.common import scene
from flows.dungeon_world.play import DwPlay
from flows.engine import cast
from flows.engine.registry import handles
from models.bookkeeping.tallies import end_condition
from models.dungeon_world.harm import STUN
from models.dungeon_world.sheet import DwSheet
from models.events import noted
from models.intents import Intent
from models.rulebook.moves import Move
from models.words import slug

STUNNED = "stunned"  # the debility, and also what the table calls somebody with stun
_REELING = "reeling"


def remind(play: DwPlay, sheet: DwSheet, move: Move) -> None:
    """Whatever else a stunned character does, they must defy danger to do it."""
    if STUN in sheet.conditions and sheet.status in ("up", "doomed") and move.roll != "any":
        play.tell(noted("acts_stunned", who=sheet.who))


def wears_off(play: DwPlay, sheet: DwSheet) -> bool:
    """Whether there was any to end. It is the more fleeting, so it goes before the debility."""
    if STUN not in sheet.conditions:
        return False
    play.tell(end_condition(play.campaign, play.book, sheet, STUN))
    if STUNNED in sheet.debilities:
        play.tell(noted("debility_stays", who=sheet.who, debility=STUNNED))
    return True


@handles("mark")
def mark(play: DwPlay, intent: Intent) -> None:
    is_stun = slug(intent.text or "") == _REELING
    scene.mark(play, intent.but(text=STUN) if is_stun else intent)


@handles("unmark")
def unmark(play: DwPlay, intent: Intent) -> None:
    said = slug(intent.text or intent.title or "")
    casters = [s for s in play.campaign.sheets.values() if said in map(slug, s.conditions)]
    unnamed = "spell" in intent.tags and not intent.actors and len(casters) == 1
    for sheet in casters if unnamed else cast.actors(play, intent):
        is_stun = said in (_REELING, STUNNED) and said not in map(slug, sheet.conditions)
        own = intent.but(actors=(sheet.name,))
        scene.unmark(play, own.but(text=STUN) if is_stun else own)
