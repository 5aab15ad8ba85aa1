"""The light and the odds of an encounter in a place: the usual ones, or those of the prep."""

from models.campaign import atlas
from models.campaign.campaign import Campaign
from models.campaign.scene import EncounterOdds, Place, World
from models.prep.encounters import read_encounters

LIGHT_LEVELS = ("darkness", "dim", "bright", "daylight")
_MIXED = ("danger", "danger", "danger", "neutral", "neutral", "friendly")
_USUAL: dict[Place, EncounterOdds] = {
    "wilds": EncounterOdds.model_construct(chances=(1, 1, 1, 1), moods=_MIXED),
    "dungeon": EncounterOdds.model_construct(chances=(1, 1, 1, 1), moods=("danger",) * 6),
    "town": EncounterOdds.model_construct(chances=(0, 0, 0, 0), moods=_MIXED),
}


def odds_in(world: World) -> EncounterOdds:
    return world.odds.get(world.place) or _USUAL[world.place]


def as_prepared(campaign: Campaign, world: World) -> World:
    """Worked out and never stored, so that a change to the prep counts at once.

    A room's word stands over its dungeon's, and a light that was set by hand over both.
    """
    if (place := campaign.place(world.at)) is None:
        return world
    around = atlas.whole(campaign, place)
    if world.light is None and (light := place.light or around.light):
        world = world.but(light=LIGHT_LEVELS.index(light))
    for words in filter(None, (around.encounters, place.encounters)):
        odds, (chance, mood, every) = odds_in(world), read_encounters(words)
        if chance is not None:
            odds = odds.but(chances=(chance,) * len(LIGHT_LEVELS))
        if mood:
            odds = odds.but(moods=(mood,) * len(odds.moods))
        world = world.but(odds={world.place: odds}, check_every=every or world.check_every)
    return world
