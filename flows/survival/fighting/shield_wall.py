"""Forming and breaking a shield wall."""

from flows.engine import cast
from flows.engine.registry import handles, reacts_to
from flows.survival.play import SurvivalPlay
from models.events import Event, SceneEnded, noted
from models.intents import Intent
from models.refusal import Refusal
from models.survival import company, hands, numbers
from models.survival.sheet import SurvivalSheet


@handles("shield_wall")
def call(play: SurvivalPlay, intent: Intent) -> None:
    standing = [sheet for sheet in play.campaign.party if numbers.in_wall(sheet)]
    named = cast.named(play, intent.actors)
    if "broken" in intent.tags:
        staying = [sheet for sheet in standing if named and sheet not in named]
        wall = staying if staying[1:] else []
    else:
        wall = standing + [sheet for sheet in _joining(play, named) if sheet not in standing]
        if not wall[1:]:
            raise Refusal("wall_of_one")
    _line_up(play, wall)
    for sheet in (sheet for sheet in wall if not hands.shields(sheet)):
        play.campaign.update(sheet, wielding="")  # the shield takes one of the weapon's hands
    play.tell(noted("wall", who=[sheet.who for sheet in wall]) if wall else noted("no_wall"))


@reacts_to(SceneEnded)
def disband(play: SurvivalPlay, event: Event | None = None) -> None:
    """A wall lasts no longer than its fight or its scene."""
    _line_up(play, [])


def _joining(play: SurvivalPlay, named: list[SurvivalSheet]) -> list[SurvivalSheet]:
    """Said of the whole party, it means those who have shields."""
    party = company.present(play.campaign)
    shielded = [sheet for sheet in party if numbers.equipped(sheet, "shield")]
    joining = shielded if not named or (named == play.campaign.party and shielded[1:]) else named
    for sheet in (sheet for sheet in joining if sheet not in shielded):
        play.insist("no_shield", who=sheet.who)
    return joining


def _line_up(play: SurvivalPlay, wall: list[SurvivalSheet]) -> None:
    for sheet in play.campaign.party:
        others = tuple(mark for mark in sheet.conditions if mark != numbers.IN_WALL)
        place = (numbers.IN_WALL,) if sheet in wall else ()
        play.campaign.update(sheet, conditions=others + place)
