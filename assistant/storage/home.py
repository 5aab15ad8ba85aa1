"""The user's data folder: default campaigns, which one was last, and the line history."""

import json
from contextlib import suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from assistant.storage import beside
from models.games import GAMES


def folder() -> Path:
    return user_data_path("squire", appauthor=False)


def last_campaign(game: str | None) -> Path:
    """The campaign played last, of this game if one is named. Otherwise the place for a new one."""
    played = [Path(path) for of, path in _recent().items() if game in (None, of)]
    for path in reversed(played):
        if path.is_file() or any(beside.folder(path).glob("*.bak")):
            return path
    taken = set(_recent().values())  # a first evening may have turned one to another game
    names = (folder() / f"{game or GAMES[0]}{f'-{n}' * (n > 1)}.squire" for n in count(1))
    return next(path for path in names if str(path.resolve()) not in taken or not path.exists())


def remember(game: str, path: Path) -> None:
    others = {
        of: known for of, known in _recent().items() if of != game and known != str(path.resolve())
    }
    with suppress(OSError):  # a convenience, which must not keep anyone from playing
        folder().mkdir(parents=True, exist_ok=True)
        _recent_file().write_text(json.dumps(others | {game: str(path.resolve())}), "utf-8")


def _recent() -> dict[str, str]:
    with suppress(OSError, ValueError, AttributeError):
        return {game: str(path) for game, path in json.loads(_recent_file().read_bytes()).items()}
    return {}


def _recent_file() -> Path:
    return folder() / "recent.json"
