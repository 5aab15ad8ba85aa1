"""What the conversation adds to a line that was only overheard."""

from typing import NamedTuple


class Overheard(NamedTuple):
    said: str
    at: float  # Unix time
    addressed: str = ""  # who stands in for the spotlight, if the talk leaves no doubt
    likely: tuple[str, ...] = ()  # the party, the likeliest to be meant first
    moves: tuple[str, ...] = ()  # those in the air, the likeliest first
    stale: frozenset[int] = frozenset()  # open flows that the line is not about
