"""The public face of Squire. What is here is promised to stay."""

from pathlib import Path
from typing import Any, Self

from assistant.errors import SquireError
from assistant.reply import Reply
from assistant.session.session import Session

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
        self._session = Session(None if campaign is None else Path(campaign), game=game, seed=seed)

    @property
    def game(self) -> str:
        return self._session.game

    def say(self, line: str) -> Reply:
        """Play one line. Start it with `heard:` if it was only overheard."""
        return self._session.say(line)

    def state(self) -> dict[str, Any]:
        """Every sheet by name, with its derived numbers worked out."""
        return self._session.state()

    def close(self) -> None:
        self._session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
