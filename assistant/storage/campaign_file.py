"""One SQLite file per campaign: its entities as they stand, and a journal of reversible lines."""

import json
import os
import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from weakref import WeakSet

from assistant.errors import SquireError
from assistant.storage import beside, database, side_files
from assistant.storage.database import explained
from assistant.storage.migrations import JOURNAL_WORDS, VERSION, StoredChange
from assistant.storage.upgrading import keep_original, packed, upgrade, version_of
from flows.games import load_game
from models.campaign.campaign import KINDS, Campaign, kind_of, kinds_with
from models.campaign.changes import Change, Fields
from models.events import Event
from models.games import GAMES
from models.record import Record

_SCHEMA = f"""
    BEGIN;
    PRAGMA application_id = {database.APPLICATION_ID};
    PRAGMA user_version = {VERSION};
    CREATE TABLE campaign (
        game TEXT NOT NULL, head INTEGER NOT NULL, saves INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE entities (
        kind TEXT, id INTEGER, body TEXT NOT NULL, PRIMARY KEY (kind, id)
    ) WITHOUT ROWID;
    CREATE TABLE journal (
        line INTEGER PRIMARY KEY, at REAL NOT NULL, said TEXT NOT NULL, gist TEXT NOT NULL,
        events TEXT NOT NULL, changes TEXT NOT NULL, speaker TEXT NOT NULL DEFAULT ''
    );
    {";".join(JOURNAL_WORDS)};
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


@dataclass
class Skimmed:
    """A line for a story. Its changes are most of its bulk, and are read only if asked for."""

    at: float
    events: list[dict[str, Any]]
    _changes: str
    _file: str

    @cached_property
    def changes(self) -> list[StoredChange]:
        with explained(self._file):
            return [(kind, id, old, new) for kind, id, old, new in json.loads(self._changes)]


class CampaignFile:
    """`head` is the last journal line in force. Lines after it have been undone."""

    def __init__(self, path: Path | None, game: str, *, looking: bool = False) -> None:
        """`game` is used only if the file is new. No path means a throwaway campaign.

        An older file is upgraded, or if Squire is only `looking`, a copy of it in memory.
        """
        self.name = str(path or "the campaign")
        self.path = path and path.resolve()
        self.changed = False  # since it was opened
        self.warnings: list[str] = []  # for the GM, until they have been shown
        self._held: os.stat_result | None = None  # the file that the connection writes to
        with explained(self.name):
            if path and is_open_here(path):
                raise database.in_use_error(path)
            exists = path is not None and not database.is_new(path)
            self.read_only = path is not None and exists and not database.is_writable(path)
            self._db = self._connect(path if exists else None)
            try:
                self._prepare(game, in_place=not (looking or self.read_only))
            except BaseException:
                self._db.close()
                raise
        _OPEN.add(self)

    def _connect(self, existing: Path | None) -> sqlite3.Connection:
        if existing and self.read_only:
            if side_files.are_needed(existing):  # they cannot be played in without writing
                raise database.read_only_error(existing)
            return database.connect_read_only(existing)
        if existing:
            side_files.set_stale_aside(existing)
        return database.connect(self.path)

    def _prepare(self, new_game: str, *, in_place: bool) -> None:
        # Asked of SQLite, which has rolled back a creation that was cut short.
        if not self._db.execute("PRAGMA page_count").fetchone()[0]:
            self._db.executescript(_SCHEMA)
            self._db.execute("INSERT INTO campaign VALUES (?, 0, 0)", (new_game,))
            self._db.commit()
        if self.path:
            database.check_length(self._db, self.path)
        if self.path and in_place:
            # With no write-ahead log, the file by itself holds every line that was answered.
            self._db.execute("PRAGMA journal_mode = DELETE")
            self._held = self.path.stat()
        if version_of(self._db) < VERSION:
            self._upgrade(in_place=in_place)
        self.game, self.head = self._db.execute("SELECT game, head FROM campaign").fetchone()
        (last,) = self._db.execute("SELECT ifnull(max(line), 0) FROM journal").fetchone()
        if not (isinstance(self.game, str) and self.head in range(last + 1)):
            raise ValueError
        if self.game not in GAMES:
            raise SquireError(f"{self.name} plays {self.game}, which needs a newer Squire.")

    def _upgrade(self, *, in_place: bool) -> None:
        if in_place and self.path:
            keep_original(self._db, self.path)
        else:
            with closing(self._db) as original:
                original.backup(copy := database.connect(None))
            self._db = copy
        upgrade(self._db)

    def keep_in_place(self) -> None:
        """If the file was moved, deleted or replaced, write it again from the one still held."""
        if not (self.path and self._held):
            return
        with suppress(OSError):
            if os.path.samestat(self._held, self.path.stat()):
                return
        with explained(self.name):
            if is_open_here(self.path, but=self):
                raise database.in_use_error(self.path)
            beside.check_unlocked(self.path)
            database.copy(self._db, partial := beside.partial(self.path))
            other = beside.set_aside(self.path) if self.path.exists() else None
            partial.replace(self.path)
            self._db.close()
            self._db, self._held = database.connect(self.path), self.path.stat()
        self.warnings.append(
            f"{self.name} was replaced in play. It holds this table again, "
            f"and the other file is kept as {other}."
            if other
            else f"{self.name} was moved or deleted in play, so it has been written there again, "
            "whole. A moved copy gets no more lines. Leave the table before you move it."
        )

    def load(self) -> Campaign:
        kinds = kinds_with(sheet := load_game(self.game).sheet)
        with explained(self.name):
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
        with self._saving():
            self._db.execute("DELETE FROM journal WHERE line > ?", (self.head,))
            self._db.execute(
                "INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?)", (self.head + 1, *row)
            )
            self._write(campaign, entry.changes, self.head + 1)
        self.head += 1

    def save(self, campaign: Campaign, changes: Iterable[Change], head: int) -> None:
        """Store changes that are no new line: an undo, a redo, or the dice's seed."""
        with self._saving():
            self._write(campaign, changes, head)
        self.head = head

    def entry(self, line: int) -> Undoable | None:
        query = "SELECT said, gist, changes, speaker FROM journal WHERE line = ?"
        with explained(self.name):
            row = self._db.execute(query, (line,)).fetchone()
            if row is None:
                return None
            changes = [Change(kind=k, id=i, before=b, after=a) for k, i, b, a in json.loads(row[2])]
            return Undoable(str(row[0]), str(row[1]), changes, row[3])

    def journal(self) -> Iterator[JournalLine]:
        """Every line from the first, with those that were undone."""
        return self._lines("ORDER BY line")

    def looking_back(self, head: int | None = None) -> Iterator[JournalLine]:
        """The lines in force, or those up to another head, newest first."""
        return self._lines(
            "WHERE line <= ? ORDER BY line DESC", self.head if head is None else head
        )

    def skimming(self, most: int | None = None) -> Iterator[Skimmed]:
        """The lines in force, or so many of them, newest first."""
        query = "SELECT at, events, changes FROM journal WHERE line <= ? ORDER BY line DESC LIMIT ?"
        with explained(self.name):
            for at, events, changes in self._db.execute(query, (self.head, most or -1)):
                yield Skimmed(float(at), [*map(dict, json.loads(events))], changes, self.name)

    def mentioning(self, terms: Sequence[Sequence[str]], most: int) -> Iterator[JournalLine]:
        """Lines in force that hold some form of every term, newest first.

        A form is a run of whole words, of which the last need only begin one if it ends in `*`.
        """
        which = """WHERE line IN (
            SELECT rowid FROM journal_words WHERE journal_words MATCH ? AND rowid <= ?
            ORDER BY rowid DESC LIMIT ?
        ) ORDER BY line DESC"""
        query = " AND ".join(f"({' OR '.join(map(_quoted, forms))})" for forms in terms)
        return self._lines(which, query, self.head, most)

    def fill(self, campaign: Campaign, journal: Iterable[JournalLine], head: int) -> None:
        """Make this file, which has no journal yet, hold a whole campaign."""
        everything = [
            Change(kind=kind_of(entity), id=entity.id, before=None, after={})
            for entity in campaign.entities()
        ]
        with self._saving():
            self._db.execute("DELETE FROM entities")
            self._insert(journal, 1)
            self._write(campaign, everything, head)
        self.head = head

    def reorder(self, last: Sequence[JournalLine]) -> None:
        """Put these in place of as many lines up to the head. They must come to the same."""
        first = self.head - len(last) + 1
        with self._saving():
            self._db.execute("DELETE FROM journal WHERE line BETWEEN ? AND ?", (first, self.head))
            self._insert(last, first)

    def check(self) -> None:
        """Read every page and row, which opening does not, and raise if any is damaged."""
        with explained(self.name):
            database.check_pages(self._db)
            last, length = self._db.execute("SELECT max(line), count(*) FROM journal").fetchone()
            kinds = {change[0] for line in self.journal() for change in line.changes}
            if (last or 0) != length or not kinds <= KINDS.keys():
                raise ValueError
        self.load()

    def copy_to(self, path: Path) -> None:
        with explained(self.name):
            database.copy(self._db, path)

    def close(self) -> None:
        try:
            self.keep_in_place()
        finally:
            _OPEN.discard(self)
            self._held = None
            self._db.close()

    @contextmanager
    def _saving(self) -> Iterator[None]:
        self.keep_in_place()
        with explained(self.name), self._db:
            yield
        self.changed = True

    def _lines(self, which: str, *values: object) -> Iterator[JournalLine]:
        query = f"SELECT at, said, gist, speaker, events, changes FROM journal {which}"
        with explained(self.name):
            for at, said, gist, speaker, *texts in self._db.execute(query, values):
                events, changes = map(json.loads, texts)
                yield JournalLine(
                    at=at, said=said, gist=gist, events=events, changes=changes, speaker=speaker
                )

    def _insert(self, lines: Iterable[JournalLine], first: int) -> None:
        rows = (
            (n, one.at, one.said, one.gist, packed(one.events), packed(one.changes), one.speaker)
            for n, one in enumerate(lines, first)
        )
        self._db.executemany("INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?)", rows)

    def _write(self, campaign: Campaign, changes: Iterable[Change], head: int) -> None:
        for key in ((change.kind, change.id) for change in changes):
            if (entity := campaign.get(*key)) is None:
                self._db.execute("DELETE FROM entities WHERE kind = ? AND id = ?", key)
            else:
                body = entity.model_dump_json(exclude_defaults=True)
                self._db.execute("REPLACE INTO entities VALUES (?, ?, ?)", (*key, body))
        game = campaign.scene.game or self.game
        self._db.execute("UPDATE campaign SET head = ?, game = ?, saves = saves + 1", (head, game))
        self.game = game


def _quoted(form: str) -> str:
    """So that no word of the GM's is taken for one of the index's operators."""
    words = form.removesuffix("*").replace('"', " ")
    return f'"{words}"' + "*" * form.endswith("*")


_OPEN: WeakSet[CampaignFile] = WeakSet()


def is_open_here(path: Path, but: CampaignFile | None = None) -> bool:
    """If so it must not be read: on POSIX, closing any handle on a file drops SQLite's lock."""
    held = (file.path for file in _OPEN if file.path and not file.read_only and file is not but)
    return path.exists() and any(own.exists() and own.samefile(path) for own in held)
