"""Prep put straight on the desk, so that these tests do not depend on how it is typed."""

from models.campaign.desk import Place
from models.events import Entered
from tests.helpers import GM


def table(game, campaign=None):
    gm = GM(game, campaign)
    gm.say("add the ready-made party")
    return gm


def prepare(gm, kind, /, **fields):
    made = []

    def put(play):
        made.append(kind(id=play.campaign.next_id(), **fields))
        play.campaign.put(made[0])

    gm.table._session.record("prep", put)
    return made[0]


def enter(gm, name, within=None):
    room = prepare(gm, Place, name=name, kind="room", within=within and within.id)

    def go(play):
        play.campaign.put(play.campaign.world.but(at=room.id))
        play.tell(Entered(place=room.id, name=name, within=within.name if within else ""))

    gm.table._session.record(f"they enter the {name}", go)
