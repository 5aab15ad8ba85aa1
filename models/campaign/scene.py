"""What is going on at the table: the spotlight, open procedures, offers and recent moments."""

from typing import Any

from models.campaign.changes import Change
from models.record import Record
from models.rulebook.effects import Bonus, Op


class Scene(Record):
    id: int = 0
    spotlight: int | None = None


class Counters(Record):
    id: int = 0
    seed: str = ""
    dice: int = 0  # how many Squire has rolled
    ids: int = 0
    lines: int = 0


class Procedure(Record):
    """A running flow, as plain data."""

    id: int
    kind: str
    data: dict[str, Any]
    rank: int  # the higher is asked first
    parent: int | None = None
    causes: tuple[int, ...] = ()  # the moments that it is part of


class Offer(Record):
    """Something that one word takes up, and the next command lets lapse."""

    id: int = 0
    owner: int
    label: str
    text: str = ""
    targets: tuple[int, ...] = ()
    causes: tuple[int, ...] = ()  # it stands while any of these flows is open
    move: str = ""
    do: tuple[Op, ...] = ()
    bonus: Bonus | None = None  # joins the roll or hit that is its last cause


class Moment(Record):
    """A roll or a hit, with all that it changed, so that it can be taken back and replayed."""

    id: int
    procedure: Procedure  # as it last stood
    line: int
    order: int
    settled: bool = False
    changes: tuple[Change, ...] = ()


class Step(Record):
    """One answer given to an open procedure, which `back` takes back."""

    id: int
    rank: int  # shared by a procedure and all that it started
    changes: tuple[Change, ...]
