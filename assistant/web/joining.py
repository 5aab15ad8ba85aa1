"""Which seats there are, and who may take one."""

from contextlib import suppress

from assistant.session.session import Session
from assistant.session.viewer import THE_GM
from assistant.web.limits import MOST_SEATS
from assistant.web.seats import Seats
from models.input import Input
from models.refusal import Refusal
from models.words import capitalised, slug


def on_offer(session: Session, seats: Seats) -> dict[str, bool]:
    """Whether each is taken, by the name that the table knows it by now."""
    taken = [_player(session, seat) for seat in seats.players]
    known = {sheet.seat: sheet.player or sheet.name for sheet in session.ledger.campaign.party}
    names = known | {player: player for player in taken if player not in known}
    return {name: seat in taken for seat, name in names.items() if slug(seat) not in THE_GM}


def take(session: Session, seats: Seats, name: str) -> str:
    """The seat's token. A name that nobody here has is a new player's."""
    name = capitalised(Input(name).said)
    player = _player(session, name)
    if not any(map(str.isalpha, player)) or {slug(name), slug(player)} & THE_GM:
        raise Refusal("web_bad_name")
    if _seats_of(session, seats, name):
        raise Refusal("web_seat_taken", name=name)
    if len(seats.players) >= MOST_SEATS:
        raise Refusal("web_table_full")
    return seats.take(player)


def free(session: Session, seats: Seats, name: str) -> bool:
    theirs = _seats_of(session, seats, name)
    for seat in theirs:
        seats.free(seat)
    return bool(theirs)


def _seats_of(session: Session, seats: Seats, name: str) -> list[str]:
    """Two phones become one player's when the GM says that they play both characters."""
    player = slug(_player(session, name))
    return [seat for seat in seats.players if slug(_player(session, seat)) == player]


def _player(session: Session, name: str) -> str:
    with suppress(Refusal):
        return session.viewer(Input("", name)).player
    return name
