"""The server, on a thread of its own so that the terminal and the microphone go on beside it."""

import asyncio
import errno
import logging
import os
import socket
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from typing import Any, TypeVar

from aiohttp import web

from assistant.errors import SquireError
from assistant.host import Host
from assistant.session.result import Invitation
from assistant.web import address
from assistant.web.room import Room
from assistant.web.routes import application
from assistant.web.seats import Seats

LOOPBACK = "127.0.0.1"
_USUAL_PORT = 7720
_PARTING = 0.2  # seconds for open connections to end by themselves
# A mangled request is answered, and must not print a traceback over the GM's prompt.
_QUIET = logging.Logger(__name__, logging.CRITICAL)

T = TypeVar("T")


class Server:
    def __init__(self, host: Host, seats: Seats, port: int | None) -> None:
        """It listens on loopback. Port 0 picks a free one."""
        first = _bound(LOOPBACK, _USUAL_PORT if port is None else port)
        self._host, self.seats, self._port = host, seats, first.getsockname()[1]
        self._addresses = {LOOPBACK}
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="web", daemon=True)
        self._thread.start()
        self._room, self._runner = self._on_loop(self._set_up()).result()
        host.subscribe(self._room.publish)
        self._listen(first)

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self._port}"

    @property
    def gm_link(self) -> str:
        return f"{self.url}/#gm={self.seats.gm_token}"

    def share(self) -> Invitation:
        """Listen on the network too. The machine may have changed networks since the last time."""
        if (own := address.on_the_network()) not in self._addresses:
            self._listen(_bound(own, self._port))
            self._addresses.add(own)
        self._room.invitation = Invitation(f"http://{own}:{self._port}", self.seats.join_code)
        return self._room.invitation

    def close(self) -> None:
        self._host.unsubscribe(self._room.publish)
        self._on_loop(self._runner.cleanup()).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _set_up(self) -> tuple[Room, web.AppRunner]:
        room = Room(self._host, self.seats)
        runner = web.AppRunner(
            application(room), access_log=None, logger=_QUIET, shutdown_timeout=_PARTING
        )
        await runner.setup()
        return room, runner

    def _listen(self, bound: socket.socket) -> None:
        """It does not wait: the caller may be the loop itself, or hold the turn that it wants."""
        self._on_loop(web.SockSite(self._runner, bound).start())

    def _on_loop(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)


def _bound(own: str, port: int) -> socket.socket:
    try:
        return socket.create_server((own, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SquireError(
                f"Port {port} is in use, perhaps by another Squire. "
                "Close that, or start this one with --port and another number."
            ) from None
        cause = os.strerror(error.errno or 0)
        raise SquireError(f"Cannot listen on {own}, port {port}: {cause}.") from None
