"""From a pack's file to its checked content, or to a list of its mistakes."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from assistant.errors import SquireError, Warn
from assistant.packs import phrases
from assistant.packs.wording import worded
from assistant.storage.documents import FENCE, MEGABYTE, line_of, parse_documents, read_text
from assistant.storage.held_file import is_open_here
from flows.games import load_game
from models.games import GAMES
from models.house_rules.format import FORMAT, FORMATS, SECTIONS, Chapter, id_of
from models.house_rules.merging import with_chapter
from models.house_rules.supplements import giving_way
from models.house_rules.validating import validated
from models.rulebook.book import Rulebook
from models.rulebook.faults import Fault, Faulty, Place, walk
from models.rulebook.integrity import faults_in
from models.words import CONTROL, slug

MOST_VALUES = 30_000
LARGEST_NUMBER = 1_000_000
LONGEST_TEXT = 2000
_MOST_REPORTED = 20


class PackFile:
    """Each method raises a `SquireError` that lists the mistakes, with their lines and cures."""

    def __init__(self, path: Path, warn: Warn) -> None:
        if path.exists() and not path.is_file():  # reading a pipe or a device might never end
            raise SquireError(f"{path} is not a file. Name a pack's YAML file.")
        if is_open_here(path):
            raise SquireError(f"{path} is the campaign itself. Name a pack's YAML file.")
        self.path, self._text = path, _unpasted(read_text(path, warn, MEGABYTE))
        document, *others = parse_documents(self._text, path)
        try:
            self.chapter = _chapter(document, alone=not others)
        except Faulty as faulty:
            raise self._report(faulty.faults) from None

    def check(self, book: Rulebook) -> None:
        """`book` is the game as it stands, with any packs that come before this one."""
        try:
            faults = _faults(book, self.chapter)
        except Faulty as faulty:
            faults = faulty.faults
        if faults:
            placed = [fault._replace(place=self._as_written(fault.place)) for fault in faults]
            own = [fault for fault in placed if _is_own(self.chapter, fault.place)]
            raise self._report(own or placed)

    def _as_written(self, place: Place) -> Place:
        """The book keys an entry by its id, and the file by its name."""
        entries = getattr(self.chapter, str(place[0])) if place[0] in SECTIONS else {}
        names = {id_of(name, fields): name for name, fields in entries.items()}
        return tuple(names.get(str(key), key) if n == 1 else key for n, key in enumerate(place))

    def _report(self, faults: list[Fault]) -> SquireError:
        found = sorted((line_of(self._text, f.place), worded(f)) for f in faults[:_MOST_REPORTED])
        lines = [f"{self.path}, line {line}: {text}" for line, text in dict.fromkeys(found)]
        if more := len(faults[_MOST_REPORTED:]):
            lines.append(f"There are {more} more. Mend these, and check again.")
        return SquireError("\n".join(lines))


def check_kept(game: str, chapters: Sequence[str]) -> None:
    """For the packs inside an export, which anybody may have edited."""
    for place, text in enumerate(chapters):
        book = load_game(game, tuple(chapters[:place])).book
        try:
            faults = _faults(book, _chapter({"format": FORMAT} | json.loads(text), alone=True))
        except Faulty as faulty:
            faults = faulty.faults
        if faults:
            raise SquireError(f"pack {place + 1}: {worded(faults[0])}")


def _unpasted(text: str) -> str:
    """More than other documents get: a pack from a chat may have a comment above its fence."""
    return FENCE.sub("", text.replace("\N{NO-BREAK SPACE}", " "))


def _chapter(document: Any, *, alone: bool) -> Chapter:
    if not (alone and isinstance(document, dict)):
        raise Faulty([Fault((), "not_a_pack")])
    if str(version := document.get("format", "")) not in map(str, FORMATS):
        newer = isinstance(version, int) and version > FORMAT
        raise Faulty([Fault(("format",), "newer_format" if newer else "no_format", version)])
    if faults := list(_unfit_values(document)):
        raise Faulty(faults)
    # Through JSON, as the campaign will keep it. A heading with nothing under it is left out.
    fields = json.loads(json.dumps({k: v for k, v in document.items() if v is not None}))
    chapter = validated(Chapter, fields)
    if faults := list(_heading_faults(chapter)):
        raise Faulty(faults)
    return chapter


def _unfit_values(document: dict[Any, Any]) -> Iterator[Fault]:
    for count, (place, value) in enumerate(walk(document)):
        if count > MOST_VALUES:
            yield Fault((), "too_much", MOST_VALUES)
            return
        if reason := next(filter(None, map(_unfit, (value, *place[-1:]))), None):
            yield Fault(place, reason, value)


def _unfit(value: object) -> str | None:
    if isinstance(value, str):
        return "too_long" if len(value) > LONGEST_TEXT else CONTROL.search(value) and "control"
    if isinstance(value, int | float):
        return None if abs(value) <= LARGEST_NUMBER else "too_large"
    return None if isinstance(value, dict | list | None) else "not_plain"


def _heading_faults(chapter: Chapter) -> Iterator[Fault]:
    if not slug(chapter.name):
        yield Fault(("name",), "nameless", chapter.name)
    for game in (game for game in chapter.games if game not in GAMES):
        yield Fault(("games",), "unknown_game", game, GAMES)
    if not any(getattr(chapter, section) for section in SECTIONS):
        yield Fault((), "empty_pack")
    for section in SECTIONS:
        ids = {name: id_of(name, fields) for name, fields in getattr(chapter, section).items()}
        counts = Counter(ids.values())
        twice = ((name, id) for name, id in ids.items() if counts[id] > 1)
        yield from (Fault((section, name), "defined_twice", id) for name, id in twice)


def _faults(book: Rulebook, chapter: Chapter) -> list[Fault]:
    if chapter.games and book.id not in chapter.games:
        return [Fault(("games",), "other_game", book.id, chapter.games)]
    book = giving_way(book, chapter)
    merged, code = with_chapter(book, chapter), load_game(book.id).engine.code
    ids = [id_of(name, fields) for name, fields in chapter.moves.items()]
    standing = {fault[:3] for fault in faults_in(book, code)}
    faults = [
        fault
        for fault in faults_in(merged, code)
        # A pack may take a built-in move out of its playbook, and so out of the game.
        if fault[:3] not in standing and (fault.reason != "orphan" or fault.value in ids)
    ]
    faults += phrases.pattern_faults(book, merged, ids)
    # Only a sound book can be read with.
    return faults or list(phrases.reading_faults(book, merged, ids))


def _is_own(chapter: Chapter, place: Place) -> bool:
    return len(place) < 2 or place[1] in getattr(chapter, str(place[0]), ())
