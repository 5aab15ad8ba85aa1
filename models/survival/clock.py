"""Units of time, the hour of the day, and how much light there is."""

from models.campaign.campaign import Campaign
from models.campaign.scene import World
from models.survival import company, prepared
from models.survival.sheet import SurvivalSheet

ROUND, MINUTE, TURN, HOUR, WATCH, DAY, WEEK = 10, 60, 600, 3600, 14400, 86400, 604800
LIGHT_LEVELS = prepared.LIGHT_LEVELS
DARKNESS, DIM, BRIGHT, DAYLIGHT = range(4)

_DAWN = 6 * HOUR  # a day runs from one dawn to the next
_DAYLIGHT_LASTS = 3 * WATCH


def is_night(clock: int) -> bool:
    return clock % DAY >= _DAYLIGHT_LASTS


def next_dawn_or_dusk(clock: int) -> int:
    return (clock // _DAYLIGHT_LASTS + 1) * _DAYLIGHT_LASTS


def time_of(clock: int) -> str:
    hours, seconds = divmod((clock + _DAWN) % DAY, HOUR)
    part = "night" if is_night(clock) else "day"
    return f"{part} {clock // DAY + 1}, {hours:02}:{seconds // MINUTE:02}"


def light(campaign: Campaign[SurvivalSheet]) -> int:
    return light_on(company.groups(campaign)[0])


def light_on(group: company.Group) -> int:
    """A flame adds one level, though never past bright."""
    world = group.world
    outdoors = DAYLIGHT if not is_night(world.clock) else BRIGHT if world.moonlit else DIM
    around = DARKNESS if world.place == "dungeon" else outdoors
    around = around if world.light is None else world.light
    flame = any("lit" in item.tags for sheet in group.members for item in sheet.gear)
    return max(around, min(BRIGHT, around + flame))


def turned_to(world: World, now: int) -> World:
    """Under the sky, a light that was set by hand ends at dawn or dusk."""
    if now < next_dawn_or_dusk(world.clock):
        return world.but(clock=now)
    light = world.light if world.place == "dungeon" else None
    return world.but(clock=now, light=light, moonlit=world.moonlit and is_night(now))
