"""`squire export`: the whole campaign, or its character sheets."""

from argparse import Namespace

from assistant.commands.opening import looking
from assistant.commands.output import write_lines
from assistant.exchange import archive, printing


def main(options: Namespace) -> None:
    with looking(options) as (sitting, title):
        if options.html:
            write_lines([printing.page(sitting.ledger.play(), title)])
        else:
            write_lines(archive.written(sitting.ledger.file))
