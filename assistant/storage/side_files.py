"""Whether a log that lies beside a campaign belongs to it.

SQLite plays in any that it finds. One from a kill is needed, but one that a synced folder has left
beside a newer file would take that file back, or wreck it. So each is first tried on a copy.
"""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from assistant.storage import beside, database
from assistant.storage.upgrading import version_of

_LOG_HEADER, _FRAME_HEADER = 32, 24  # bytes


class _Progress(NamedTuple):
    version: int
    saves: int  # version 1 does not count them
    journal: tuple[float, int]  # the time of its last line, and its length


def set_stale_aside(path: Path) -> None:
    for side in _logs(path):
        beside.check_unlocked(path)
        if not _belongs(path, side):
            side.replace(beside.unused(path, "stale-log"))


def are_needed(path: Path) -> bool:
    return any(_belongs(path, side) for side in _logs(path))


def _logs(path: Path) -> Iterator[Path]:
    """A log with nothing to play is empty, or starts with a zero."""
    for suffix in beside.SIDE_FILES:
        side, first = Path(f"{path.resolve()}{suffix}"), b""
        with suppress(FileNotFoundError), side.open("rb") as file:
            first = file.read(1)
        if any(first):
            yield side


def _belongs(path: Path, side: Path) -> bool:
    alone, played_in = _progress(path.resolve()), _progress(path.resolve(), side)
    if alone is None or played_in is None:
        return alone is None
    if side.name.endswith("-journal"):  # it takes back the save that was cut short
        return alone.saves - played_in.saves in (0, 1)
    if alone.version == 1:
        return played_in.journal >= alone.journal
    # It leads onward, with no gap. A kill in a checkpoint can leave the count already copied.
    return played_in.saves > 0 and 0 <= played_in.saves - alone.saves <= _commits_in(side)


def _commits_in(log: Path) -> int:
    """By sqlite.org/fileformat.html: the last frame of a commit has a size in its second word."""
    data = log.read_bytes()
    frames = range(_LOG_HEADER, len(data), _FRAME_HEADER + int.from_bytes(data[8:12]))
    return sum(any(data[at + 4 : at + 8]) for at in frames)


def _progress(path: Path, *sides: Path) -> _Progress | None:
    """None if these files do not make a sound database."""
    with TemporaryDirectory() as folder, suppress(sqlite3.Error, ValueError, TypeError):
        for file in (path, *sides):
            shutil.copyfile(file, Path(folder, file.name))
        with closing(sqlite3.connect(Path(folder, path.name))) as db:
            database.check_pages(db)
            version = version_of(db)
            (saves,) = db.execute("SELECT saves FROM campaign").fetchone() if version > 1 else (0,)
            journal = db.execute("SELECT ifnull(max(at), 0), count(*) FROM journal").fetchone()
            return _Progress(version, saves, journal)
    return None
