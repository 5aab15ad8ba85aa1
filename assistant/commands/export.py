"""`squire export`: the whole campaign, its character sheets, its prep, or its own content."""

from argparse import Namespace

from assistant.commands.opening import looking
from assistant.errors import warn
from assistant.exchange import archive, printing
from assistant.exchange.own_pack import written_pack
from models.prep.file.writing import written_prep


def main(options: Namespace) -> None:
    with looking(options) as (session, title):
        if options.html:
            print(printing.page(session.ledger.table, title))
        elif options.prep:
            moves = session.ledger.game.book.moves.values()
            print(written_prep(session.ledger.campaign, moves), end="")
        elif options.pack:
            print(written_pack(session.ledger.play(), title, warn), end="")
        else:
            for line in archive.written(session.ledger.file):
                print(line)
