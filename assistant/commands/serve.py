"""`squire serve`: the table in browsers, with no terminal."""

import json
import threading
from argparse import Namespace
from contextlib import closing

from assistant.commands.opening import playing
from assistant.storage import home
from assistant.web.seats import Seats
from assistant.web.server import LOOPBACK, Server


def main(options: Namespace) -> None:
    path = options.campaign or home.last_campaign(options.game)
    with playing(path, options) as host, closing(Server(host, seats := Seats(path))) as server:
        home.remember(host.game, path)
        host.session.warm_up()
        url = f"http://{LOOPBACK}:{server.listen(LOOPBACK, options.port)}"
        keys = {"url": url, "gm_token": seats.gm_token, "join_code": seats.join_code}
        print(json.dumps(keys) if options.json else f"{url}/#gm={seats.gm_token}", flush=True)
        threading.Event().wait()
