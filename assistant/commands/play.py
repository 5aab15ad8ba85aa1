"""`squire`: the interactive table."""

import sys
from argparse import Namespace
from contextlib import closing, nullcontext

from assistant.commands import run
from assistant.commands.opening import playing
from assistant.reply import Reply, Said
from assistant.session.session import Session
from assistant.sharing import Sharing
from assistant.storage import home
from assistant.terminal.repl import repl


def main(options: Namespace) -> None:
    path = options.campaign or home.last_campaign(options.game)
    at_a_terminal = sys.stdin.isatty()
    with (
        playing(path, options, may_ask=at_a_terminal) as host,
        closing(Sharing(host, path, options.port)) as sharing,
    ):
        home.remember(host.game, path)
        way_in = sharing.open(lan=options.lan) if options.web or options.lan else Reply("done")
        voice = None
        if options.voice or options.push_to_talk:
            from assistant.commands.voice import listening

            voice = listening(host, options)
        if at_a_terminal:
            greeting = host.perform(Session.greet)
            lines = [Said(f"Campaign: {path}", "hint"), *greeting.lines]
            with closing(voice) if voice else nullcontext():
                repl(host, [Reply("done", lines), way_in], voice)
        else:
            if way_in.lines:
                print(way_in.text, flush=True)
            run.play(host, None)
        home.remember(host.game, path)  # again, in case a first evening chose another game
