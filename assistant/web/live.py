"""Keeping one screen up to date over its WebSocket."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from aiohttp import WSCloseCode, web

from assistant.error_log import log_error
from assistant.web import pages
from assistant.web.room import Room

SEAT_GONE = 4001  # the page goes back to joining
_PULSE = 5  # seconds. A page that hears nothing for longer shows that it is out of date.


async def attend(room: Room, token: str, seat: str, socket: web.WebSocketResponse) -> None:
    news = asyncio.Event()
    room.screens[news] = seat
    sending = asyncio.create_task(
        _or_close(partial(_send, room, token, seat, socket, news), socket)
    )
    try:
        async for _ in socket:  # a page says nothing here, but reading answers its pings
            pass
    finally:
        sending.cancel()
        del room.screens[news]


async def _send(
    room: Room, token: str, seat: str, socket: web.WebSocketResponse, news: asyncio.Event
) -> None:
    """Nothing queues up behind a stalled phone: when it wakes, it gets the table as it is then."""
    shown: pages.Panels = {}
    last = 0
    while room.seats.holder(token) is not None:
        news.clear()
        panels, (log, last) = room.panels(seat), room.log(seat, last)
        changed = {id: html for id, html in panels.items() if shown.get(id) != html}
        whole = {} if shown else {"run": room.run, "frame": pages.frame(seat)}
        await socket.send_json(whole | {"panels": changed, "log": log})
        shown = panels
        with suppress(TimeoutError):
            async with asyncio.timeout(_PULSE):  # `wait_for` can swallow a cancellation
                await news.wait()
    await socket.close(code=SEAT_GONE)


async def _or_close(send: Callable[[], Awaitable[None]], socket: web.WebSocketResponse) -> None:
    """A page that cannot be drawn is shown as out of date, and tries again."""
    try:
        with suppress(ConnectionError):
            await send()
    except Exception:
        log_error("web", "drawing a screen")
        await socket.close(code=WSCloseCode.INTERNAL_ERROR)
