"""What a long pause changes by itself."""

import time

from assistant.errors import SquireError
from assistant.session.ledger import Ledger
from flows.engine.review import LONGEST_PAUSE
from models.events import Event


def begin_if_due(ledger: Ledger) -> list[Event]:
    """Bring back whoever was away for an evening that has passed.

    It is saved as no line of the journal, so that `undo` still takes back what the GM last said.
    """
    campaign, file = ledger.campaign, ledger.file
    if not any(sheet.attendance == "away" and sheet.alive for sheet in campaign.sheets.values()):
        return []
    from flows.common.attendance import open_evening  # most first prompts need not wait for it

    try:
        last = next(file.looking_back(), None)
        due = last is not None and time.time() - last.at > LONGEST_PAUSE
        return ledger.adjust(open_evening) if due else []
    except SquireError:
        return []  # the GM's next change meets the same trouble with the file, and reports it
