"""Trouble outside the game: files, flags and devices."""

import sys
from collections.abc import Callable

Warn = Callable[[str], None]


class SquireError(Exception):
    """Its message names the cause and the cure, and is shown without a traceback."""


def warn(message: str) -> None:
    print(f"squire: {message}", file=sys.stderr)
