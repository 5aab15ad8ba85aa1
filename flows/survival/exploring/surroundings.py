"""The time, the place, the light and whose turn it is."""

from flows.survival.fighting import combat
from flows.survival.play import SurvivalPlay
from models.events import noted
from models.survival import clock
from models.views import Surroundings


def surroundings_of(play: SurvivalPlay) -> Surroundings:
    world, fight = play.campaign.world, combat.under_way(play)
    light = clock.LIGHT_LEVELS[clock.light(play.campaign)]
    turns = fight.summary() if fight else None
    return Surroundings(clock.time_of(world.clock), world.clock, world.place, light, turns)


def tell_surroundings(play: SurvivalPlay) -> None:
    now = surroundings_of(play)
    play.tell(noted("surroundings", time=now.time, place=now.place, light=now.light))
