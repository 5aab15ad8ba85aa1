"""What the conversation makes of one line."""

from typing import Literal

from models.intents import Intent, Verdict
from models.value import Value

Ground = Literal[
    "echo", "mends", "echo_change", "after_armor", "harm_talk", "reading", "tier", "plan",
    "too_late", "afterword", "how_many", "gms_dice", "hunch_total", "hunch_no_total",
    "hunch_fix", "hunch_wound", "hunch_no_wound", "agreed", "waived",
]  # fmt: skip
"""Why a line was taken otherwise than it reads by itself."""


class Reason(Value):
    """Something that earlier lines told, for `why`."""

    kind: str
    subject: str = ""
    words: str = ""
    ago: int = 0  # in words


class Ruling(Value):
    verdict: Verdict
    intents: tuple[Intent, ...] = ()
    reasons: tuple[Reason, ...] = ()
    addressed: str = ""
    likely: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    stale: frozenset[int] = frozenset()  # the open flows that it is not about
