"""Loose ends: what the GM has marked as a thread, the fronts' stakes and the latest notes."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from models.campaign.desk import Front, Note

RECENT_NOTES = 3


class Thread(NamedTuple):
    kind: Literal["thread", "stake", "note"]
    text: str
    source: Front | Note


def open_threads(
    fronts: Iterable[Front], notes: Sequence[Note], recent: int | None = RECENT_NOTES
) -> list[Thread]:
    """In the order that numbers them. A note that is closed does not bring an older one back."""
    unmarked = (note for note in islice(reversed(notes), recent) if not note.thread)
    return [
        *(Thread("thread", note.text, note) for note in reversed(notes) if note.thread == "open"),
        *(Thread("stake", s, f) for f in fronts for s in f.stakes if s not in f.settled),
        *(Thread("note", note.text, note) for note in unmarked),
    ]


def closed_threads(fronts: Iterable[Front], notes: Sequence[Note]) -> list[Thread]:
    return [
        *(Thread("thread", note.text, note) for note in reversed(notes) if note.thread == "closed"),
        *(Thread("stake", s, f) for f in fronts for s in f.stakes if s in f.settled),
    ]
