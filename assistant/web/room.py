"""The table as the browsers share it: who is looking, the log, and each seat's panels."""

import asyncio
import secrets
import time
from collections import OrderedDict, deque
from dataclasses import replace
from itertools import count
from typing import Any

from assistant.host import Host
from assistant.reply import Reply
from assistant.session import audience
from assistant.session.backstage import backstage_of
from assistant.session.result import Invitation, Result
from assistant.session.viewer import Viewer
from assistant.web import pages
from assistant.web.seats import GM_SEAT, Seats
from models.input import Input
from models.views import TableView

_LOG_LENGTH = 100
_TAPS_REMEMBERED = 20_000


class Room:
    """Lives on the server's event loop. Only `publish` may be called from another thread."""

    def __init__(self, host: Host, seats: Seats) -> None:
        self.host, self.seats = host, seats
        self.run = secrets.token_hex(4)  # tells a page that Squire has restarted
        self.screens: dict[asyncio.Event, str] = {}  # each is set when its seat has news
        self.invitation: Invitation | None = None  # once the table is shared
        self._loop = asyncio.get_running_loop()
        self._log: deque[tuple[int, Result]] = deque(maxlen=_LOG_LENGTH)
        self._table = host.own.ledger.table  # as the screens were last told of it
        self._numbers = count(1)
        self._drawn: dict[str, pages.Panels] = {}
        self._answered: OrderedDict[tuple[str, str], dict[str, Any]] = OrderedDict()

    def publish(self, result: Result) -> None:
        self._loop.call_soon_threadsafe(self._take_in, result)

    def refresh(self) -> None:
        self._drawn.clear()
        for screen in self.screens:
            screen.set()

    def seen_from(self, seat: str) -> tuple[Viewer, TableView]:
        with self.host.turn:
            viewer, table = self.host.own.viewer(Input("", seat)), self.host.own.ledger.table
        return viewer, audience.table_for(viewer, table)

    def say(self, seat: str, words: str, tap: str | None, asked: str = "") -> dict[str, Any]:
        """A tap that comes again is answered again, and not played again."""
        if tap is not None and (seat, tap) in self._answered:
            return self._answered[seat, tap]
        line = Input(words, seat, time.monotonic(), asked=asked, remote=True)
        reply = self._reply(line).as_json()
        if tap is not None:
            self._answered[seat, tap] = reply
            if len(self._answered) > _TAPS_REMEMBERED:
                self._answered.popitem(last=False)
        return reply

    def panels(self, seat: str) -> pages.Panels:
        if seat not in self._drawn:
            self._drawn[seat] = self._draw(seat)
        return self._drawn[seat]

    def log(self, seat: str, after: int) -> tuple[list[str], int]:
        """The entries since that number, and the number of the last."""
        viewer, _ = self.seen_from(seat)
        fresh = [(number, result) for number, result in self._log if number > after]
        entries = (pages.entry(viewer, audience.result_for(viewer, one)) for _, one in fresh)
        return list(filter(None, entries)), fresh[-1][0] if fresh else after

    def _reply(self, line: Input) -> Reply:
        """The GM may paste many lines. The reply is the last one's, with the words of them all."""
        replies = [*self.host.say_all(line)] if line.speaker == GM_SEAT and not line.asked else []
        if not replies:
            return self.host.say(line)
        return replace(replies[-1], lines=[said for reply in replies for said in reply.lines])

    def _draw(self, seat: str) -> pages.Panels:
        with self.host.turn:
            viewer, table = self.seen_from(seat)
            backstage = backstage_of(self.host.own) if viewer.is_gm else None
        if backstage is None:
            return pages.player.panels(viewer, table)
        return pages.gm.panels(table, backstage, self.seats.players, self.invitation)

    def _take_in(self, result: Result) -> None:
        """Most of what a microphone hears is passed over, and redraws nothing."""
        if result.status != "ignored":
            self._log.append((next(self._numbers), result))
        if result.status != "ignored" or result.table is not self._table:
            self._table = result.table
            self.refresh()
