"""What happened, as values. Flows listen to these, the journal keeps them, the narrator tells."""

from typing import Any, Literal

from models.campaign.review import Lack
from models.campaign.sheet import Status, Who
from models.dice import Roll, RollResult
from models.durations import Ending
from models.record import Record
from models.rulebook.effects import Bonus, Option


class Event(Record):
    secret: bool = False  # for the GM alone
    moments: tuple[int, ...] = ()  # the rolls and hits that it was part of


class Noted(Event):
    """A small change or a reminder that nothing reacts to. `note` is a sentence's id."""

    note: str
    values: dict[str, Any] = {}
    player: str = ""  # who may see it, though it is secret


class Shown(Event):
    """A page that was asked for: a sheet, the scene, help."""

    page: str
    sheets: tuple[int, ...] = ()
    topic: str = ""


class Recalled(Event):
    """A look back, which the session answers, since flows cannot read the journal."""

    what: Literal["briefing", "recap", "last_recap", "search"]
    words: str = ""


class Asked(Event):
    """A question about some sheets, or about them all."""

    topic: str
    item: str = ""
    sheets: tuple[int, ...] = ()


class Supposed(Event):
    """What a line would have done."""

    events: tuple[Event, ...]
    would_ask: bool = False


class Rolled(Event):
    """A move, a save or a free roll was settled."""

    id: int = 0  # which stays the same through corrections
    who: Who | None = None
    move: str = ""
    name: str = ""
    result: RollResult | None  # None for a tier that came without a roll
    because: str = ""  # what changed the tier, if anything did
    tier: str | None = None
    text: str = ""
    needed: int | None = None  # the total that a save had to reach
    opposed: bool = False  # that total is a number of whoever it was against
    flow: int = 0


class Shift(Record):
    """One number or list on a sheet, before and after."""

    who: Who
    field: str
    before: Any
    after: Any


class Row(Record):
    """An entry of the review, as things stand now."""

    id: int
    said: str
    what: str
    total: int | None = None
    tier: str = ""
    lacks: Lack | None = None
    shifts: tuple[Shift, ...] = ()


class Reviewed(Event):
    rows: tuple[Row, ...]


class Odds(Event):
    what: str
    roll: Roll
    chances: dict[str, float]  # by tier, the best first


class GmTurn(Event):
    moves: tuple[tuple[str, str], ...]  # whose move it is, if anybody's, and what
    waiting: Who | None = None


class DiceRolled(Event):
    """Damage or healing dice were settled."""

    who: Who | None = None
    purpose: str
    result: RollResult


class Listed(Event):
    """Options that change no number, so they are shown and not awaited."""

    who: Who
    pick: int
    gm: bool = False
    fewer: bool = False
    options: tuple[Option, ...]


class Damaged(Event):
    who: Who
    amount: int
    armor: int = 0
    piercing: int = 0
    tags: tuple[str, ...] = ()
    halved: bool = False
    halved_again: int = 0
    negated: bool = False
    taken: int
    before: int
    after: int


class Wounded(Event):
    """Damage in a game where it runs past HP into CON."""

    who: Who
    amount: int
    doubled: bool = False
    hp: tuple[int, int]
    con: tuple[int, int]
    softened_by: str = ""


class Acted(Event):
    """Someone has used a part of their turn. It is told only if a fight makes something of it."""

    who: Who
    how: str = "action"  # or `movement`, or `flee`


class TimePassed(Event):
    seconds: int
    clock: int
    time: str = ""  # the clock, as the table says it


class Healed(Event):
    who: Who
    amount: int
    before: int
    after: int


class StatusChanged(Event):
    who: Who
    before: Status
    after: Status


class Added(Event):
    who: tuple[Who, ...]
    again: bool = False  # they were left in a place, and are as they were


class Created(Event):
    """A character has been made or remade, and their sheet is worth showing."""

    who: Who


class Debilitated(Event):
    who: Who
    debility: str
    stat: str


class ConditionEnded(Event):
    who: Who
    condition: str


class BonusEnded(Event):
    who: Who
    bonus: Bonus
    against: Who | None = None


class Reached(Event):
    """A point at which durations may end. Nothing is said of it unless one does."""

    point: Ending
    sheets: tuple[int, ...] = ()  # who has rested, if not everyone


class Returned(Event):
    """They were away or retired, and are in play again."""

    sheets: tuple[int, ...]


class SessionEnded(Event):
    pass


class Restored(Event):
    """A correction has put a number back as it was."""

    who: Who
    field: str
    before: int
    after: int


class TakenBack(Event):
    """A correction has voided every earlier event that was part of this moment."""

    moment: int


class SteppedBack(Event):
    """The last answer given to an open procedure was taken back."""


class SpotlightGiven(Event):
    who: Who


class Encountered(Event):
    time: str
    mood: str


class Exhausted(Event):
    """Exhaustion has risen to a level that hinders."""

    who: Who
    level: int


class Levelled(Event):
    who: Who
    level: int
    playbook: str


class Removed(Event):
    who: Who
    quietly: bool = False  # the party has only moved on


class SceneEnded(Event):
    pass


class Entered(Event):
    """The party has come to a place on the desk. It holds only what players may know."""

    place: int
    name: str
    within: str = ""  # the dungeon or steading that it is part of
    again: bool = False


class Left(Event):
    """The party has gone from a place on the desk, and has not come to another."""

    name: str


class MarkedXp(Event):
    who: Who
    amount: int
    total: int


class Granted(Event):
    who: Who
    bonus: Bonus
    against: Who | None = None


class Proposed(Event):
    """A lasting bonus was overheard, and is only offered."""

    who: tuple[Who, ...]
    bonus: Bonus


class PoolChanged(Event):
    who: Who
    pool: str
    before: int
    after: int
    why: tuple[str, ...] = ()  # ids of sentences


class GearChanged(Event):
    who: Who
    item: str
    change: int
    total: int


class StoreChanged(Event):
    """Something went into the party purse or the loot, or came out."""

    store: str
    item: str
    change: int
    total: int


class Outfitted(Event):
    """Gear was given or dropped, so armor and weight are worth a look."""

    who: Who
    gained: bool = True


def secret(note: str, **values: Any) -> Noted:
    return Noted(note=note, values=values, secret=True)


def noted(note: str, **values: Any) -> Noted:
    return Noted(note=note, values=values)
