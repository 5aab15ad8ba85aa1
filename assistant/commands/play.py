"""`squire`: the interactive table."""

import sys
from argparse import Namespace
from contextlib import closing, nullcontext

from assistant.commands import run
from assistant.commands.opening import playing
from assistant.reply import Reply, Said
from assistant.session.session import Session
from assistant.storage import home
from assistant.terminal.repl import repl


def main(options: Namespace) -> None:
    path = options.campaign or home.last_campaign(options.game)
    with playing(path, options, may_ask=sys.stdin.isatty()) as host:
        home.remember(host.game, path)
        voice = None
        if options.voice or options.push_to_talk:
            from assistant.commands.voice import listening

            voice = listening(host, options)
        if sys.stdin.isatty():
            greeting = host.perform(Session.greet)
            opening = Reply("done", [Said(f"Campaign: {path}", "hint"), *greeting.lines])
            with closing(voice) if voice else nullcontext():
                repl(host, opening, voice)
        else:
            run.play(host, None)
        home.remember(host.game, path)  # again, in case a first evening chose another game
