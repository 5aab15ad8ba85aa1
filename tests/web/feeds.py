"""A screen's connection without a browser."""

import asyncio
from contextlib import asynccontextmanager

from aiohttp import ClientSession, TCPConnector


@asynccontextmanager
async def connected(served):
    async with ClientSession(served.url, connector=TCPConnector(limit=0)) as http:
        yield http


def feed(http, token, **options):
    return http.ws_connect("/api/live", protocols=["squire", token], **options)


async def say(http, token, line, **more):
    """The reply. Like a page, it waits if it is told that it asks too often."""
    headers = {"Authorization": f"Bearer {token}"}
    while True:
        async with http.post("/api/say", json={"line": line} | more, headers=headers) as response:
            if response.status != 429:
                response.raise_for_status()
                return await response.json()
        await asyncio.sleep(0.1)


async def until(socket, words):
    """Every message up to the first that holds the words."""
    messages = [await socket.receive_str(timeout=60)]
    while words not in messages[-1]:
        messages.append(await socket.receive_str(timeout=60))
    return messages
