"""Reading lines of text as people save them."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

from assistant.errors import SquireError, warn
from assistant.storage.decoding import NARROW, WIDE, Decoded, decode

_MOST_READ = 65536  # far past the longest line that the table takes


def read_lines(path: Path | None) -> Iterator[str]:
    """From a file or standard input, each as soon as it has come."""
    if path is None or str(path) == "-":
        assert isinstance(sys.stdin.buffer, io.BufferedReader)
        yield from _lines(sys.stdin.buffer, "The input")
        return
    try:
        file = path.open("rb")
    except OSError as error:
        raise SquireError(f"Cannot read {path}: {error.strerror}.") from None
    with file:
        yield from _lines(file, path)


def _lines(source: io.BufferedReader, name: object) -> Iterator[str]:
    """A pipe cannot be read to its end first, so a line of narrow letters is decoded by itself."""
    opening = decode(source.peek(4)[:4])
    wide, reported = opening.encoding in WIDE, False
    text = io.TextIOWrapper(source, opening.encoding if wide else "latin-1", errors="replace")
    while line := text.readline(_MOST_READ):
        rest = line
        while len(rest) == _MOST_READ and not rest.endswith("\n"):
            rest = text.readline(_MOST_READ)
        if wide or line.isascii():
            read = Decoded(line, opening.encoding if wide else "utf_8")
        else:
            read = decode(line.encode("latin-1"), NARROW)
        if read.encoding != "utf_8" and not reported:
            read.report(name, warn)
            reported = True
        yield read.text.rstrip("\n")
