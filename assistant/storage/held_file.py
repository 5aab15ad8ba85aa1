"""Opening a campaign's file, creating or upgrading it, and holding it until it is closed."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import NamedTuple
from weakref import WeakSet

from assistant.errors import SquireError
from assistant.storage import beside, database, side_files
from assistant.storage.checkpoints import Checkpoints
from assistant.storage.database import explained, reading
from assistant.storage.migrations import JOURNAL_WORDS, VERSION
from assistant.storage.upgrading import keep_original, upgrade, version_of
from models.games import GAMES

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
_BEHIND = (
    "The last lines are saved in {name}-wal, but could not be moved into {name}. "
    "Check that its disk is not full, and copy both files or neither."
)


class _OnDisk(NamedTuple):
    """The file that the connection writes to, and its log."""

    stat: os.stat_result
    log: Checkpoints


class HeldFile:
    """`head` is the last journal line in force. Lines after it have been undone."""

    def __init__(self, path: Path | None, game: str, *, looking: bool = False) -> None:
        """`game` is used only if the file is new. No path means a throwaway campaign.

        An older file is upgraded, or if Squire is only `looking`, a copy of it in memory.
        """
        self.name = str(path or "the campaign")
        self.path = path and path.resolve()
        self.changed = False  # since it was opened
        self.warnings: list[str] = []  # for the GM, until they have been shown
        self._held: _OnDisk | None = None
        with explained(self.name):
            if path and is_open_here(path):
                raise database.in_use_error(path)
            exists = path is not None and not database.is_new(path)
            self.read_only = path is not None and exists and not database.is_writable(path)
            self._db = self._connect(path if exists else None)
            try:
                with reading(self.name):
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
        if version_of(self._db) < VERSION:
            self._upgrade(in_place=in_place)
        self.game, self.head = self._db.execute("SELECT game, head FROM campaign").fetchone()
        (last,) = self._db.execute("SELECT ifnull(max(line), 0) FROM journal").fetchone()
        if not (isinstance(self.game, str) and self.head in range(last + 1)):
            raise ValueError
        if self.game not in GAMES:
            raise SquireError(f"{self.name} plays {self.game}, which needs a newer Squire.")
        if self.path and in_place:
            self._held = _OnDisk(self.path.stat(), Checkpoints(self._db))

    def _upgrade(self, *, in_place: bool) -> None:
        if in_place and self.path:
            keep_original(self._db, self.path)
            self._db.execute("PRAGMA journal_mode = DELETE")  # so no log is of two versions
        else:
            with closing(self._db) as original:
                original.backup(copy := database.connect(None))
            self._db = copy
        upgrade(self._db)

    def keep_in_place(self) -> None:
        """If the file was moved, deleted or replaced, write it again from the one still held."""
        if not (self.path and self._held):
            return
        if self._held.log.failed:
            self._held.log.failed = False
            self.warnings.append(_BEHIND.format(name=self.name))
        with suppress(OSError):
            if os.path.samestat(self._held.stat, self.path.stat()):
                return
        with explained(self.name):
            if is_open_here(self.path, but=self):
                raise database.in_use_error(self.path)
            beside.check_unlocked(self.path)
            self._held.log.make()
            self.copy_to(partial := beside.partial(self.path))
            other = beside.set_aside(self.path) if self.path.exists() else None
            partial.replace(self.path)
            self._let_go()
            self._db = database.connect(self.path)
            self._held = _OnDisk(self.path.stat(), Checkpoints(self._db))
        self.warnings.append(
            f"{self.name} was replaced in play. It holds this table again, "
            f"and the other file is kept as {other}."
            if other
            else f"{self.name} was moved or deleted in play, so it has been written there again, "
            "whole. A moved copy gets no more lines. Leave the table before you move it."
        )

    def copy_to(self, path: Path) -> None:
        with self._to_ourselves(), explained(self.name):
            database.copy(self._db, path)

    def close(self) -> None:
        try:
            self.keep_in_place()
        finally:
            _OPEN.discard(self)
            self._let_go()

    def _let_go(self) -> None:
        if self._held:
            self._held.log.stop()
        self._held = None
        self._db.close()

    @contextmanager
    def _saving(self) -> Iterator[None]:
        self.keep_in_place()
        with self._to_ourselves(), explained(self.name), self._db:
            yield
        self.changed = True
        if self._held:
            self._held.log.make_soon()

    @contextmanager
    def _reading(self) -> Iterator[None]:
        with self._to_ourselves(), reading(self.name):
            yield

    def _to_ourselves(self) -> AbstractContextManager[None]:
        return self._held.log.put_off() if self._held else nullcontext()


_OPEN: WeakSet[HeldFile] = WeakSet()


def is_open_here(path: Path, but: HeldFile | None = None) -> bool:
    """If so it must not be read: on POSIX, closing any handle on a file drops SQLite's lock."""
    held = (file.path for file in _OPEN if file.path and not file.read_only and file is not but)
    return path.exists() and any(own.exists() and own.samefile(path) for own in held)
