"""Bytes to text, for every file and script that Squire reads."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from charset_normalizer import from_bytes

from assistant.errors import Warn

# In order of preference. Latin-1 takes the five bytes that Windows-1252 leaves undefined.
NARROW = ("utf_8", "cp1252", "latin_1")
WIDE = ("utf_16", "utf_16_le", "utf_16_be", "utf_32")
_TITLES = {"cp1252": "Windows-1252", "latin_1": "Latin-1", "utf_32": "UTF-32"}


class Decoded(NamedTuple):
    text: str
    encoding: str

    def report(self, source: object, warn: Warn) -> None:
        if self.encoding != "utf_8":
            read_as = _TITLES.get(self.encoding, "UTF-16")
            warn(
                f"{source} is not UTF-8, and was read as {read_as}. "
                "If a name looks wrong, save it as UTF-8."
            )


def decode(raw: bytes, encodings: Sequence[str] = (*NARROW, *WIDE)) -> Decoded:
    matches = from_bytes(
        raw, cp_isolation=list(encodings), threshold=math.inf, preemptive_behaviour=False
    )
    # The library's own ranking takes a short line with a few accents for Chinese.
    readings = (Decoded(str(match), match.encoding) for match in matches)
    return min(readings, key=lambda one: (-_ascii_in(one.text), encodings.index(one.encoding)))


def _ascii_in(text: str) -> int:
    """Wide letters that are read as narrow ones come out full of zeros."""
    return -1 if text.count("\0") * 10 > len(text) else len(text.encode("ascii", "ignore"))
