"""`squire export`: the whole campaign, its character sheets, or its prep."""

from argparse import Namespace

from assistant.commands.opening import looking
from assistant.exchange import archive, printing
from models.prep.file.writing import written_prep


def main(options: Namespace) -> None:
    with looking(options) as (session, title):
        if options.html:
            print(printing.page(session.ledger.table, title))
        elif options.prep:
            print(written_prep(session.ledger.campaign), end="")
        else:
            for line in archive.written(session.ledger.file):
                print(line)
