"""The folder beside a campaign, which holds its backups and whatever was set aside."""

import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

from assistant.storage.database import in_use_error

SIDE_FILES = ("-wal", "-journal")


def folder(path: Path) -> Path:
    return Path(f"{path.resolve()}.backups")


def partial(path: Path) -> Path:
    """Where a copy is written until it is whole."""
    folder(path).mkdir(parents=True, exist_ok=True)
    return folder(path) / "partial"


def unused(path: Path, why: str) -> Path:
    """A name that the rotation of backups leaves alone."""
    folder(path).mkdir(exist_ok=True)
    names = (folder(path) / f"{why}-{number}.old" for number in count(1))
    return next(name for name in names if not name.exists())


def set_aside(path: Path) -> Path | None:
    """With its side files, which SQLite would play into the next file of that name."""
    aside = unused(path, "replaced")
    for suffix in (*SIDE_FILES, ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").replace(f"{aside}{suffix}")
    return aside if aside.exists() else None


def check_unlocked(path: Path) -> None:
    """Asking SQLite would play the side files in. Windows itself refuses to move an open file."""
    if sys.platform != "win32":
        import fcntl

        with suppress(FileNotFoundError), path.open("rb") as file:
            try:
                fcntl.lockf(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except (BlockingIOError, PermissionError):
                raise in_use_error(path) from None
