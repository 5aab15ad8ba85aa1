"""The public face of Squire. What is here is promised to stay."""

from pathlib import Path
from typing import Any, Self

from assistant.errors import SquireError
from assistant.host import Host
from assistant.reply import Reply
from assistant.session.session import Session
from models.input import Input

__all__ = ["Reply", "SquireError", "Table"]


class Table:
    """An open campaign. With no path it lives in memory; a file that exists is resumed."""

    def __init__(
        self,
        campaign: str | Path | None = None,
        *,
        game: str | None = None,
        seed: int | None = None,
    ) -> None:
        path = None if campaign is None else Path(campaign)
        self._session = Session(path, game=game, seed=seed)
        self._host = Host(self._session, forgiving=False)

    @property
    def game(self) -> str:
        return self._host.game

    def say(self, line: str, speaker: str | None = None) -> Reply:
        """Play one line. Start it with `heard:` if it was only overheard.

        With a `speaker` it is that player's own line, with a player's rights and view.
        """
        return self._host.say(Input.of(line) if speaker is None else Input(line, speaker or "?"))

    def state(self) -> dict[str, Any]:
        """A copy of every sheet by name, with its derived numbers worked out."""
        return self._host.table.as_state()

    def close(self) -> None:
        self._host.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
