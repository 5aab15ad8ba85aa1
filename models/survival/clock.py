"""Units of time, the hour of the day, and how much light there is."""

from models.campaign.campaign import Campaign
from models.survival.sheet import SurvivalSheet

ROUND, MINUTE, TURN, HOUR, WATCH, DAY, WEEK = 10, 60, 600, 3600, 14400, 86400, 604800
LIGHT_LEVELS = ("darkness", "dim", "bright", "daylight")
DARKNESS, DIM, BRIGHT, DAYLIGHT = range(4)

_DAWN = 6 * HOUR  # a day runs from one dawn to the next
_DAYLIGHT_LASTS = 3 * WATCH


def time_of(clock: int) -> str:
    hours, seconds = divmod((clock + _DAWN) % DAY, HOUR)
    part = "day" if clock % DAY < _DAYLIGHT_LASTS else "night"
    return f"{part} {clock // DAY + 1}, {hours:02}:{seconds // MINUTE:02}"


def light(campaign: Campaign[SurvivalSheet]) -> int:
    """A flame adds one level, though never past bright."""
    world = campaign.world
    outdoors = DAYLIGHT if world.clock % DAY < _DAYLIGHT_LASTS else DIM
    around = DARKNESS if world.place == "dungeon" else outdoors
    around = around if world.light is None else world.light
    flame = any("lit" in item.tags for sheet in campaign.party for item in sheet.gear)
    return max(around, min(BRIGHT, around + flame))
