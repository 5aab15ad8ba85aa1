"""A real `squire serve` on loopback, with the GM's screen and the players' phones connected.

The party is seven whole characters whatever the number of clients, so that only that differs.
Every client has a seat of its own, and so a page of its own to be drawn.
"""

import asyncio
import re
from contextlib import AsyncExitStack, closing
from itertools import cycle
from statistics import median, quantiles
from time import perf_counter

from tests.benchmarks import Figure
from tests.web.feeds import connected, feed, say
from tests.web.serving import Served

PARTY = 7
TAPS = 200
LINES = 10_000
ROUND = ("defy danger with dex", "4 and 4", "I take 1 damage", "undo")


def measure(folder):
    few = _timed(folder / "few", 8)
    yield Figure("tap to all of 8 screens, median", median(few), "ms")
    yield Figure("tap to all of 8 screens, p95", quantiles(few, n=20)[-1], "ms", budget=50)
    many = _timed(folder / "many", 80)
    yield Figure("tap to all of 80 screens, over 8", median(many) / median(few), "x", budget=10)
    served, tokens = _table(folder / "busy", 8)
    with closing(served):
        wrong = asyncio.run(_all_at_once(served, tokens))
        yield Figure(f"of {LINES:,} lines, lost or played twice", wrong, "", budget=0)
        size = asyncio.run(_first_load(served, tokens[1]))
        yield Figure("a phone's first load, uncompressed", size / 1000, "KB", budget=150)


def _table(folder, clients):
    """The GM's token comes first."""
    folder.mkdir()
    served = Served(folder)
    players = [f"Guest {a}{b}" for a in "abcdefgh" for b in "abcdefghij"][: clients - 1]
    tokens = [served.join(player) for player in players]
    for token in tokens[:PARTY]:
        served.say("create a random character", token=token)
    served.say("add 3 goblins")
    return served, [served.gm_token, *tokens]


def _timed(folder, clients):
    served, tokens = _table(folder, clients)
    with closing(served):
        return asyncio.run(_taps(served, tokens))


async def _taps(served, tokens):
    """From sending each to the last screen's hearing of it. Every line sends each one message."""
    times = []
    async with connected(served) as http, AsyncExitStack() as stack:
        screens = [await stack.enter_async_context(feed(http, token)) for token in tokens]
        await asyncio.gather(*(screen.receive_str() for screen in screens))
        turns = cycle((token, line) for token in tokens[1 : 1 + PARTY] for line in ROUND)
        for _, (token, line) in zip(range(TAPS), turns, strict=False):
            began = perf_counter()
            reply = await say(http, token, line)
            assert reply["status"] in ("done", "asked"), f"{line}: {reply['text']}"
            await asyncio.gather(*(screen.receive_str() for screen in screens))
            times.append((perf_counter() - began) * 1000)
    return times


async def _all_at_once(served, tokens):
    """All pay a coin at a time, with their screens open. Every tenth line is sent twice."""
    names = [*served.request("/api/view", token=served.gm_token)[1]["sheets"]][:PARTY]
    served.say("add Mule the fighter", *(f"give {name} {LINES} coins" for name in names))
    lines = ["give Mule 1 coin", *(f"{name} gives Mule 1 coin" for name in names)]

    async def play(http, token, line):
        async with feed(http, token) as screen:
            reading = asyncio.create_task(_read_all(screen))
            for number in range(LINES // len(tokens)):
                for _ in range(1 + (number % 10 == 0)):
                    await say(http, token, line, id=number)
            reading.cancel()

    async with connected(served) as http:
        await asyncio.gather(*(play(http, *each) for each in zip(tokens, lines, strict=True)))
    return abs(served.sheet("Mule")["coins"] - LINES)


async def _read_all(screen):
    async for _ in screen:
        pass


async def _first_load(served, token):
    """The page, all that it refers to, and the first message, which has a full log."""
    async with connected(served) as http, feed(http, token) as phone:
        size, seen, wanted = len((await phone.receive_str()).encode()), set(), {"/"}
        while wanted:
            seen.add(path := wanted.pop())
            async with http.get(path, raise_for_status=True) as response:
                size += len(body := await response.read())
            named = re.findall(
                r'(?:href=|src=|from |import )"(?:/static|\.)/([\w.-]+)"', body.decode()
            )
            wanted |= {f"/static/{name}" for name in named} - seen
    return size
