"""One SQLite file per campaign: its entities as they stand, and a journal of reversible lines."""

import json
import time
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from assistant.storage import database
from assistant.storage.held_file import HeldFile
from assistant.storage.journal_lines import JournalLine, Skimmed
from assistant.storage.upgrading import packed
from flows.games import load_game
from models.campaign.campaign import KINDS, Campaign, kind_of, kinds_with
from models.campaign.changes import Change
from models.events import Event


class Undoable(NamedTuple):
    said: str
    gist: str  # the first line of the reply
    changes: Sequence[Change]
    speaker: str = ""  # a player, if the line was not the GM's


class CampaignFile(HeldFile):
    """Reads and writes what a held file has in it."""

    def load(self) -> Campaign:
        kinds = kinds_with(sheet := load_game(self.game).sheet)
        with self._reading():
            rows = self._db.execute("SELECT kind, body FROM entities ORDER BY kind, id").fetchall()
            return Campaign(sheet, (kinds[kind].model_validate_json(body) for kind, body in rows))

    def append(self, campaign: Campaign, entry: Undoable, events: Iterable[Event]) -> None:
        """Save one line. Whatever had been undone can no longer be redone."""
        told = [
            {"event": type(e).__name__} | e.model_dump(mode="json", exclude_defaults=True)
            for e in events
        ]
        changes = [[c.kind, c.id, c.before, c.after] for c in entry.changes]
        row = (time.time(), entry.said, entry.gist, packed(told), packed(changes), entry.speaker)
        with self._saving():
            self._db.execute("DELETE FROM journal WHERE line > ?", (self.head,))
            self._db.execute(
                "INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?)", (self.head + 1, *row)
            )
            self._write(campaign, entry.changes, self.head + 1)
        self.head += 1

    def save(self, campaign: Campaign, changes: Iterable[Change], head: int) -> None:
        """Store changes that are no new line: an undo, a redo, or the dice's seed."""
        with self._saving():
            self._write(campaign, changes, head)
        self.head = head

    def entry(self, line: int) -> Undoable | None:
        query = "SELECT said, gist, changes, speaker FROM journal WHERE line = ?"
        with self._reading():
            row = self._db.execute(query, (line,)).fetchone()
            if row is None:
                return None
            changes = [Change(kind=k, id=i, before=b, after=a) for k, i, b, a in json.loads(row[2])]
            return Undoable(str(row[0]), str(row[1]), changes, row[3])

    def journal(self) -> Iterator[JournalLine]:
        """Every line from the first, with those that were undone."""
        return self._lines("ORDER BY line")

    def looking_back(self, head: int | None = None) -> Iterator[JournalLine]:
        """The lines in force, or those up to another head, newest first."""
        return self._lines(
            "WHERE line <= ? ORDER BY line DESC", self.head if head is None else head
        )

    def skimming(self, most: int | None = None) -> Iterator[Skimmed]:
        """The lines in force, or so many of them, newest first."""
        query = "SELECT at, events, changes FROM journal WHERE line <= ? ORDER BY line DESC LIMIT ?"
        with self._reading():
            for at, events, changes in self._db.execute(query, (self.head, most or -1)):
                yield Skimmed(float(at), [*map(dict, json.loads(events))], changes, self.name)

    def mentioning(self, terms: Sequence[Sequence[str]], most: int) -> Iterator[JournalLine]:
        """Lines in force that hold some form of every term, newest first.

        A form is a run of whole words, of which the last need only begin one if it ends in `*`.
        """
        which = """WHERE line IN (
            SELECT rowid FROM journal_words WHERE journal_words MATCH ? AND rowid <= ?
            ORDER BY rowid DESC LIMIT ?
        ) ORDER BY line DESC"""
        query = " AND ".join(f"({' OR '.join(map(_quoted, forms))})" for forms in terms)
        return self._lines(which, query, self.head, most)

    def fill(self, campaign: Campaign, journal: Iterable[JournalLine], head: int) -> None:
        """Make this file, which has no journal yet, hold a whole campaign."""
        everything = [
            Change(kind=kind_of(entity), id=entity.id, before=None, after={})
            for entity in campaign.entities()
        ]
        with self._saving():
            self._db.execute("DELETE FROM entities")
            self._insert(journal, 1)
            self._write(campaign, everything, head)
        self.head = head

    def reorder(self, last: Sequence[JournalLine]) -> None:
        """Put these in place of as many lines up to the head. They must come to the same."""
        first = self.head - len(last) + 1
        with self._saving():
            self._db.execute("DELETE FROM journal WHERE line BETWEEN ? AND ?", (first, self.head))
            self._insert(last, first)

    def check(self) -> None:
        """Read every page and row, which opening does not, and raise if any is damaged."""
        with self._reading():
            database.check_pages(self._db)
            last, length = self._db.execute("SELECT max(line), count(*) FROM journal").fetchone()
            kinds = {change[0] for line in self.journal() for change in line.changes}
            if (last or 0) != length or not kinds <= KINDS.keys():
                raise ValueError
        self.load()

    def _lines(self, which: str, *values: object) -> Iterator[JournalLine]:
        query = f"SELECT at, said, gist, speaker, events, changes FROM journal {which}"
        with self._reading():
            for at, said, gist, speaker, *texts in self._db.execute(query, values):
                events, changes = map(json.loads, texts)
                yield JournalLine(
                    at=at, said=said, gist=gist, events=events, changes=changes, speaker=speaker
                )

    def _insert(self, lines: Iterable[JournalLine], first: int) -> None:
        rows = (
            (n, one.at, one.said, one.gist, packed(one.events), packed(one.changes), one.speaker)
            for n, one in enumerate(lines, first)
        )
        self._db.executemany("INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?)", rows)

    def _write(self, campaign: Campaign, changes: Iterable[Change], head: int) -> None:
        for key in ((change.kind, change.id) for change in changes):
            if (entity := campaign.get(*key)) is None:
                self._db.execute("DELETE FROM entities WHERE kind = ? AND id = ?", key)
            else:
                body = entity.model_dump_json(exclude_defaults=True)
                self._db.execute("REPLACE INTO entities VALUES (?, ?, ?)", (*key, body))
        game = campaign.scene.game or self.game
        self._db.execute("UPDATE campaign SET head = ?, game = ?, saves = saves + 1", (head, game))
        self.game = game


def _quoted(form: str) -> str:
    """So that no word of the GM's is taken for one of the index's operators."""
    words = form.removesuffix("*").replace('"', " ")
    return f'"{words}"' + "*" * form.endswith("*")
