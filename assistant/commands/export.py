"""`squire export`: the whole campaign, or its character sheets."""

from argparse import Namespace

from assistant.commands.opening import looking
from assistant.exchange import archive, printing


def main(options: Namespace) -> None:
    with looking(options) as (sitting, title):
        if options.html:
            print(printing.page(sitting.ledger.play(), title))
        else:
            for line in archive.written(sitting.ledger.file):
                print(line)
