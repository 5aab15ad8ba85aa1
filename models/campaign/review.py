"""What Squire did or caught by ear, kept so that the GM can look it over."""

from typing import Literal

from models.campaign.changes import Change
from models.intents import Intent
from models.record import Record

Lack = Literal["actor", "move", "target"]


class Entry(Record):
    """An entry for a roll or a hit has the id of its moment, which holds what it changed."""

    id: int
    at: float  # Unix time
    said: str
    lacks: Lack | None = None  # what it is waiting to be told
    intents: tuple[Intent, ...] = ()  # what to play when it is placed or moved
    changes: tuple[Change, ...] = ()  # those of something that was no roll or hit
    tier: str = ""  # of a roll that has not been played
    overtaken: tuple[int, ...] = ()  # sheets whose HP have since been set, or have met a limit

    @property
    def unplayed(self) -> bool:
        return self.lacks == "actor"
