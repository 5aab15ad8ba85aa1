"""A line as it reaches the table: the words, who said them, when, and whether they were meant."""

import re
from typing import Self

from models.value import Value
from models.words import without_controls

_HEARD = re.compile(r"\s*heard(?:\s+from\b([^:]{0,80}))?\s*:", re.IGNORECASE)
_FROM = re.compile(r"\s*from\s([^:]{1,80}):", re.IGNORECASE)


class Input(Value):
    words: str
    speaker: str = ""  # as it was given: "GM", a player or a character
    at: float | None = None  # seconds on a steady clock. A script has none, and goes by its words.
    meant: bool = True  # typed, or said to Squire; otherwise it was only overheard
    asked: str = ""  # the key of the one question or offer that it is for
    remote: bool = False  # from a browser

    @classmethod
    def of(cls, line: str, at: float | None = None) -> Self:
        """A line of the table language, which may start `heard:`, `heard from X:` or `from X:`."""
        if heard := _HEARD.match(line):
            return cls(line[heard.end() :], (heard[1] or "").strip(), at, meant=False)
        if sent := _FROM.match(line):
            return cls(line[sent.end() :], sent[1].strip() or "?", at)
        return cls(line, at=at)

    @property
    def said(self) -> str:
        """The words on one line, fit to be stored."""
        return " ".join(without_controls(self.words).split())
