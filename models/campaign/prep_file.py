"""What a prep file said when it was last imported, to tell its edits from those of play."""

from models.record import Record


class Filed(Record):
    paper: int  # its id, or its front's, which outlasts a change of name
    facts: dict[str, tuple[str, ...]]


class PrepFile(Record):
    id: int
    name: str
    papers: dict[str, Filed] = {}  # by kind and name, as the file has them
    notes: tuple[tuple[int, str], ...] = ()  # each with its mark, such as "public"
