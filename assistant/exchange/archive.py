"""A whole campaign as JSON. It goes by `KINDS`, so a new kind of entity needs nothing here."""

import json
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from functools import reduce
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import ValidationError

from assistant.errors import SquireError
from assistant.narration.replies import worded
from assistant.packs.checking import check_kept
from assistant.session.session import Session
from assistant.storage import migrations
from assistant.storage.campaign_file import CampaignFile
from assistant.storage.documents import MEGABYTE, MOST_BYTES
from assistant.storage.journal_lines import JournalLine
from assistant.storage.migrations import VERSION, Migration
from flows.games import load_game
from models.campaign.campaign import KINDS, Campaign, Entity, kind_of, kinds_with
from models.campaign.changes import Fields
from models.games import GAMES
from models.record import Record

FORMAT = "squire-campaign"
MOST_ARCHIVE_BYTES = 1000 * MEGABYTE
_LATEST_TIME = 32_000_000_000  # Windows cannot show a date past the year 3000
_LARGEST_ID = 2**62


class Archive(Record):
    format: str
    version: int
    game: str
    head: int  # how many lines of the journal are in force; the rest can be redone
    entities: dict[str, list[Fields]]
    journal: list[JournalLine]

    def campaign(self) -> Campaign:
        kinds = kinds_with(sheet := load_game(self.game).sheet)
        shelves = (_shelf(kind, kinds[kind], shelf) for kind, shelf in self.entities.items())
        return Campaign(sheet, (entity for shelf in shelves for entity in shelf))

    def upgraded(self, by: Migration) -> "Archive":
        entities = {k: [by.upgraded(k, one) for one in shelf] for k, shelf in self.entities.items()}
        journal = [
            line.but(events=[*map(by.event, line.events)], changes=[*map(by.change, line.changes)])
            for line in self.journal
        ]
        return self.but(version=self.version + 1, entities=entities, journal=journal)


def written(file: CampaignFile) -> Iterator[str]:
    """An entity or a journal line to each line of text. All ASCII, which any shell leaves alone."""
    entities = file.load().entities()
    lead = {"format": FORMAT, "version": VERSION, "game": file.game, "head": file.head}
    yield json.dumps(lead).removesuffix("}") + ', "entities": {'
    for place, kind in enumerate(KINDS, 1):
        yield f"{json.dumps(kind)}: ["
        yield from _items(e.model_dump(mode="json") for e in entities if kind_of(e) == kind)
        yield "]," if place < len(KINDS) else "]"
    yield '}, "journal": ['
    yield from _items(dict(line) for line in file.journal())
    yield "]}"


def _items(values: Iterable[object]) -> Iterator[str]:
    held = ""
    for value in values:
        if held:
            yield held + ","
        held = f"  {json.dumps(value)}"
    if held:
        yield held


def most_bytes(path: Path) -> int:
    """A long campaign is far larger than any actor has reason to be."""
    with suppress(OSError):
        if path.stat().st_size > MOST_BYTES:
            with path.open("rb") as file:
                if FORMAT.encode() in file.read(MEGABYTE).replace(b"\0", b""):  # or in UTF-16
                    return MOST_ARCHIVE_BYTES
    return MOST_BYTES


def is_archive(documents: list[Any]) -> bool:
    return [isinstance(d, dict) and d.get("format") for d in documents] == [FORMAT]


def read(document: dict[str, Any], path: Path) -> Archive:
    if isinstance(document.get("version"), int) and document["version"] > VERSION:
        raise SquireError(f"{path} is from a newer Squire. Update Squire.")
    try:
        archive = Archive.model_validate(document)
        due = migrations.since(max(archive.version, 1), archive.game)
        archive = reduce(Archive.upgraded, due, archive)
        _check(archive)
        _rehearse(archive)
    except (ValueError, LookupError, TypeError) as error:
        raise SquireError(
            f"{path} is not as Squire exported it ({_fault(error)}). Export it again."
        ) from None
    return archive


def unpack(archive: Archive, path: Path) -> None:
    """Into a new file, or one in which nothing has been played."""
    with closing(CampaignFile(path, archive.game)) as file:
        if file.entry(1) or file.game != archive.game:
            raise SquireError(
                f"{path} holds a campaign already, and was left as it is. "
                "Name a new file with --campaign."
            )
        file.fill(archive.campaign(), archive.journal, archive.head)


def _shelf(kind: str, cls: type[Entity], shelf: list[Fields]) -> list[Entity]:
    try:
        entities = [cls.model_validate(fields) for fields in shelf]
    except ValidationError as error:
        raise ValueError(f"in a {kind}, {_fault(error)}") from None
    if len({entity.id for entity in entities if 0 <= entity.id < _LARGEST_ID}) < len(entities):
        raise ValueError(f"each {kind} needs an id of its own")
    return entities


def _check(archive: Archive) -> None:
    kinds = {*archive.entities, *(change[0] for line in archive.journal for change in line.changes)}
    if archive.game not in GAMES:
        raise ValueError(f"there is no game {archive.game!r}")
    if unknown := kinds - KINDS.keys():
        raise ValueError(f"this Squire has no {min(unknown)!r}")
    if not 0 <= archive.head <= len(archive.journal):
        raise ValueError("head is outside the journal")
    if not all(0 <= line.at < _LATEST_TIME for line in archive.journal):
        raise ValueError("a line of the journal has an impossible time")
    campaign = archive.campaign()
    if max(campaign.sheets, default=0) > campaign.counters.ids:
        raise ValueError("a sheet has an id past counters.ids")


def _rehearse(archive: Archive) -> None:
    """Fields of the right types can still name a playbook or a procedure that does not exist."""
    with TemporaryDirectory() as folder:
        unpack(archive.but(journal=[], head=0), path := Path(folder, "rehearsal"))
        try:
            check_kept(archive.game, [pack.chapter for pack in archive.campaign().packs.values()])
            with Session(path) as session:
                session.ledger.table.as_state()
                worded(session.greet())
        except Exception as error:
            raise ValueError(
                f"the table cannot be set from it: {error.__cause__ or error!r}"
            ) from None


def _fault(error: Exception) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    return f"{'.'.join(map(str, first['loc']))!r}: {first['msg']}"
