"""Starting the server, sharing it, and the terminal beside it."""

import re
import socket
import subprocess
import sys
from contextlib import closing

import pytest

from assistant.errors import SquireError
from assistant.web.address import likeliest
from tests.helpers import GM, environment, run_squire
from tests.terminal import Terminal
from tests.web.serving import NETWORK, Client


def test_it_listens_on_loopback_until_the_gm_shares_it(serve):
    served = serve()
    phone = Client(f"http://{NETWORK}:{served.port}", code=served.code)
    with pytest.raises(OSError, match="refused"):
        phone.join("Ben")
    told = served.say("share", "share")["text"]
    assert all(words in told for words in (phone.url, served.code, "not encrypted"))
    assert phone.join("Ben")


def test_the_terminal_shares_follows_the_phones_and_frees_a_seat(tmp_path):
    with closing(Terminal(tmp_path, "--port", 0, rows=70, SQUIRE_ADDRESS=NETWORK)) as terminal:
        terminal.ready()
        terminal.enter("add Lux the fighter", "set Lux hp to 9", "share")
        assert "\N{FULL BLOCK}" in terminal.text
        url, code = re.search(r"open (\S+) and enter (\w+)", terminal.text).groups()
        phone = Client(url, code=code)
        token = phone.join("Lux")
        terminal.press("note half a li", "note half a li")
        phone.say("I take 2 damage", token=token)
        terminal.wait(lambda: "Lux: I take 2 damage" in terminal.text and " 7/" in terminal.toolbar)
        terminal.press("ne", "note half a line")
        terminal.press("\r", "")
        terminal.enter("tutorial")
        phone.say("I take 1 damage", token=token)
        assert phone.request("/api/view", token=token)[1]["sheets"]["Lux"]["hp"] == 6
        terminal.enter("quit", "screen", "free Lux's seat")
        assert "/#gm=" in terminal.text
        assert phone.request("/api/view", token=token)[0] == 401
        assert terminal.leave("\x04") == 0


def test_web_gives_the_link_to_the_gms_screen(tmp_path):
    with closing(Terminal(tmp_path, "--web", "--port", 0, SQUIRE_ADDRESS=NETWORK)) as terminal:
        terminal.ready()
        url, token = re.search(r"(http://127.0.0.1:\d+)/#gm=(\S+)", terminal.text).groups()
        Client(url, token).say("add Lux the fighter")
        terminal.wait(lambda: "Lux" in terminal.toolbar)


def test_a_seat_outlasts_a_restart_and_a_new_name_and_can_be_freed_with_no_server(serve):
    served = serve()
    served.say("add Lux the fighter")
    token = served.join("Lux")
    served.say("rename Lux to Luxa")
    served.stop()
    served.start()
    assert served.say("defy danger with dex", token=token)["question"]["owner"] == "Luxa"
    assert served.request("/api/seats", {"code": served.code})[1] == {"seats": {"Luxa": True}}
    served.stop()
    campaign = served.folder / "ours.squire"
    told = run_squire("--campaign", campaign, home=served.folder, stdin="free Luxa's seat")
    assert "can be taken again" in told.stdout
    served.start()
    assert served.request("/api/view", token=token)[0] == 401


@pytest.mark.parametrize("command", ["serve", "--web"])
def test_a_port_in_use_gets_a_clear_line(tmp_path, command):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        ran = run_squire(command, "--port", port, home=tmp_path)
    assert ran.returncode == 2
    assert re.fullmatch(f"squire: Port {port} is in use.*--port.*\n", ran.stderr)


def test_nothing_of_the_web_is_imported_unless_it_is_asked_for(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "assistant"]
    lines = "add Lux the fighter\nfrom Lux: show\n"
    ran = subprocess.run(
        command, input=lines, capture_output=True, text=True, env=environment(tmp_path), check=True
    )
    assert "assistant.host" in ran.stderr
    assert not re.search(r"assistant\.web|aiohttp|jinja2|segno", ran.stderr)


def test_a_scripts_table_cannot_be_shared():
    GM().refused("share", "squire serve")


def test_the_address_is_that_of_the_rooms_network():
    others = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("tun0", "10.8.0.2")]
    assert likeliest([*others, ("wlan0", "172.20.10.3")]) == "172.20.10.3"
    assert likeliest([("eth0", "10.0.0.4"), ("wlan0", "192.168.1.9")]) == "192.168.1.9"
    with pytest.raises(SquireError, match="hotspot"):
        likeliest(others[:1])
