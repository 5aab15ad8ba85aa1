"""`squire tutorial`: the tutorial, with no campaign of one's own behind it."""

import sys
from argparse import Namespace

from assistant.commands import run
from assistant.session.session import Session
from assistant.terminal.repl import repl


def main(options: Namespace) -> None:
    with Session() as session:
        opening = session.say("tutorial")
        if sys.stdin.isatty():
            repl(session, opening)
        else:
            print(opening.text)
            run.play(session, None)
