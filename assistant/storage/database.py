"""Connecting to a campaign's database, and putting SQLite's errors into words."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from assistant.errors import SquireError
from assistant.storage.migrations import VERSION

APPLICATION_ID = 0x53515245  # "SQRE"

_CAUSES = {
    sqlite3.SQLITE_BUSY: "is open in another Squire. Close that one first",
    sqlite3.SQLITE_FULL: "cannot be saved: the disk is full. Free some space and say it again",
    sqlite3.SQLITE_READONLY: "is read-only. Allow writing to it and its folder, or copy it",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check that you may write to its folder",
    sqlite3.SQLITE_IOERR: "cannot be saved or read. Check that its disk is there and is not full",
}
# Text that is not UTF-8 comes with no code, and a missing table as a plain error.
_SIGNS_OF_DAMAGE = (
    0,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
)
# Plain errors too, but of this SQLite or of what was asked of it.
_NOT_THE_FILE = ("no such module", "no such function", "no such tokenizer", "fts5: syntax error")


class Damaged(SquireError):
    """The file cannot be read as a campaign, so a backup is worth offering."""


@contextmanager
def explained(name: object) -> Iterator[None]:
    """Words what the disk and SQLite report. Any other error is a bug, and is left as it is."""
    try:
        yield
    except OSError as error:
        raise SquireError(f"Cannot open {name}: {error.strerror}.") from None
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        is_misuse = isinstance(error, sqlite3.ProgrammingError | sqlite3.InterfaceError)
        if code in _SIGNS_OF_DAMAGE and not (is_misuse or str(error).startswith(_NOT_THE_FILE)):
            raise Damaged(f"{name} is damaged.") from error
        cause = _CAUSES.get(code, "cannot be used ({error})")
        raise SquireError(f"{name} {cause.format(error=error)}.") from None


@contextmanager
def reading(name: object) -> Iterator[None]:
    """For making sense of what is stored, where a value that Squire cannot use is damage."""
    with explained(name):
        try:
            yield
        except (LookupError, TypeError, ValueError) as error:
            raise Damaged(f"{name} is damaged.") from error


def in_use_error(path: Path) -> SquireError:
    return SquireError(f"{path} {_CAUSES[sqlite3.SQLITE_BUSY]}.")


def read_only_error(path: Path) -> SquireError:
    return SquireError(f"{path} {_CAUSES[sqlite3.SQLITE_READONLY]}.")


def connect(path: Path | None) -> sqlite3.Connection:
    """For writing. Two Squires on one file would overwrite each other, so it keeps the lock."""
    db = sqlite3.connect(path or ":memory:", timeout=0.2, check_same_thread=False)
    try:
        db.executescript("""
            PRAGMA locking_mode = EXCLUSIVE;
            PRAGMA synchronous = FULL;
            PRAGMA fullfsync = ON; -- macOS's plain fsync does not flush the drive
            BEGIN EXCLUSIVE; ROLLBACK;
        """)
    except sqlite3.Error:
        db.close()
        raise
    return db


def connect_read_only(path: Path) -> sqlite3.Connection:
    """Reads the file by itself, whatever lies beside it."""
    return sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)


def copy(db: sqlite3.Connection, path: Path) -> None:
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as target:
        db.backup(target)


def check_pages(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise ValueError


def check_length(db: sqlite3.Connection, path: Path) -> None:
    """SQLite would read what was cut off the last page as zeros."""
    if path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
        raise ValueError


def is_writable(path: Path) -> bool:
    return os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)


def is_new(path: Path) -> bool:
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
