"""A table's door to browsers. Nothing of the web is imported until it is asked for."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.host import Host
from assistant.narration.replies import worded
from assistant.reply import Reply
from assistant.session.result import Invitation, Notice, Result
from models.events import Event, noted

if TYPE_CHECKING:
    from assistant.web.seats import Seats
    from assistant.web.server import Server


class Sharing:
    def __init__(self, host: Host, campaign: Path, port: int | None) -> None:
        """With no `port` it takes the usual one, so that phones find it again after a restart."""
        self._host, self._campaign, self._port = host, campaign, port
        self._server: Server | None = None
        host.own.door = self

    @property
    def server(self) -> "Server":
        """It starts on first use, on loopback."""
        if self._server is None:
            from assistant.web.server import Server

            self._server = Server(self._host, self._seats, self._port)
        return self._server

    @cached_property
    def _seats(self) -> "Seats":
        from assistant.web.seats import Seats

        return Seats(self._campaign)

    @property
    def seated(self) -> Sequence[str]:
        return self._server.seats.players if self._server else ()

    @property
    def gm_link(self) -> str:
        return self.server.gm_link

    def open(self, *, lan: bool) -> Reply:
        """Start now, and say the way in."""
        told: list[Event | Notice] = [noted("web_screen", link=self.gm_link)]
        told += [self.share()] if lan else []
        return worded(Result(status="done", table=self._host.own.ledger.table, told=told))

    def share(self) -> Invitation:
        return self.server.share()

    def free(self, name: str) -> bool:
        from assistant.web import joining

        return joining.free(self._host.own, self._seats, name)

    def close(self) -> None:
        if self._server:
            self._server.close()
