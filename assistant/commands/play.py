"""`squire`: the interactive table."""

import sys
from argparse import Namespace
from contextlib import closing

from assistant.commands import run
from assistant.storage import home
from assistant.table import Table
from assistant.terminal.repl import repl


def main(options: Namespace) -> None:
    path = options.campaign or home.last_campaign(options.game)
    with Table(path, game=options.game, seed=options.seed) as table:
        home.remember(table.game, path)
        voice = None
        if options.voice or options.push_to_talk:
            from assistant.commands.voice import listening

            voice = listening(table, options)
        if voice:
            with closing(voice):
                repl(table, path, voice)
        elif sys.stdin.isatty():
            repl(table, path)
        else:
            run.play(table, None)
