"""`squire restore`: back to the newest sound backup."""

from argparse import Namespace
from datetime import datetime
from pathlib import Path

from assistant.errors import SquireError
from assistant.storage import backups, home


def main(options: Namespace) -> None:
    path = options.campaign or home.last_campaign(options.game)
    if not (backup := backups.newest_sound(path)):
        raise SquireError(f"{path} has no sound backup. One is made each time you leave the table.")
    put_back(path, backup)


def put_back(path: Path, backup: Path) -> None:
    aside = backups.restore(path, backup)
    print(f"Restored {path} from {described(backup)}.")
    if aside:
        print(f"The file that it replaced is kept as {aside}.")


def described(backup: Path) -> str:
    return f"the backup of {datetime.fromtimestamp(backup.stat().st_mtime):%Y-%m-%d %H:%M}"
