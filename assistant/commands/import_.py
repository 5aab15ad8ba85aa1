"""`squire import`: prep in Markdown, Foundry VTT content, or a campaign that was exported."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from assistant.commands.opening import playing
from assistant.errors import SquireError, warn
from assistant.exchange import archive, prep
from assistant.exchange.foundry.actors import actors_in, add_actors
from assistant.exchange.foundry.items import Entry, entries_in, holds_items
from assistant.exchange.foundry.leveldb import is_leveldb, refuse_if_packed
from assistant.exchange.foundry.packing import add_items
from assistant.exchange.text import cleaned, plain
from assistant.host import Host
from assistant.session.session import Session
from assistant.storage import home
from assistant.storage.documents import parse_documents, read_text
from flows.engine.play import Play
from models.games import GAMES
from models.words import without_controls

_SUFFIXES = (".json", ".yml", ".yaml", ".db", ".jsonl")
_MANIFESTS = ("module.json", "system.json", "package.json")
_DEEPEST = 3  # folders within a folder
_Change = Callable[[Play[Any]], None]


def main(options: Namespace) -> None:
    files = [file for named in options.files for file in _files(named)]
    failed = 0
    with ExitStack() as closing:
        importer = _Importer(options, closing)
        for file in files:
            try:
                importer.bring(file)
            except _FileAtFault as error:
                if len(files) == 1:
                    raise
                warn(str(error))
                failed += 1
        importer.add_waiting_items()
    if failed:
        raise SquireError(f"{failed} of {len(files)} files were not imported.")


class _FileAtFault(SquireError):
    """The other files go ahead, which they cannot if the campaign is at fault."""


class _Importer:
    """Opens the campaign only when a file is ready, so that a bad one creates nothing."""

    def __init__(self, options: Namespace, closing: ExitStack) -> None:
        self._options, self._closing = options, closing
        self._path: Path | None = options.campaign
        self._host: Host | None = None
        self._items: dict[Path, list[Entry]] = {}

    def bring(self, file: Path) -> None:
        try:
            refuse_if_packed(file)
            change = prep.read(file, warn) if prep.is_prep(file) else self._read_data(file)
        except SquireError as error:
            raise _FileAtFault(error) from None
        if change:
            self.add_waiting_items()  # an actor may be of a class that was named before it
            self._add(partial(_blaming_the_file, change), file)

    def add_waiting_items(self) -> None:
        """A class may be a folder of files, which make one report and one step for `undo`."""
        files, self._items = self._items, {}
        entries = [entry for found in files.values() for entry in found]

        def change(play: Play[Any]) -> None:
            add_items(play, entries)

        if files:
            first, *others = files
            self._add(change, first.resolve().parent if others else first)

    def _read_data(self, file: Path) -> _Change | None:
        """A whole campaign is unpacked at once, and leaves nothing to add."""
        text = without_controls(read_text(file, warn, archive.most_bytes(file)))
        documents = cleaned(parse_documents(text, file))
        if archive.is_archive(documents):
            self._unpack(archive.read(documents[0], file), file)
            return None
        if holds_items(documents):
            self._items[file] = entries_in(documents, file)
            return None
        actors = actors_in(documents, file)
        return lambda play: add_actors(play, actors, file)

    def _unpack(self, whole: archive.Archive, file: Path) -> None:
        if self._options.game not in (None, whole.game):
            raise SquireError(f"{file} plays {whole.game}, not {self._options.game}. Drop --game.")
        if self._host:
            raise SquireError(f"{file} is a whole campaign. Name it first, and the actors after.")
        self._path = self._path or home.last_campaign(whole.game)
        archive.unpack(whole, self._path)
        print(f"{self._path} now holds the campaign from {file}.")

    def _add(self, change: _Change, file: Path) -> None:
        path = self._path = self._path or home.last_campaign(self._options.game)
        if not path.exists():
            with Session(game=self._options.game or GAMES[0]) as rehearsal:
                rehearsal.record("", change)
        if self._host is None:
            self._host = self._closing.enter_context(playing(path, self._options))
            print(f"Campaign: {path}")
        said = f"import {plain(file.name)}"
        print(self._host.perform(lambda session: session.record(said, change)).text)


def _blaming_the_file(change: _Change, play: Play[Any]) -> None:
    try:
        change(play)
    except SquireError as error:
        raise _FileAtFault(error) from None


def _files(named: Path) -> Iterator[Path]:
    """A folder stands for its files. So does a `*`, which Windows' shells leave as it is."""
    found: list[Path] = []
    if named.is_dir():
        found = list(_data_files(named))
        # Beside actors, Markdown is a README and not prep.
        found = found or [*named.glob("[!.]*.md"), *named.glob("[!.]*.txt")]
    elif "*" in named.name and "**" not in named.name:
        found = list(named.parent.glob(named.name))
    yield from sorted(found) or [named]


def _data_files(folder: Path, depth: int = _DEEPEST) -> Iterator[Path]:
    """A module keeps a folder for each compendium, beside a manifest that holds no content."""
    for path in folder.glob("[!.]*"):
        if path.is_dir() and is_leveldb(path):
            yield path  # to be told how to unpack it
        elif path.is_dir():
            yield from _data_files(path, depth - 1) if depth else ()
        elif path.name in _MANIFESTS or not path.is_file():
            continue
        elif path.suffix.lower() in _SUFFIXES or (not path.suffix and _opens_as_json(path)):
            yield path


def _opens_as_json(path: Path) -> bool:
    """In any encoding. A compendium may have no ending, but neither has a LICENSE."""
    try:
        with path.open("rb") as file:
            return file.read(64).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{")
    except OSError:
        return True  # so that reading it says what is wrong
