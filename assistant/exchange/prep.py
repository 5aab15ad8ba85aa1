"""Prep files on disk."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from assistant.errors import SquireError, Warn
from assistant.exchange import archive, stat_blocks
from assistant.exchange.text import plain
from assistant.narration.wording import sentence
from assistant.packs.written_moves import add_written
from assistant.storage.documents import MEGABYTE, read_text
from flows.common.own_moves import own_moves, plays_moves
from flows.desk.prep_files import put_on_desk
from flows.engine.play import Play
from models.events import noted
from models.house_rules.written.reading import WrittenMove, read_move
from models.prep.file.moves import Lifted, lift_moves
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
    moves, rest = lift_moves(text)
    if not moves and path.suffix.lower() not in _SUFFIXES and stat_blocks.holds_only_monsters(text):
        return stat_blocks.read(text, path)
    with _explained(path):
        drafts = read_prep(rest, plain(path.stem))
    if not (drafts.papers or drafts.notes or moves):
        raise SquireError(f'{path} holds no prep. Start with a heading, such as "# Front: A Name".')

    def change(play: Play) -> None:
        with _explained(path):
            if moves and not plays_moves(play):
                put_on_desk(play, read_prep(text, plain(path.stem)), plain(path.name))
                play.tell(noted("prep_moves_noted", lines=[move.line for move in moves[:6]]))
                return
            new = list(_new_moves(play, moves))
            if drafts.papers or drafts.notes or not new:
                put_on_desk(play, drafts, plain(path.name))
            if new:
                add_written(play, new)

    return change


def _new_moves(play: Play, moves: Iterable[Lifted]) -> Iterator[WrittenMove]:
    standing = {(move.id.removeprefix("house_"), move.written) for move in own_moves(play)}
    lines: dict[str, int] = {}
    for lifted in moves:
        try:
            written = read_move(lifted.text, play.book, lifted.name)
            if (first := lines.setdefault(written.move.id, lifted.line)) != lifted.line:
                raise Refusal("move_twice", name=written.move.name, first=first)
        except Refusal as refusal:
            problem = sentence(refusal.reason, **refusal.values)
            raise Refusal("prep_move_unfit", line=lifted.line, problem=problem) from None
        if (written.move.id.removeprefix("house_"), written.move.written) not in standing:
            yield written


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        problem = sentence(refusal.reason, **refusal.values)
        raise SquireError(f"{path}, {problem} Nothing was imported from it.") from None
