"""The label before a note, as in "Public: ..." and "Closed thread: ..."."""

import re

from models.campaign.desk import Note

LABEL = re.compile(r"(?:secret|public)|(?:(?:secret|public) )?(?:(?:open|closed) )?thread", re.I)


def mark_of(note: Note) -> str:
    """Empty for a plain secret note."""
    thread = {"": "", "open": "thread", "closed": "closed thread"}[note.thread]
    return f"{'' if note.secret else 'public'} {thread}".strip()


def marked(note: Note, mark: str) -> Note:
    said = mark.lower().split()
    if "thread" not in said:
        return note.but(secret="public" not in said, thread="")
    return note.but(secret="public" not in said, thread="closed" if "closed" in said else "open")
