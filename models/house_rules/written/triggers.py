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
_EVENT = re.compile(r"when(?:ever)? (?:the |an? )?([^,.;:!?(\n—]+)", re.IGNORECASE)
_SOMEBODY = re.compile(
    r" (?:someone|somebody|(?:an?|another|your)(?: \w+)? "
    r"(?:ally|friend|companion|comrade|character|person|npc|enemy|foe|creature|monster))\b"
)
_UNCAPITALISED = {
    "a",
    "an",
    "the",
    "and",
    "or",
    "of",
    "to",
    "in",
    "into",
    "on",
    "at",
    "for",
    "from",
    "with",
}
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


def name_from(body: str, longest: int) -> str:
    """Its trigger, or failing that whatever follows "When"."""
    event = _EVENT.match(before_roll(body))
    said = triggers_of(deed_in(body) or (event[1] if event else ""))
    words = next((trigger for trigger in said if len(trigger) <= longest), "").split()
    return " ".join(
        word if place and word in _UNCAPITALISED else word.capitalize()
        for place, word in enumerate(words)
    )


def triggers_of(deed: str) -> tuple[str, ...]:
    """The deed, and each beginning of it that has a verb and its object, the longest first.

    A deed done to "an ally" or "a foe" is also cut before them, since the table will say a name.
    """
    ends = [len(deed), *reversed([found.start() for found in _CIRCUMSTANCE.finditer(deed)])]
    starts = [deed[:end].lower().split() for end in ends]
    fit = [words for words in starts if words == starts[0] or len({*words} - _SMALL) > 1]
    said = [" ".join(words) for words in fit if 0 < len(words) <= MOST_WORDS][:4]
    if said and (somebody := _SOMEBODY.search(said[0])):
        said.append(said[0][: somebody.start()])
    return tuple(dict.fromkeys(said))
