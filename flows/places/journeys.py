"""Where a journey is bound, and where it ends, in any game."""

from flows.engine.play import Play
from flows.places import finding, going
from models.campaign import atlas
from models.campaign.desk import Place
from models.intents import Intent


def goal(play: Play, intent: Intent) -> Place | None:
    said = intent.destination
    return finding.destination(play, said, making=True) if said else None


def goes_first(play: Play, intent: Intent) -> bool:
    """To camp "in the bell tower" is to go there, and then to camp. False if nobody need move."""
    if "there" not in intent.tags:
        return False
    here, said = play.campaign.here, intent.destination or ""
    if here and finding.destination(play, said) in (here, atlas.whole(play.campaign, here)):
        return False
    rest = intent.but(destination=None, tags=tuple(tag for tag in intent.tags if tag != "there"))
    play.resumed = (Intent(name="go", actors=intent.actors, destination=said), rest)
    return True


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
