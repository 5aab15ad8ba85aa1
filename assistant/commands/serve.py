"""`squire serve`: the table in browsers, with no terminal."""

import gc
import json
import threading
from argparse import Namespace
from contextlib import closing

from assistant.commands.opening import playing
from assistant.errors import warn
from assistant.narration.wording import sentence
from assistant.sharing import Sharing
from assistant.storage import home
from assistant.terminal.screen import Screen


def main(options: Namespace) -> None:
    path = options.campaign or home.last_campaign(options.game)
    with playing(path, options) as host, closing(Sharing(host, path, options.port)) as sharing:
        home.remember(host.game, path)
        host.session.warm_up()
        gc.freeze()  # or the collector would pause some later tap to look through the rulebook
        if options.json:
            _print_keys(sharing, lan=options.lan)
        else:
            Screen().show(sharing.open(lan=options.lan))
        threading.Event().wait()


def _print_keys(sharing: Sharing, *, lan: bool) -> None:
    server, seats = sharing.server, sharing.server.seats
    keys = {"url": server.url, "gm_token": seats.gm_token, "join_code": seats.join_code}
    if lan:
        keys["shared_url"] = sharing.share().url
    print(json.dumps(keys), flush=True)
    if lan:
        warn(sentence("shared_warning"))
