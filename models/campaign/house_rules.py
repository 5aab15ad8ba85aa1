"""A pack of house rules, as the campaign keeps it."""

from models.record import Record


class Pack(Record):
    id: int
    name: str
    chapter: str  # its checked content as JSON, which is also what a game is cached under
    origin: str = ""  # for a pack that an import makes, the items that it is made from, as JSON
