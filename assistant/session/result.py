"""What comes of a line, as values. The wording comes afterwards."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from assistant.session.conversation.ruling import Ruling
from assistant.session.viewer import GM, Viewer
from lexicon.context import Choice
from lexicon.reader import Reading
from models.campaign.sheet import Who
from models.events import Event, Rolled
from models.input import Input
from models.intents import Intent
from models.questions import Question
from models.value import Value
from models.views import TableView

Status = Literal["done", "asked", "suggested", "ignored", "refused"]


class Notice(Value):
    """News of the exchange itself. Unlike an event it is not in the journal."""


class Refused(Notice):
    reason: str
    values: Mapping[str, object]
    may_overrule: bool = False


class Failed(Notice):
    """Something outside the game is at fault, such as a full disk."""

    message: str


class Warned(Notice):
    """Something outside the game that the GM should know, though the line went ahead."""

    message: str


class PassedOver(Notice):
    """These words of the line were not acted on, or else all of it, which said not to."""

    words: str = ""


class Suggested(Notice):
    intent: Intent
    choices: Sequence[Choice] = ()  # the readings of a typed line


class Explained(Notice):
    said: str
    reading: Reading
    ruling: Ruling


class Stepped(Notice):
    """A line of the journal was taken back or brought back."""

    way: Literal["undo", "redo"]
    said: str
    gist: str
    player: str = ""  # whose line it was, if not the GM's


class Invitation(Notice):
    """The table is shared, and this is the way in."""

    url: str
    code: str

    @property
    def link(self) -> str:
        return f"{self.url}/#join={self.code}"


class Idea(Notice):
    """Guided mode has met this for the first time."""

    id: str


class Struck(Notice):
    """A blow to a foe, as the players see it."""

    who: Who
    amount: int


class RollNews(NamedTuple):
    rolls: Sequence[Rolled] = ()
    withdrawn: Sequence[int] = ()


_NO_ROLLS = RollNews()


class Waiting(NamedTuple):
    """What is open and worth showing again."""

    questions: Sequence[Question]
    stale_offers: Collection[int] = ()
    guided: Question | None = None  # new with this line, so it gets an answer that would do
    why: bool = False  # and the reason for asking
    is_repeat: bool = False  # the line was about something else, so the options go unexplained
    set_aside: Sequence[str] = ()  # the titles of rolls that are not shown from this line on


class Result(Value, kw_only=True):
    status: Status
    table: TableView  # as the line left it
    speaker: Viewer = GM
    line: Input | None = None  # that it came of. Only the GM sees another's words.
    intents: Sequence[Intent] = ()
    told: Sequence[Event | Notice] = ()
    rolls: RollNews = _NO_ROLLS
    waiting: Waiting | None = None
