"""Prep files on disk."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from assistant.errors import SquireError, Warn
from assistant.exchange import archive, stat_blocks
from assistant.exchange.text import plain
from assistant.narration.wording import sentence
from assistant.storage.documents import MEGABYTE, read_text
from flows.desk.prep_files import put_on_desk
from flows.engine.play import Play
from models.prep.file.reading import read_prep
from models.refusal import Refusal

MOST_BYTES = 2 * MEGABYTE

_SUFFIXES = (".md", ".markdown")
_DATA = re.compile(r"\s*(?:```\w*\s*)?(?:\{\s*\"|\[\s*\{)|(?:.*\n)*?[- ]*(?:system|data): *\n +\w")


def is_prep(path: Path) -> bool:
    """Plain text may be prep, or an actor or an export that was saved under the wrong ending."""
    suffix = path.suffix.lower()
    if suffix != ".txt":
        return suffix in _SUFFIXES
    return not _DATA.match(read_text(path, lambda _: None, archive.most_bytes(path)))


def read(path: Path, warn: Warn) -> Callable[[Play], None]:
    """Reads the whole file, and returns what puts it on a desk."""
    text = read_text(path, warn, MOST_BYTES)
    if path.suffix.lower() not in _SUFFIXES and stat_blocks.holds_only_monsters(text):
        return stat_blocks.read(text, path)
    with _explained(path):
        drafts = read_prep(text, plain(path.stem))
    if not (drafts.papers or drafts.notes):
        raise SquireError(f'{path} holds no prep. Start with a heading, such as "# Front: A Name".')

    def change(play: Play) -> None:
        with _explained(path):
            put_on_desk(play, drafts, plain(path.name))

    return change


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        problem = sentence(refusal.reason, **refusal.values)
        raise SquireError(f"{path}, {problem} Nothing was imported from it.") from None
