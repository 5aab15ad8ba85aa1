"""Where a journey is bound, and where it ends, in any game."""

from flows.engine.play import Play
from flows.places import finding, going
from models.campaign import atlas
from models.campaign.desk import Place
from models.intents import Intent


def goal(play: Play, intent: Intent) -> Place | None:
    said = intent.destination
    return finding.destination(play, said, making=True) if said else None


def is_a_stroll(play: Play, place: Place) -> bool:
    """From one room to another is no journey."""
    return place.kind == "room" and atlas.whole(play.campaign, place) == atlas.region(play.campaign)


def turn_back(play: Play, start: int, came_from: int) -> None:
    """To where the party set out from, unless it has since gone somewhere else."""
    if play.campaign.here is None and (place := play.campaign.place(start)):
        going.enter(play, place)
        play.campaign.put(play.campaign.world.but(came_from=came_from))


def arrive(play: Play, id: int) -> None:
    """The place may have been removed on the way."""
    if place := play.campaign.place(id):
        going.enter(play, place)
