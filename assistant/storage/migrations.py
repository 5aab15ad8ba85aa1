"""Bringing what an earlier version stored up to date, in campaign files and exports alike.

Migrations work on plain JSON and import none of today's types, so they never need to change.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import field

from models.value import Value

Fields = dict[str, Any]
StoredChange = tuple[str, int, Fields | None, Fields | None]  # kind, id, before, after


class Migration(Value):
    """From one version to the next. `entity` may be given only some of an entity's fields."""

    entity: Callable[[str, Fields], Fields] = lambda _, fields: fields
    event: Callable[[Fields], Fields] = lambda fields: fields
    sql: Sequence[str] = ()
    entity_in: Mapping[str, Callable[[str, Fields], Fields]] = field(default_factory=dict)

    def for_game(self, game: str) -> "Migration":
        """With what only that game's entities need, after what all do."""
        if (own := self.entity_in.get(game)) is None:
            return self
        return self.but(entity=lambda kind, fields: own(kind, self.entity(kind, fields)))

    def upgraded(self, kind: str, fields: Fields) -> Fields:
        """With the changes that it holds, as a moment does."""
        if "changes" in fields:
            keys = ("kind", "id", "before", "after")
            held = (self.change([change[key] for key in keys]) for change in fields["changes"])
            fields = fields | {"changes": [dict(zip(keys, one, strict=True)) for one in held]}
        return self.entity(kind, fields)

    def change(self, change: Sequence[Any]) -> StoredChange:
        kind, id, *sides = change
        before, after = (side and self.upgraded(kind, side) for side in sides)
        return kind, id, before, after


# In version 1 every sheet had the fields of all games, and those of another game were at rest.
_AT_REST: Fields = {
    "playbook": "", "background": "", "drive": "", "level": 1, "xp": 0, "piercing": 0,
    "debilities": [], "picks": {}, "diseases": [],
}  # fmt: skip
_NOW_EVENTS = {
    "stepped_back": "SteppedBack",
    "spotlight": "SpotlightGiven",
    "encounter": "Encountered",
}


def _split_sheet(kind: str, fields: Fields) -> Fields:
    """Only a whole sheet, which has an id, can do without a field that is at rest."""
    if kind != "sheet" or "id" not in fields:
        return fields
    return {k: value for k, value in fields.items() if k not in _AT_REST or value != _AT_REST[k]}


def _renamed_stun(kind: str, fields: Fields) -> Fields:
    if kind != "sheet" or "reeling" not in fields.get("conditions", ()):
        return fields
    renamed = ("stun" if name == "reeling" else name for name in fields["conditions"])
    return fields | {"conditions": list(dict.fromkeys(renamed))}


def _typed_note(event: Fields) -> Fields:
    note = str(event.get("note"))
    rest: Fields = {key: event[key] for key in event.keys() - {"note", "values"}} | event.get(
        "values", {}
    )
    if note.startswith("exhaustion_"):
        return rest | {"event": "Exhausted", "level": int(note[-1])}
    return rest | {"event": _NOW_EVENTS[note]} if note in _NOW_EVENTS else event


# The words of the journal's lines. Triggers keep it, so it holds whatever the journal holds.
JOURNAL_WORDS = (
    """CREATE VIRTUAL TABLE journal_words USING fts5(
        said, gist, content=journal, content_rowid=line, columnsize=0,
        tokenize='unicode61 remove_diacritics 2'
    )""",
    """CREATE TRIGGER line_added AFTER INSERT ON journal BEGIN
        INSERT INTO journal_words (rowid, said, gist) VALUES (new.line, new.said, new.gist);
    END""",
    """CREATE TRIGGER line_dropped AFTER DELETE ON journal BEGIN
        INSERT INTO journal_words (journal_words, rowid, said, gist)
        VALUES ('delete', old.line, old.said, old.gist);
    END""",
)

MIGRATIONS = {
    1: Migration(
        entity=_split_sheet,
        entity_in=dict.fromkeys(("unlimited", "classic"), _renamed_stun),
        event=_typed_note,
        sql=[
            "ALTER TABLE journal ADD COLUMN speaker TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE campaign ADD COLUMN saves INTEGER NOT NULL DEFAULT 0",
            *JOURNAL_WORDS,
            "INSERT INTO journal_words (journal_words) VALUES ('rebuild')",
        ],
    ),
}
VERSION = max(MIGRATIONS) + 1


def since(version: int, game: str) -> list[Migration]:
    return [MIGRATIONS[number].for_game(game) for number in range(version, VERSION)]
