"""A tracker who leads the way makes every job of a short journey a success."""

from flows.dungeon_world.play import DwPlay
from models.campaign.scene import Offer
from models.dungeon_world.sheet import DwSheet
from models.events import noted
from models.rulebook.effects import Bonus
from models.rulebook.operations import Run

GUIDING = "guiding"
GUIDED = Bonus(label="Guide", tier="success")
SKILL = "tracker"


def guide_for(play: DwPlay, days: int) -> DwSheet | None:
    leading = (sheet for sheet in _trackers(play) if GUIDING in sheet.conditions)
    return next((sheet for sheet in leading if 0 < days < sheet.stats[SKILL]), None)


def say_why_unguided(play: DwPlay, days: int, journey: int) -> None:
    """Either the way is too long, or nobody has asked a tracker who could lead it."""
    for sheet in _trackers(play) if days else ():
        if days < (skill := sheet.stats[SKILL]):
            text, do = "lead the way, so that every job succeeds", (Run(name="guide"),)
            play.offer(Offer(owner=sheet.id, label="Guide", text=text, do=do, causes=(journey,)))
        elif GUIDING in sheet.conditions:
            play.tell(noted("too_far_to_guide", who=sheet.who, days=days, skill=skill))


def dismiss_guides(play: DwPlay) -> None:
    for sheet in [sheet for sheet in play.campaign.sheets.values() if GUIDING in sheet.conditions]:
        play.campaign.update(sheet, conditions=tuple(c for c in sheet.conditions if c != GUIDING))


def _trackers(play: DwPlay) -> list[DwSheet]:
    return [s for s in play.campaign.sheets.values() if SKILL in s.stats and s.status == "up"]
