"""Where Squire's own bugs are written down."""

import traceback
from datetime import datetime

from assistant.storage import home

_LARGEST_LOG = 1_000_000


def log_error(game: str, line: str) -> str:
    """Logs the exception being handled, and returns a sentence that says where."""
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
