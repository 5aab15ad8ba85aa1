"""The deed that sets a move off."""

import re

from models.house_rules.written.layout import before_roll

MOST_WORDS = 16

_OPENING = re.compile(
    r"when(?:ever)? (?:you(?: first)?|a (?:player|character|pc)|someone|anyone) "
    r"(?P<deed>[^,.;:!?(\n—]+)",
    re.IGNORECASE,
)
_OUTCOME = re.compile(r" (?:and |then )?(?:you |take [+-]|hold \d|on a \d)", re.IGNORECASE)
_CIRCUMSTANCE = re.compile(
    r" (?:and|or|with|in|into|on|at|to|for|from|while|as|by|using|that|of|under|during|without) "
)
_SMALL = {
    "a",
    "an",
    "the",
    "your",
    "their",
    "some",
    "up",
    "out",
    "down",
    "off",
    "to",
    "are",
    "have",
}


def deed_in(body: str) -> str:
    """In "When you ring the bell, roll+WIS", it is "ring the bell"."""
    found = _OPENING.match(before_roll(body))
    deed = _OUTCOME.split(found["deed"])[0] if found else ""
    return re.sub(r"(?: (?:and|then))+$", "", deed.strip())


def triggers_of(deed: str) -> tuple[str, ...]:
    """The deed, and each beginning of it that has a verb and its object, the longest first."""
    ends = [len(deed), *reversed([found.start() for found in _CIRCUMSTANCE.finditer(deed)])]
    starts = [deed[:end].lower().split() for end in ends]
    fit = [words for words in starts if words == starts[0] or len({*words} - _SMALL) > 1]
    return tuple(" ".join(words) for words in fit if 0 < len(words) <= MOST_WORDS)[:4]
