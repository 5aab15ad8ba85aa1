"""A bug inside one line must not end the evening."""

import traceback
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from assistant.glance import Glance
from assistant.reply import Reply, Said
from assistant.session.session import Session
from assistant.storage import home
from models.input import Input
from models.intents import Intent

_LARGEST_LOG = 1_000_000


def say_safely(session: Session, line: Input) -> Reply:
    """For the command loops. `Table.say` itself raises, so that tests and callers see bugs."""
    head = session.ledger.file.head
    try:
        return session.say(line)
    except Exception:
        logged = _log(session.game, line.words)
    _rewind(session, head)
    outcome = (
        "nothing was changed" if session.ledger.file.head == head else "it was saved all the same"
    )
    sorry = Said(f"Squire hit a bug on that line, and {outcome}. {logged}", "no")
    with suppress(Exception):
        waiting = session.say("")  # an empty line only looks, and carries the open question
        return replace(waiting, status="refused", lines=[sorry])
    return Reply("refused", [sorry])


def glance_safely(session: Session) -> Glance | None:
    """The table goes on without a toolbar that cannot be drawn."""
    try:
        return session.glance()
    except Exception:
        _log(session.game, "the toolbar")
        return None


def _rewind(session: Session, head: int) -> None:
    """The error may have come after the line was saved, while its reply was being worded."""
    if moved := session.ledger.file.head - head:
        with suppress(Exception):
            session.ledger.step(Intent(name="undo" if moved > 0 else "redo", count=abs(moved)))


def _log(game: str, line: str) -> str:
    log = home.folder() / "errors.log"
    report = f"{datetime.now():%Y-%m-%d %H:%M:%S} {game} {line[:500]!r}\n{traceback.format_exc()}\n"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _LARGEST_LOG:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(report)
    except OSError as error:
        return f"The details could not be written to {log}: {error.strerror}."
    return f"The details are in {log}."
