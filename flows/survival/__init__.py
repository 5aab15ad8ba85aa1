"""The d20 survival game. Here is what the first screen needs."""

from typing import Any

from flows.engine.play import Play
from flows.survival.fighting import combat
from models.campaign.sheet import Sheet
from models.commands import CommandName
from models.survival import clock, numbers

CALLS: tuple[CommandName, ...] = ("save", "attack")


def figures(play: Play, sheet: Sheet) -> dict[str, Any]:
    return numbers.figures(play.book, sheet, play.campaign.party)


def overview(play: Play) -> dict[str, Any]:
    campaign, fight = play.campaign, combat.under_way(play)
    return {
        "time": clock.time_of(campaign.world.clock),
        "clock": campaign.world.clock,
        "place": campaign.world.place,
        "light": clock.LIGHT_LEVELS[clock.light(campaign)],
        "combat": fight and fight.summary(),
    }
