"""A real `squire serve` on loopback."""

import json
import subprocess
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from tests.helpers import SQUIRE, environment

# `share` listens here in place of the machine's own network, so nothing leaves loopback.
NETWORK = "127.0.0.2"
_DIRECT = build_opener(ProxyHandler({}))


class Client:
    def __init__(self, url, gm_token="", code=""):
        self.url, self.gm_token, self.code = url, gm_token, code

    def request(self, path, body=None, token=None, **headers):
        """The status, and the body as JSON if it is that."""
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        try:
            response = _DIRECT.open(Request(self.url + path, data, headers), timeout=30)
        except HTTPError as error:
            response = error
        with response:
            is_json = response.headers.get_content_type() == "application/json"
            return response.status, json.load(response) if is_json else response.read().decode()

    def join(self, player):
        return self.request("/api/join", {"code": self.code, "player": player})[1]["token"]

    def say(self, *lines, token=None):
        """As the GM unless a token is given. Fails if a line is not carried out."""
        for line in lines:
            _, reply = self.request("/api/say", {"line": line}, token or self.gm_token)
            assert reply["status"] in ("done", "asked"), f"{line!r}: {reply}"
        return reply

    def sheet(self, name):
        return self.request("/api/view", token=self.gm_token)[1]["sheets"][name]


class Served(Client):
    def __init__(self, folder, game="classic"):
        self.folder, self.game, self.port = folder, game, 0
        self.start()

    def start(self):
        """Again on the same port, if it has been stopped."""
        options = ["--game", self.game, "--seed", "1", "--port", str(self.port), "--json"]
        command = [*SQUIRE, "serve", "--campaign", str(self.folder / "ours.squire"), *options]
        variables = environment(self.folder, SQUIRE_ADDRESS=NETWORK)
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, env=variables)
        keys = json.loads(self.process.stdout.readline())
        self.url, self.gm_token, self.code = keys["url"], keys["gm_token"], keys["join_code"]
        self.port = int(self.url.rpartition(":")[2])

    def stop(self):
        with self.process:
            self.process.terminate()

    close = stop
