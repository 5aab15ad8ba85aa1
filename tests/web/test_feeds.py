"""What goes down a player's connection, and what comes of one that stops reading."""

import asyncio
import json
import random
import re
import socket

import pytest
from aiohttp import WSMsgType, WSServerHandshakeError

from assistant.web import limits
from assistant.web.live import SEAT_GONE
from tests.helpers import GAMES
from tests.properties.test_secrets import GM_LINES, PLAYER_LINES, PREPARED
from tests.web.feeds import connected, feed, say, until

# As in the test without a server, but a price or a rule on a page may hold plainer words.
SECRET = re.compile(r"xyzzy|(?<![\w-])7[34]\d\b|GM only|\bd(12|20)\+43", re.IGNORECASE)
PREP = """
    new front: Xyzzy Rising | danger: the Xyzzy Cult, an ambitious organization
    new dungeon: Barrow | room 1: Gate, secret: xyzzy | room 2: Xyzzy Vault, xyzzy trap (d6 damage)
    new clock: Xyzzy Ritual, 20 segments | from Cat: note xyzzy is mine
"""
MORE_GM_LINES = """
    go to the Gate | leave | show Barrow | show Xyzzy Vault | tick Xyzzy Ritual | clocks | places
    briefing | recap | search xyzzy | from Cat: note more xyzzy | from Cat: undo | from Cat: notes
    from Cat: remove the last note | undo Cat's last line | thread xyzzy again
    what if the Lurker heals 1
"""
MORE_PLAYER_LINES = """
    where are we | recap | clocks | places | show Barrow | show the vault | help Xyzy | search xyzy
    remove note 1 | change note 1 to mine | note mine | go to the vault | tell me about the ritual
    what about Xyzy Rising? | threads | briefing
"""


def lines(*texts):
    return [line for text in texts for line in re.split(r"\s*[|\n]\s*", text.strip())]


@pytest.mark.parametrize("game", GAMES)
def test_nothing_that_a_players_connection_receives_holds_a_secret(serve, game):
    served = serve(game)
    engine = "survival" if game == "survival" else "dungeon_world"
    served.say(*PREPARED["all"], *PREPARED[engine])
    pc = next(iter(served.request("/api/view", token=served.gm_token)[1]["sheets"]))
    token, _ = served.join(pc), served.join("Cat")
    served.say(*lines(PREP))
    served.say(*[f"note padding {number}" for number in range(8)])  # out of the reach of `undo`
    received, gms = asyncio.run(play_at_random(served, pc, token))
    received += [json.dumps(served.request("/api/seats", {"code": served.code}))]
    assert SECRET.search("".join(gms))
    everything = "\n".join(received)
    assert not [everything[m.start() - 80 : m.end() + 80] for m in SECRET.finditer(everything)]
    assert not (served.folder / "squire" / "errors.log").exists()


async def play_at_random(served, pc, token):
    chance, received = random.Random(served.game), []
    pools = {
        served.gm_token: lines(GM_LINES, MORE_GM_LINES),
        token: lines(PLAYER_LINES, MORE_PLAYER_LINES),
    }
    async with connected(served) as http, feed(http, token) as phone:
        listening = asyncio.create_task(until(phone, "the last word"))
        for _ in range(200):
            speaker = chance.choice([*pools])
            reply = await say(http, speaker, chance.choice(pools[speaker]).format(pc=pc))
            if speaker == token:
                received += [
                    json.dumps(reply),
                    json.dumps(served.request("/api/view", token=token)),
                ]
        await say(http, served.gm_token, "cancel all")
        await say(http, served.gm_token, "note the last word")
        received += await listening
        await asyncio.sleep(0.1)  # a quick machine has spent the player's allowance of requests
        async with feed(http, token) as woken, feed(http, served.gm_token) as gms:
            return [*received, await woken.receive_str()], [await gms.receive_str()]


def test_a_stalled_phone_holds_up_nobody(serve):
    served = serve()
    served.say("add Lux the fighter", "add Avon the wizard")
    lux, avon = served.join("Lux"), served.join("Avon")

    async def play():
        async with connected(served) as http, feed(http, avon) as phone:
            listening = asyncio.create_task(until(phone, "the last word"))
            for number in range(150):  # megabytes, since each note sends them all again
                await say(http, served.gm_token, f"note {number} {'and so on ' * 150}")
            await say(http, served.gm_token, "note the last word")
            return await listening

    with stalled(served, lux), socket.create_connection(("127.0.0.1", served.port)) as halting:
        halting.sendall(b"POST /api/say HTTP/1.1\r\nHost: ")
        assert asyncio.run(play())


def stalled(served, token):
    """It asks for a feed, and never reads it."""
    phone = socket.socket()
    phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    phone.connect(("127.0.0.1", served.port))
    headers = {
        "Host": f"127.0.0.1:{served.port}",
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "A" * 22 + "==",
        "Sec-WebSocket-Protocol": f"squire, {token}",
    }
    rows = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    phone.sendall(f"GET /api/live HTTP/1.1\r\n{rows}\r\n".encode())
    assert phone.recv(12) == b"HTTP/1.1 101"
    return phone


def test_names_and_notes_stay_text_under_a_strict_policy(serve):
    served = serve()
    token = served.join("<b>Zoe</b>")
    served.say("note <script>alert(1)</script>", "add Lux the fighter", "rename Lux to <i>Lux</i>")

    async def look():
        async with connected(served) as http, http.get("/") as page:
            async with feed(http, token) as phone, feed(http, served.gm_token) as gms:
                shown = await phone.receive_str() + await gms.receive_str()
            return shown, page.headers["Content-Security-Policy"]

    shown, policy = asyncio.run(look())
    assert "&lt;script&gt;" in shown
    assert not re.search("<script|<b>Zoe|<i>Lux", shown)
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_a_seat_has_only_so_many_screens_and_loses_them_when_it_is_freed(serve):
    served = serve()
    token = served.join("Zoe")

    async def crowd():
        async with connected(served) as http:
            phones = [await feed(http, token) for _ in range(limits.MOST_SCREENS)]
            with pytest.raises(WSServerHandshakeError, match="429"):
                await feed(http, token)
            await say(http, served.gm_token, "free Zoe's seat")
            for phone in phones:
                while (await phone.receive(timeout=60)).type == WSMsgType.TEXT:
                    pass
            return {phone.close_code for phone in phones}

    assert asyncio.run(crowd()) == {SEAT_GONE}
