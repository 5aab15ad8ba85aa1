"""Who may come in: the GM's token, the join code and a token for each seat.

They are kept in the data folder, so that they outlast a restart and never travel with a campaign.
"""

import hashlib
import secrets
from contextlib import suppress
from pathlib import Path

from pydantic import Field

from assistant.storage import home
from models.record import Record
from models.words import slug

GM_SEAT = ""
_CODE_LETTERS = "ACDEFGHJKMNPQRTUVWXY34679"  # none that looks like another
_CODE_LENGTH = 6


def _token() -> str:
    return secrets.token_urlsafe(24)


def _code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


class _Keys(Record):
    gm_token: str = Field(default_factory=_token)
    join_code: str = Field(default_factory=_code)
    tokens: dict[str, str] = {}  # by player


class Seats:
    def __init__(self, campaign: Path | None) -> None:
        name = campaign and hashlib.sha256(bytes(campaign.resolve())).hexdigest()[:16]
        self._file = home.folder() / "seats" / f"{name}.json" if name else None
        self._keys = _Keys()
        with suppress(OSError, ValueError):
            self._keys = _Keys.model_validate_json(self._file.read_bytes() if self._file else "{}")
        self._keep(self._keys)

    @property
    def gm_token(self) -> str:
        return self._keys.gm_token

    @property
    def join_code(self) -> str:
        return self._keys.join_code

    @property
    def players(self) -> list[str]:
        return list(self._keys.tokens)

    def admits(self, code: str) -> bool:
        return _same("".join(filter(str.isalnum, code)).upper(), self.join_code)

    def holder(self, token: str) -> str | None:
        """A player, or `GM_SEAT`."""
        known = {GM_SEAT: self.gm_token} | self._keys.tokens
        return next((seat for seat, own in known.items() if _same(token, own)), None)

    def take(self, player: str) -> str:
        self._keep(self._keys.but(tokens=self._keys.tokens | {player: _token()}))
        return self._keys.tokens[player]

    def free(self, player: str) -> None:
        kept = {own: token for own, token in self._keys.tokens.items() if slug(own) != slug(player)}
        self._keep(self._keys.but(tokens=kept))

    def _keep(self, keys: _Keys) -> None:
        self._keys = keys
        if self._file:
            with suppress(OSError):  # then everybody joins again next time
                self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._file.write_text(keys.model_dump_json(), "utf-8")


def _same(given: str, own: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), own.encode())
