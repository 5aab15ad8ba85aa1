"""Putting a prep file on the desk, and saying what came of it."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from flows.engine.play import Play
from models.events import Noted, noted
from models.words import plural

if TYPE_CHECKING:
    from models.prep.file.drafts import DraftNote, Drafts
    from models.prep.file.filing import Report

_MOST_LISTED = 6


def bring_in(play: Play, text: str, name: str) -> None:
    """`name` is the file's, by which it is known the next time."""
    from models.prep.file.reading import read_prep  # the parser would slow every start

    put_on_desk(play, read_prep(text, name), name)


def put_on_desk(play: Play, drafts: "Drafts", name: str) -> None:
    from models.prep.file.filing import file_away

    report = file_away(play.campaign, drafts, name)
    told = [*_changes(report, name), *_strays([note for note in drafts.notes if note.stray])]
    play.tell(told)


def _changes(report: "Report", name: str) -> Iterator[Noted]:
    added = [counted(count, kind) for kind, count in report.added.items()]
    updated = [*some(report.updated), *[counted(report.reworded, "note")] * bool(report.reworded)]
    if added:
        yield noted("prep_added", file=name, what=added)
    if updated:
        yield noted("prep_updated", file=name, what=updated)
    if not (added or updated):
        yield noted("prep_unchanged", file=name)
    if report.dropped:
        yield noted("prep_dropped", what=some([f"{who}'s {what}" for who, what in report.dropped]))
    if report.kept:
        yield noted("prep_kept", what=some([f"{who}'s {what}" for who, what in report.kept]))
    if report.left:
        yield noted("prep_left", what=some(report.left))


def _strays(notes: Sequence["DraftNote"]) -> Iterator[Noted]:
    if notes:
        lines = some([str(line) for line in sorted({note.line for note in notes})])
        where = "line" if len(lines) == 1 else "lines"
        yield noted(
            "prep_strays", notes=counted(len(notes), "secret note"), where=where, lines=lines
        )
    for note in [note for note in notes if note.why][:_MOST_LISTED]:
        assert note.why
        yield noted("prep_misfit", line=note.line, text=note.text[:60])
        yield Noted(note=note.why.reason, values=note.why.values)


def counted(count: int, kind: str) -> str:
    noun = kind if count == 1 else plural(kind)
    return f"{count:,} {noun.replace('npc', 'NPC')}"


def some(items: Sequence[str]) -> list[str]:
    if len(items) <= _MOST_LISTED + 1:
        return list(items)
    return [*items[:_MOST_LISTED], f"{len(items) - _MOST_LISTED:,} more"]
