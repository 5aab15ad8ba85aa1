"""What a look back finds, as values. All but a recap are for the GM alone."""

from collections.abc import Sequence
from typing import NamedTuple

from assistant.session.result import Notice
from models.campaign.threads import Thread
from models.story import Story


class Looming(NamedTuple):
    """A danger or a clock, and what comes next."""

    name: str
    passed: int
    of: int
    coming: str


class Briefed(Notice):
    """How the party stands is read from the table beside it."""

    now: float
    last: Story | None  # the latest evening that is over
    tonight: Story | None
    where: Sequence[str]  # the party's place, then what that is part of
    portents: Sequence[Looming]  # the closest first
    clocks: Sequence[Looming]
    threads: Sequence[Thread]


class Recapped(Notice):
    story: Story | None
    going_on: bool = False


class NoteFound(NamedTuple):
    number: int
    text: str
    secret: bool


class FactFound(NamedTuple):
    name: str
    kind: str
    label: str  # empty if only the name was found
    text: str


class Mention(NamedTuple):
    """A line of the journal."""

    at: float
    said: str
    gist: str


class Found(Notice):
    words: Sequence[str]
    notes: Sequence[NoteFound]  # the newest first
    prep: Sequence[FactFound]
    mentions: Sequence[Mention]  # only the latest few


class CameUp(Notice):
    """When an NPC was last named in play."""

    now: float
    mention: Mention | None


Recollection = Briefed | Recapped | Found | CameUp
