"""`squire tutorial`: the tutorial, with no campaign of one's own behind it."""

import sys
from argparse import Namespace
from contextlib import closing

from assistant.commands import run
from assistant.host import Host
from assistant.session.session import Session
from assistant.terminal.repl import repl


def main(options: Namespace) -> None:
    with closing(Host(Session())) as host:
        opening = host.say("tutorial")
        if sys.stdin.isatty():
            repl(host, [opening])
        else:
            print(opening.text)
            run.play(host, None)
