"""One way to take a typed line."""

from typing import NamedTuple

LONGEST = 48  # words; a longer line is read by the phrases alone, as it was typed
EVEN = 0.5  # a chance
FOR_EACH_LEFT_OUT = 0.25  # what a reading keeps of its chance


class Option(NamedTuple):
    """No `lines` means that the line asks for nothing."""

    chance: float
    lines: tuple[str, ...] = ()
    meanings: tuple[str, ...] = ()
    subject: str = ""  # whom a "he" after it would mean
    left_out: tuple[str, ...] = ()  # words that could change what it means
    is_whole: bool = True  # every name has a part in it, and it has no doubtful half
    is_idle: bool = False  # it asks for nothing, or only for an answer
    agent: str = ""  # who does it to the subject
