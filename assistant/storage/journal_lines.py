"""A line of the journal, as it is read back."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from assistant.storage.database import reading
from assistant.storage.migrations import StoredChange
from models.campaign.changes import Fields
from models.record import Record


class JournalLine(Record):
    """A journal line in full, as it is stored and exported."""

    at: float
    said: str
    gist: str
    events: list[dict[str, Any]]
    changes: list[tuple[str, int, Fields | None, Fields | None]]  # kind, id, before, after
    speaker: str = ""


@dataclass
class Skimmed:
    """A line for a story. Its changes are most of its bulk, and are read only if asked for."""

    at: float
    events: list[dict[str, Any]]
    _changes: str
    _file: str

    @cached_property
    def changes(self) -> list[StoredChange]:
        with reading(self._file):
            return [(kind, id, old, new) for kind, id, old, new in json.loads(self._changes)]
