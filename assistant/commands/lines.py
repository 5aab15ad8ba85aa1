"""Reading lines of text as people save them."""

import codecs
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from assistant.errors import SquireError

_MOST_READ = 65536  # far past the longest line that the table takes


def read_lines(path: Path | None) -> Iterator[str]:
    """From a file or standard input: UTF-8, UTF-16 with a BOM, or Windows' own encoding."""
    if path is None or str(path) == "-":
        assert isinstance(sys.stdin.buffer, io.BufferedReader)
        yield from _lines(sys.stdin.buffer)
        return
    try:
        file = path.open("rb")
    except OSError as error:
        raise SquireError(f"Cannot read {path}: {error.strerror}.") from None
    with file:
        yield from _lines(file)


def _lines(source: io.BufferedReader) -> Iterator[str]:
    wide = source.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    # Latin-1 keeps the bytes as they are, so that each line can be decoded on its own merits.
    text = io.TextIOWrapper(source, "utf-16" if wide else "latin-1", errors="replace")
    while line := text.readline(_MOST_READ):
        rest = line
        while len(rest) == _MOST_READ and not rest.endswith("\n"):
            rest = text.readline(_MOST_READ)
        yield (line if wide else _decoded(line.encode("latin-1"))).rstrip("\n")


def _decoded(raw: bytes) -> str:
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")
