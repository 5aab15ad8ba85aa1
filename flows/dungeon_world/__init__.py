"""Both Dungeon World games. Here is what the first screen needs."""

from typing import Any

from flows.engine.play import Play
from models.campaign.sheet import Sheet
from models.commands import CommandName
from models.dungeon_world.figures import figures as sheet_figures

CALLS: tuple[CommandName, ...] = ("move",)


def figures(play: Play, sheet: Sheet) -> dict[str, Any]:
    return sheet_figures(play.book, sheet)


def overview(play: Play) -> dict[str, Any]:
    """These games keep no clock and no turn order."""
    return {}
