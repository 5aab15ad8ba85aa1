"""`squire tutorial`: the tutorial, with no campaign of one's own behind it."""

import sys
from argparse import Namespace

from assistant.commands import run
from assistant.sitting import Sitting
from assistant.terminal.repl import repl


def main(options: Namespace) -> None:
    with Sitting() as sitting:
        opening = sitting.say("tutorial")
        if sys.stdin.isatty():
            repl(sitting, opening)
        else:
            print(opening.text)
            run.play(sitting, None)
