"""`squire export`: the whole campaign, or its character sheets."""

from argparse import Namespace

from assistant.commands.opening import looking
from assistant.commands.output import write_lines
from assistant.exchange import archive, printing


def main(options: Namespace) -> None:
    with looking(options) as (table, title):
        if options.html:
            write_lines([printing.page(table.ledger.play(), title)])
        else:
            write_lines(archive.written(table.ledger.file))
