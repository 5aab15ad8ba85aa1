"""A few copies of each campaign, in a folder beside it."""

import shutil
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from assistant.errors import SquireError
from assistant.storage.campaign_file import CampaignFile, Damaged
from models.games import GAMES

KEPT = 5


def back_up(file: CampaignFile, path: Path) -> None:
    """A damaged campaign is never copied, so it cannot push the sound copies out."""
    file.check()
    folder, older = _folder(path), newest_first(path)
    partial = folder / "partial"
    try:
        folder.mkdir(exist_ok=True)
        partial.unlink(missing_ok=True)
        file.copy_to(partial)
        partial.replace(folder / f"{int(older[0].stem) + 1 if older else 1}.bak")
        for backup in older[KEPT - 1 :]:
            backup.unlink()
    except (OSError, SquireError):
        with suppress(OSError):
            partial.unlink()
        raise SquireError(f"No backup could be written in {folder}. Is the disk full?") from None


def newest_first(path: Path) -> list[Path]:
    """Ordered by number, since a clock can be wrong."""
    numbered = (file for file in _folder(path).glob("*.bak") if file.stem.isdecimal())
    return sorted(numbered, key=lambda file: -int(file.stem))


def newest_sound(path: Path) -> Path | None:
    for backup in newest_first(path):
        with suppress(SquireError, OSError):
            if backup.stat().st_size:
                with closing(CampaignFile(backup, GAMES[0], looking=True)) as file:
                    file.check()
                return backup
    return None


def restore(path: Path, backup: Path) -> Path | None:
    """Put the backup in the campaign's place, and return where the old file was set aside."""
    path = path.resolve()
    with suppress(Damaged):
        if path.exists() and path.stat().st_size:
            # This refuses if another Squire has it open.
            CampaignFile(path, GAMES[0], looking=True).close()
    names = (_folder(path) / f"replaced-{number}.old" for number in count(1))
    aside, partial = next(name for name in names if not name.exists()), _folder(path) / "partial"
    try:
        shutil.copyfile(backup, partial)
        # SQLite would play a log left beside the old file into the new one.
        for suffix in ("-wal", "-journal", ""):
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").replace(f"{aside}{suffix}")
        partial.replace(path)
    except OSError as error:
        raise SquireError(f"Cannot restore {path}: {error.strerror}.") from None
    return aside if aside.exists() else None


def _folder(path: Path) -> Path:
    return Path(f"{path.resolve()}.backups")
