"""Trouble outside the game: files, flags and devices."""


class SquireError(Exception):
    """Its message names the cause and the cure, and is shown without a traceback."""
