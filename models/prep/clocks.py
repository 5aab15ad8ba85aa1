"""What can be said of a clock."""

import re

from models.campaign.desk import Clock
from models.prep.facts import Fact, one_of, whole_number
from models.regexes import lazy

MOST_SEGMENTS = 24

_segments = whole_number("segments", 1, MOST_SEGMENTS)
_filled = whole_number("filled", 0, MOST_SEGMENTS)
_seen = one_of("visibility", lambda: ("public", "secret"))
_SEEN = {"public": True, "visible": True, "secret": False, "hidden": False, "private": False}
_SIZE = lazy(
    r"(?:(?:with|of|has)\s+)?(?:(?P<filled>\d+)\s*(?:/|of)\s*)?"
    r"(?:(?P<count>\S+?)[\s-]*(?:segments?|ticks|steps?|parts?|slices|boxes)|(?P<digits>-?\d+))",
    re.IGNORECASE,
)
_FILLED = lazy(r"(\w+)\s+(?:already\s+)?(?:filled|ticked|marked)", re.IGNORECASE)
_WHEN_FULL = lazy(
    r"(?:when|once)\s+(?:it\s+is\s+|it's\s+|it\s+)?(?:full|fills)\s+(.+)", re.IGNORECASE
)

CLOCK = (
    Fact("about", ("description", "about", "text", "when full")),
    Fact("segments", ("segments", "size"), read=_segments),
    Fact("filled", ("filled", "ticks", "progress"), read=_filled),
    Fact(
        "public",
        ("visibility",),
        read=lambda words: _seen(words) == "public",
        write=lambda _: "public",
    ),
)


def sort_clock(clock: Clock, words: str) -> Clock | None:
    if words.lower() in _SEEN:
        return clock.but(public=_SEEN[words.lower()])
    if size := _SIZE.fullmatch(words):
        filled = _filled(size["filled"]) if size["filled"] else clock.filled
        return clock.but(segments=_segments(size["count"] or size["digits"]), filled=filled)
    if ticks := _FILLED.fullmatch(words):
        return clock.but(filled=_filled(ticks[1]))
    if outcome := _WHEN_FULL.fullmatch(words):
        return clock.but(about=outcome[1])
    return None


def name_and_size(words: str) -> tuple[str, str]:
    """A size may follow the name with no comma: "Alarm with 4 segments", "Alarm 6"."""
    gaps = (gap.start() for gap in re.finditer(r"^|\s", words))
    at = next((at for at in gaps if _SIZE.fullmatch(words[at:].strip())), len(words))
    return words[:at], words[at:].strip()
