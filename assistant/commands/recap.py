"""`squire recap`: an account of an evening."""

from argparse import Namespace

from assistant.commands.opening import looking
from assistant.exchange.recap import recap


def main(options: Namespace) -> None:
    with looking(options) as (session, title):
        print(*recap(session, title, every_evening=options.all), sep="\n")
