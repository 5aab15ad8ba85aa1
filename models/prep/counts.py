"""A count before a noun, as in "3 goblins", "a ruby" and "2d6 coins"."""

import re
from typing import NamedTuple

from models.prep.facts import SPELLED

_WORDS = {word: number for number, word in enumerate(SPELLED)} | {
    "a": 1, "an": 1, "the": 1, "a lone": 1, "a single": 1, "a pair of": 2, "a couple of": 2,
    "a dozen": 12, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50,
    "a hundred": 100,
}  # fmt: skip
_SPELLINGS = "|".join(sorted(_WORDS, key=len, reverse=True))
# Slow to compile and seldom needed, so left for `re` to compile on first use.
_BEFORE = (
    r"(?is)(?:(?:and|plus)\s+)?(?:(?P<dice>\d{0,2}d\d{1,3}(?:\s*[+x*-]\s*\d{1,4})?)\s+"
    rf"|(?P<digits>\d[\d,]{{0,8}})(?:\s*[x\u00d7]?\s+|(?=[gs]p\b))|(?P<word>{_SPELLINGS})\s+)?"
    r"(?P<noun>.*?)(?:\s+\(?[x\u00d7]\s?(?P<after>\d{1,4})\)?)?"
)


class Counted(NamedTuple):
    noun: str
    number: int | None = None
    dice: str = ""  # in place of a count


def counted(words: str) -> Counted:
    found = re.fullmatch(_BEFORE, words.strip().rstrip("."))
    assert found is not None  # every part of it may be empty
    digits = (found["digits"] or found["after"] or "").replace(",", "")
    count = int(digits) if digits else _WORDS.get((found["word"] or "").lower())
    return Counted(found["noun"], count, (found["dice"] or "").replace(" ", "").lower())
