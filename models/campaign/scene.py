"""What is going on at the table: the spotlight, open procedures, offers and recent moments."""

from typing import Any, Literal

from models.campaign.changes import Change
from models.intents import Intent
from models.record import Record
from models.rulebook.effects import Bonus, Op
from models.rulebook.moves import UNROLLED

Place = Literal["wilds", "dungeon", "town"]


class Learned(Record):
    """What a word meant when the GM picked a reading of it."""

    meaning: str
    example: str


class Scene(Record):
    id: int = 0
    spotlight: int | None = None
    turns: dict[int, int] = {}  # how often each character has been given the spotlight
    game: str = ""  # if one was chosen at the table
    guided: bool = True
    explained: tuple[str, ...] = ()
    taught: dict[str, str] = {}  # the table's own phrases, and what each stands for
    learned: dict[str, Learned] = {}
    drafting: tuple[int, int] = (0, 0)  # the place that was last written to, and on which line


class EncounterOdds(Record):
    """What a d6 means in one kind of place."""

    chances: tuple[int, ...]  # in 6, for each level of light
    moods: tuple[str, ...]  # for each face


class World(Record):
    """Where the party is, with the clock and the surroundings in a game that keeps them."""

    id: int = 0
    clock: int = 0  # seconds since the first morning
    place: Place = "wilds"
    at: int = 0  # the place on the desk where the party is
    came_from: int = 0  # the one before that
    check_every: int = 1  # turns between a dungeon's encounter checks
    light: int | None = None  # set by hand, in place of the hour's own
    dry: bool = False  # no water but what is carried
    moonlit: bool = False  # tonight is bright
    odds: dict[Place, EncounterOdds] = {}  # where they are not the usual ones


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
    intent: Intent | None = None  # a command that taking it stands for
    bonus: Bonus | None = None  # joins the roll or hit that is its last cause

    @property
    def key(self) -> str:
        """As a question's."""
        return f"o{self.id}-{self.digest()}"

    @property
    def unrolled_call(self) -> Intent | None:
        """The move that taking it would make with no roll."""
        return self.intent if self.intent and UNROLLED in self.intent.options else None

    @property
    def places(self) -> int | None:
        """The entry of the review that taking it would place."""
        return self.intent.ref if self.intent and self.intent.name == "place" else None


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
