"""One SQLite file per campaign: its entities as they stand, and a journal of reversible lines."""

import json
import os
import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from weakref import WeakSet

from assistant.errors import SquireError
from assistant.storage.migrations import VERSION
from assistant.storage.upgrading import keep_original, packed, upgrade, version_of
from flows.games import load_game
from models.campaign.campaign import Campaign, kind_of, kinds_with
from models.campaign.changes import Change, Fields
from models.events import Event
from models.games import GAMES
from models.record import Record

APPLICATION_ID = 0x53515245  # "SQRE"

_SCHEMA = f"""
    BEGIN;
    PRAGMA application_id = {APPLICATION_ID};
    PRAGMA user_version = {VERSION};
    CREATE TABLE campaign (game TEXT NOT NULL, head INTEGER NOT NULL);
    CREATE TABLE entities (
        kind TEXT, id INTEGER, body TEXT NOT NULL, PRIMARY KEY (kind, id)
    ) WITHOUT ROWID;
    CREATE TABLE journal (
        line INTEGER PRIMARY KEY, at REAL NOT NULL, said TEXT NOT NULL, gist TEXT NOT NULL,
        events TEXT NOT NULL, changes TEXT NOT NULL, speaker TEXT NOT NULL DEFAULT ''
    );
"""


@dataclass(frozen=True)
class Undoable:
    said: str
    gist: str  # the first line of the reply
    changes: Sequence[Change]
    speaker: str = ""  # a player, if the line was not the GM's


class JournalLine(Record):
    """A journal line in full, as it is stored and exported."""

    at: float
    said: str
    gist: str
    events: list[dict[str, Any]]
    changes: list[tuple[str, int, Fields | None, Fields | None]]  # kind, id, before, after
    speaker: str = ""


class Damaged(SquireError):
    """The file cannot be read as a campaign, so a backup is worth offering."""


class CampaignFile:
    """`head` is the last journal line in force. Lines after it have been undone."""

    def __init__(self, path: Path | None, game: str, *, looking: bool = False) -> None:
        """`game` is used only if the file is new. No path means a throwaway campaign.

        An older file is upgraded, or if Squire is only `looking`, a copy of it in memory.
        """
        self.name = str(path or "the campaign")
        self.path = path and path.absolute()
        with self._explained():
            if path and is_open_here(path):
                raise SquireError(f"{path} {_CAUSES[sqlite3.SQLITE_BUSY]}.")
            is_new = path is None or _is_new(path)
            self.read_only = path is not None and not is_new and not _writable(path)
            self._db = _connect(path, self.read_only)
            try:
                self._prepare(game)
                if version_of(self._db) < VERSION:
                    self._upgrade(in_place=not (looking or self.read_only))
                row = self._db.execute("SELECT game, head FROM campaign").fetchone()
                if not (row and isinstance(row[0], str) and isinstance(row[1], int)):
                    raise ValueError
                self.game, self.head = row
                if self.game not in GAMES:
                    raise SquireError(f"{self.name} plays {self.game}, which needs a newer Squire.")
            except BaseException:
                self._db.close()
                raise
        _OPEN.add(self)

    def _prepare(self, new_game: str) -> None:
        db = self._db
        if self.read_only:
            return
        # Two Squires on one file would overwrite each other, so the first keeps the lock.
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        # Asked of SQLite, which first rolls back a creation that was cut short.
        if not db.execute("PRAGMA page_count").fetchone()[0]:
            # Before WAL mode, so that the file's own header says what it is.
            db.executescript(_SCHEMA)
            db.execute("INSERT INTO campaign VALUES (?, 0)", (new_game,))
            db.commit()
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA checkpoint_fullfsync = ON")  # macOS's plain fsync can reorder writes

    def _upgrade(self, *, in_place: bool) -> None:
        if in_place and self.path:
            keep_original(self._db, self.path)
        else:
            with closing(self._db) as original:
                original.backup(copy := _connect(None, read_only=False))
            self._db = copy
        upgrade(self._db)

    def load(self) -> Campaign:
        kinds = kinds_with(sheet := load_game(self.game).sheet)
        with self._explained():
            rows = self._db.execute("SELECT kind, body FROM entities ORDER BY kind, id").fetchall()
            return Campaign(sheet, (kinds[kind].model_validate_json(body) for kind, body in rows))

    def append(self, campaign: Campaign, entry: Undoable, events: Iterable[Event]) -> None:
        """Save one line. Whatever had been undone can no longer be redone."""
        told = [
            {"event": type(e).__name__} | e.model_dump(mode="json", exclude_defaults=True)
            for e in events
        ]
        changes = [[c.kind, c.id, c.before, c.after] for c in entry.changes]
        row = (time.time(), entry.said, entry.gist, packed(told), packed(changes), entry.speaker)
        with self._explained(), self._db:
            self._db.execute("DELETE FROM journal WHERE line > ?", (self.head,))
            self._db.execute(
                "INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?)", (self.head + 1, *row)
            )
            self._write(campaign, entry.changes, self.head + 1)
        self.head += 1

    def save(self, campaign: Campaign, changes: Iterable[Change], head: int) -> None:
        """Store changes that are no new line: an undo, a redo, or the dice's seed."""
        with self._explained(), self._db:
            self._write(campaign, changes, head)
        self.head = head

    def entry(self, line: int) -> Undoable | None:
        query = "SELECT said, gist, changes, speaker FROM journal WHERE line = ?"
        with self._explained():
            row = self._db.execute(query, (line,)).fetchone()
            if row is None:
                return None
            changes = [Change(kind=k, id=i, before=b, after=a) for k, i, b, a in json.loads(row[2])]
        return Undoable(row[0], row[1], changes, row[3])

    def journal(self) -> Iterator[JournalLine]:
        """Every line from the first, with those that were undone."""
        return self._lines("ORDER BY line")

    def looking_back(self, head: int | None = None) -> Iterator[JournalLine]:
        """The lines in force, or those up to another head, newest first."""
        return self._lines(
            "WHERE line <= ? ORDER BY line DESC", self.head if head is None else head
        )

    def fill(self, campaign: Campaign, journal: Iterable[JournalLine], head: int) -> None:
        """Make this file, which has no journal yet, hold a whole campaign."""
        rows = (
            (n, one.at, one.said, one.gist, packed(one.events), packed(one.changes), one.speaker)
            for n, one in enumerate(journal, 1)
        )
        everything = [
            Change(kind=kind_of(entity), id=entity.id, before=None, after={})
            for entity in campaign.entities()
        ]
        with self._explained(), self._db:
            self._db.execute("DELETE FROM entities")
            self._db.executemany("INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
            self._write(campaign, everything, head)
        self.head = head

    @property
    def changed(self) -> bool:
        """Since it was opened."""
        return self._db.total_changes > 0

    def check(self) -> None:
        """Read every page, which opening does not, and raise if any is damaged."""
        with self._explained():
            if self._db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise ValueError
        self.load()

    def copy_to(self, path: Path) -> None:
        with self._explained(), closing(sqlite3.connect(path)) as copy:
            self._db.backup(copy)

    def close(self) -> None:
        _OPEN.discard(self)
        self._db.close()

    def _lines(self, which: str, *values: int) -> Iterator[JournalLine]:
        query = f"SELECT at, said, gist, speaker, events, changes FROM journal {which}"
        with self._explained():
            for at, said, gist, speaker, *texts in self._db.execute(query, values):
                events, changes = map(json.loads, texts)
                yield JournalLine(
                    at=at, said=said, gist=gist, events=events, changes=changes, speaker=speaker
                )

    def _write(self, campaign: Campaign, changes: Iterable[Change], head: int) -> None:
        for key in ((change.kind, change.id) for change in changes):
            if (entity := campaign.get(*key)) is None:
                self._db.execute("DELETE FROM entities WHERE kind = ? AND id = ?", key)
            else:
                body = entity.model_dump_json(exclude_defaults=True)
                self._db.execute("REPLACE INTO entities VALUES (?, ?, ?)", (*key, body))
        game = campaign.scene.game or self.game
        self._db.execute("UPDATE campaign SET head = ?, game = ?", (head, game))
        self.game = game

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise SquireError(f"Cannot open {self.name}: {error.strerror}.") from None
        except (KeyError, ValueError) as error:  # a row that Squire did not write so
            raise Damaged(f"{self.name} is damaged.") from error
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in _SIGNS_OF_DAMAGE and not isinstance(error, sqlite3.ProgrammingError):
                raise Damaged(f"{self.name} is damaged.") from error
            cause = _CAUSES.get(code, "cannot be used ({error})")
            raise SquireError(f"{self.name} {cause.format(error=error)}.") from None


_CAUSES = {
    sqlite3.SQLITE_BUSY: "is open in another Squire. Close that one first",
    sqlite3.SQLITE_FULL: "cannot be saved: the disk is full. Free some space and say it again",
    sqlite3.SQLITE_READONLY: "is read-only. Allow writing to it and its folder, or copy it",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check that you may write to its folder",
    sqlite3.SQLITE_IOERR: "cannot be saved or read. Check that its disk is there and is not full",
}
# Text that is not UTF-8 comes with no code, and a missing table as a plain error.
_SIGNS_OF_DAMAGE = (0, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


_OPEN: WeakSet[CampaignFile] = WeakSet()


def is_open_here(path: Path) -> bool:
    """If so it must not be read: on POSIX, closing any handle on a file drops SQLite's lock."""
    held = (file.path for file in _OPEN if file.path and not file.read_only)
    return path.exists() and any(own.exists() and own.samefile(path) for own in held)


def read_only_error(path: Path) -> SquireError:
    return SquireError(f"{path} {_CAUSES[sqlite3.SQLITE_READONLY]}.")


def _writable(path: Path) -> bool:
    return os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)


def _connect(path: Path | None, read_only: bool) -> sqlite3.Connection:
    if path is None or not read_only:
        return sqlite3.connect(path or ":memory:", timeout=0.2, check_same_thread=False)
    if Path(f"{path.resolve()}-wal").exists():  # its newest lines cannot be read without writing
        raise read_only_error(path)
    return sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)


def _is_new(path: Path) -> bool:
    """Judged from the header's bytes, since even opening a stranger's database can change it."""
    if not path.exists() or not path.stat().st_size:
        path.parent.mkdir(parents=True, exist_ok=True)
        return True
    with path.open("rb") as file:
        header = file.read(100)
    ours = int.from_bytes(header[68:72]) == APPLICATION_ID
    if not (header.startswith(b"SQLite format 3\0") and ours):
        raise Damaged(f"{path} is not a Squire campaign, and was left as it is.")
    if int.from_bytes(header[60:64]) > VERSION:
        raise SquireError(f"{path} is from a newer Squire, and was left as it is. Update Squire.")
    return False
