"""Running the migrations over a campaign's database."""

import json
import sqlite3
from pathlib import Path

from pydantic_core import to_json

from assistant.storage import beside, database, migrations
from assistant.storage.migrations import Migration


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def keep_original(db: sqlite3.Connection, path: Path) -> None:
    """Beside the backups, under a name that their rotation leaves alone."""
    database.copy(db, partial := beside.partial(path))
    partial.replace(beside.folder(path) / f"version-{version_of(db)}.old")


def upgrade(db: sqlite3.Connection) -> None:
    """All in one transaction, so a failure leaves the file as it was."""
    with db:
        db.execute("BEGIN")
        (game,) = db.execute("SELECT game FROM campaign").fetchone() or ("",)
        for migration in migrations.since(version_of(db), game):
            _run(db, migration)
        db.execute(f"PRAGMA user_version = {migrations.VERSION}")


def _run(db: sqlite3.Connection, migration: Migration) -> None:
    for statement in migration.sql:
        db.execute(statement)
    for kind, id, body in db.execute("SELECT kind, id, body FROM entities").fetchall():
        fields = packed(migration.upgraded(kind, json.loads(body)))
        db.execute("UPDATE entities SET body = ? WHERE kind = ? AND id = ?", (fields, kind, id))
    for line, events, changes in db.execute("SELECT line, events, changes FROM journal").fetchall():
        told = packed([migration.event(event) for event in json.loads(events)])
        changed = packed([migration.change(change) for change in json.loads(changes)])
        db.execute(
            "UPDATE journal SET events = ?, changes = ? WHERE line = ?", (told, changed, line)
        )


def packed(value: object) -> str:
    return to_json(value).decode()
