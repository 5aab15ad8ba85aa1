"""`squire recap`: an account of an evening."""

from argparse import Namespace

from assistant.commands.opening import looking
from assistant.exchange.recap import recap


def main(options: Namespace) -> None:
    with looking(options) as (sitting, title):
        print(*recap(sitting, title, every_evening=options.all), sep="\n")
