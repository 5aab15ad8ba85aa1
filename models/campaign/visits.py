"""What play has done to a place. It is kept apart from the prep, which may be written again."""

from models.campaign.changes import Fields
from models.record import Record


class Visit(Record):
    id: int  # the place's own
    entered: bool = False
    met: dict[str, int] = {}  # how many of each kind of its foes have been given sheets
    foes: tuple[int, ...] = ()  # the sheets that belong here
    since: int = 0  # a monster with a higher id has turned up since the party last arrived
    waiting: tuple[Fields, ...] = ()  # the sheets that were left here
    taken: dict[str, int] = {}  # how many of each piece of its loot
    traps: dict[str, str] = {}  # those that are sprung or disarmed, by their slugs
    light: int | None = None  # set by hand
    supplied: bool = False  # a Supply roll has found something that is not usually sold
