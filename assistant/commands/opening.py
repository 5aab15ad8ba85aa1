"""How commands open a campaign, and what they do on leaving it."""

import signal
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from assistant.commands import restore
from assistant.errors import SquireError, warn
from assistant.host import Host
from assistant.session.session import Session
from assistant.storage import backups, home
from assistant.storage.campaign_file import CampaignFile
from assistant.storage.database import Damaged, read_only_error

_GOODBYES = ("SIGHUP", "SIGTERM", "SIGBREAK")  # no system has all three


@contextmanager
def playing(path: Path | None, options: Namespace, *, may_ask: bool = False) -> Iterator[Host]:
    """A table to change, which is backed up on leaving."""
    if path is None:
        with closing(Host(Session(game=options.game, seed=options.seed))) as host:
            yield host
        return
    displaces = _takes_over_backups(path, may_ask=may_ask)
    session = _open(path, options.game, options.seed, may_ask=may_ask)
    with closing(Host(session)) as host:
        if session.ledger.file.read_only:
            raise read_only_error(path)
        try:
            with _leaving_in_order():
                yield host
        finally:
            _leave(session.ledger.file, path, back_up=not displaces)


@contextmanager
def _leaving_in_order() -> Iterator[None]:
    """Many a GM leaves by closing the window, and should have backups too."""

    def leave(number: int, _: object) -> None:
        raise SystemExit(128 + number)

    numbers = [getattr(signal, name) for name in _GOODBYES if hasattr(signal, name)]
    # Under `nohup`, a hang-up is ignored on purpose.
    numbers = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in numbers:
        signal.signal(number, leave)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)


@contextmanager
def looking(options: Namespace) -> Iterator[tuple[Session, str]]:
    """A campaign that exists, to be read and left as it is, and its title."""
    path = options.campaign or home.last_campaign(options.game)
    if not path.exists() or not path.stat().st_size:
        if backups.newest_first(path):
            raise _with_cure(Damaged(f"{path} is {'empty' if path.exists() else 'missing'}."), path)
        missing = f"There is no campaign {path}" if options.campaign else "Nothing has been played"
        raise SquireError(f"{missing}. Name a campaign's file with --campaign.")
    with _open(path, options.game, None, looking=True) as session:
        try:
            yield session, path.stem
        except Damaged as error:
            raise _with_cure(error, path) from None


def _takes_over_backups(path: Path, *, may_ask: bool) -> bool:
    """A script that deletes its campaign wants a new one, so it is only told of the backups."""
    if (
        not backups.newest_first(path)
        or path.exists()
        or not (backup := backups.newest_sound(path))
    ):
        return False
    if may_ask and _agrees(f"{path} is missing. Restore {restore.described(backup)}?"):
        restore.put_back(path, backup)
        return False
    kept = backups.keep_for_good(path, backup)
    missing = _with_cure(Damaged(f"{path} is missing, so a new campaign starts."), path)
    warn(f"{missing}\nThat backup is also kept as {kept}.")
    return True


def _open(
    path: Path, game: str | None, seed: int | None, *, may_ask: bool = False, looking: bool = False
) -> Session:
    try:
        with suppress(OSError):  # an emptied file would otherwise pass for a new campaign
            if not path.stat().st_size and backups.newest_first(path):
                raise Damaged(f"{path} is empty.")
        return Session(path, game=game, seed=seed, looking=looking)
    except Damaged as error:
        backup = backups.newest_sound(path) if may_ask else None
        if not (
            backup and _agrees(f"{error} Restore {restore.described(backup)}? This file is kept.")
        ):
            raise _with_cure(error, path) from None
    restore.put_back(path, backup)
    return Session(path, game=game, seed=seed)


def _agrees(question: str) -> bool:
    with suppress(EOFError):
        return input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    return False


def _with_cure(error: Damaged, path: Path) -> SquireError:
    if backup := backups.newest_sound(path):
        command = f'squire restore --campaign "{path}"'
        return SquireError(f"{error} To go back to {restore.described(backup)}, run: {command}")
    return SquireError(f"{error} Squire has no backup of it. Name another file.")


def _leave(file: CampaignFile, path: Path, *, back_up: bool) -> None:
    """Failing to back up is only a warning: every line is saved already."""
    try:
        file.keep_in_place()
        if back_up and file.changed and file.entry(1):
            backups.back_up(file, path)
    except SquireError as error:
        warn(str(_with_cure(error, path) if isinstance(error, Damaged) else error))
    for warning in file.warnings:
        warn(warning)
