"""What the conversation makes of one line."""

from dataclasses import dataclass
from typing import Literal

from models.intents import Intent, Verdict

Ground = Literal[
    "echo", "mends", "echo_change", "after_armor", "harm_talk", "reading", "tier", "plan",
    "too_late", "afterword", "how_many", "gms_dice", "hunch_total", "hunch_no_total",
    "hunch_fix", "hunch_wound", "hunch_no_wound", "agreed", "waived",
]  # fmt: skip
"""Why a line was taken otherwise than it reads by itself."""


@dataclass(frozen=True)
class Reason:
    """Something that earlier lines told, for `why`."""

    kind: str
    subject: str = ""
    words: str = ""
    ago: int = 0  # in words


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    intents: tuple[Intent, ...] = ()
    reasons: tuple[Reason, ...] = ()
    addressed: str = ""
    likely: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    stale: frozenset[int] = frozenset()  # the open flows that it is not about
