"""What the GM's screen shows beyond the table. It is worked out only when a screen asks."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from models.events import Odds, Row
from models.intents import Intent
from models.value import Value


class Progress(NamedTuple):
    """How far an open procedure has come."""

    steps: Sequence[str]  # the states of its chart in which it can wait
    now: str


class Reviewable(NamedTuple):
    number: int  # as in "forget 2"
    row: Row
    places: Mapping[str, Intent]  # by label: where it could go, if it waits, or else be moved to


class LastLine(NamedTuple):
    gist: str
    player: str  # empty for the GM


class Backstage(Value, kw_only=True):
    progress: Mapping[int, Progress]  # by flow
    odds: Mapping[int, Odds]  # by flow, for the rolls that are waiting for dice
    review: Sequence[Reviewable]  # what waits to be placed first, and then the newest
    unlisted: int  # how many more the review has
    to_undo: LastLine | None
    to_redo: LastLine | None
    journal_key: str
