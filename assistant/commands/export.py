"""`squire export`: the whole campaign, or its character sheets."""

from argparse import Namespace

from assistant.commands.opening import looking
from assistant.exchange import archive, printing


def main(options: Namespace) -> None:
    with looking(options) as (session, title):
        if options.html:
            print(printing.page(session.ledger.table, title))
        else:
            for line in archive.written(session.ledger.file):
                print(line)
