"""Where the party is, and where it could go next."""

from assistant.narration import places
from assistant.web.pages.templates import render
from models.campaign.desk import Place
from models.views import Desk, TableView


def place(table: TableView) -> str:
    desk, here = table.desk, table.desk.here
    lines = list(places.in_play(desk, here.id)) if here else []
    return render("gm/place.html", name=table.location, lines=lines, ways=_ways(desk))


def _ways(desk: Desk) -> list[tuple[Place, bool]]:
    """The rooms around the party, then other places, each with whether it has been entered."""
    around = desk.here and (desk.here.within or desk.here.id)
    rooms = [place for place in desk.places if around and place.within == around]
    rooms.sort(key=lambda room: (room.number is None, room.number or 0))
    wholes = [one for one in (*desk.steadings, *desk.places) if not one.within and one.id != around]
    entered = {id for id, visit in desk.visits.items() if visit.entered}
    return [(place, place.id in entered) for place in (*rooms, *wholes) if place != desk.here]
