"""A few copies of each campaign, in a folder beside it."""

import filecmp
import shutil
from contextlib import closing, suppress
from pathlib import Path

from assistant.errors import SquireError
from assistant.storage import beside
from assistant.storage.campaign_file import CampaignFile
from assistant.storage.database import Damaged, explained, in_use_error
from assistant.storage.held_file import is_open_here
from models.games import GAMES

KEPT = 5


def back_up(file: CampaignFile, path: Path) -> None:
    """Older copies go only once the new one has been read back whole, so one is always sound."""
    folder, older = beside.folder(path), newest_first(path)
    try:
        file.copy_to(partial := beside.partial(path))
        _check(partial)
        partial.replace(folder / f"{int(older[0].stem) + 1 if older else 1}.bak")
        for backup in older[KEPT - 1 :]:
            backup.unlink()
    except (OSError, SquireError) as error:
        with suppress(OSError):
            beside.partial(path).unlink()
        if isinstance(error, Damaged):
            raise Damaged(f"{path} is damaged, so it was not backed up.") from None
        raise SquireError(f"No backup could be written in {folder}. Is the disk full?") from None


def newest_first(path: Path) -> list[Path]:
    """Ordered by number, since a clock can be wrong."""
    numbered = (file for file in beside.folder(path).glob("*.bak") if file.stem.isdecimal())
    return sorted(numbered, key=lambda file: -int(file.stem))


def newest_sound(path: Path) -> Path | None:
    for backup in newest_first(path):
        with suppress(SquireError, OSError):
            _check(backup)
            return backup
    return None


def keep_for_good(path: Path, backup: Path) -> Path:
    """Out of the rotation, before a new campaign takes the name of a missing one."""
    with explained(backup):
        for kept in beside.folder(path).glob("missing-*.old"):
            if filecmp.cmp(kept, backup, shallow=False):
                return kept
        return Path(shutil.copy2(backup, beside.unused(path, "missing")))


def restore(path: Path, backup: Path) -> Path | None:
    """Put the backup in the campaign's place, and return where the old file was set aside."""
    path = path.resolve()
    if is_open_here(path):
        raise in_use_error(path)
    try:
        beside.check_unlocked(path)
        shutil.copyfile(backup, partial := beside.partial(path))
        aside = beside.set_aside(path)
        partial.replace(path)
    except OSError as error:
        raise SquireError(f"Cannot restore {path}: {error.strerror}.") from None
    return aside


def _check(backup: Path) -> None:
    if not backup.stat().st_size:
        raise Damaged(f"{backup} is empty.")
    with closing(CampaignFile(backup, GAMES[0], looking=True)) as file:
        file.check()
