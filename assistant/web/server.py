"""The server, on a thread of its own so that the terminal and the microphone go on beside it."""

import asyncio
import errno
import threading
from collections.abc import Coroutine
from typing import Any, TypeVar

from aiohttp import web

from assistant.errors import SquireError
from assistant.host import Host
from assistant.web.room import Room
from assistant.web.routes import application
from assistant.web.seats import Seats

LOOPBACK = "127.0.0.1"
_PARTING = 0.2  # seconds for open connections to end by themselves

T = TypeVar("T")


class Server:
    def __init__(self, host: Host, seats: Seats) -> None:
        self._host, self.seats = host, seats
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="web", daemon=True)
        self._thread.start()
        self._room, self._runner = self._on_loop(self._set_up())
        host.subscribe(self._room.publish)

    def listen(self, address: str, port: int) -> int:
        """On one more address. Returns the port, which is a free one if 0 was asked for."""
        try:
            self._on_loop(self._listen(address, port))
        except OSError as error:
            cause = "is in use" if error.errno == errno.EADDRINUSE else "cannot be used"
            raise SquireError(f"Port {port} {cause}. Name another with --port.") from None
        return int(self._runner.addresses[-1][1])

    def close(self) -> None:
        self._host.unsubscribe(self._room.publish)
        self._on_loop(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _set_up(self) -> tuple[Room, web.AppRunner]:
        room = Room(self._host, self.seats)
        runner = web.AppRunner(application(room), access_log=None, shutdown_timeout=_PARTING)
        await runner.setup()
        return room, runner

    async def _listen(self, address: str, port: int) -> None:
        await web.TCPSite(self._runner, address, port).start()

    def _on_loop(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()
