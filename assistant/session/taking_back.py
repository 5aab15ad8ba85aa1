"""Undoing one player's last line, though others have played since.

If nothing since has touched what it touched, then it might as well have come last. So it is moved
to the end of the journal, and an ordinary undo does the rest.
"""

from collections.abc import Sequence
from itertools import islice

from assistant.session.viewer import Viewer
from assistant.storage.campaign_file import CampaignFile
from assistant.storage.journal_lines import JournalLine
from assistant.storage.migrations import StoredChange
from models.refusal import Refusal

_REACH = 50  # lines
_ANYBODYS = ("counters", "scene")  # nearly every line moves these on, which is no conflict


def bring_to_the_end(file: CampaignFile, whose: Viewer, asker: Viewer) -> None:
    since: list[JournalLine] = []
    for line in islice(file.looking_back(), _REACH):
        if whose.goes_by(line.speaker):
            break
        since.insert(0, line)
    else:
        if asker.is_gm:
            raise Refusal("no_line_of", player=whose.player, most=_REACH)
        raise Refusal("not_your_line")
    if not since:
        return
    if _is_built_on(line.changes, [change for later in since for change in later.changes]):
        raise Refusal("played_on", player=whose.player, count=len(since) + 1)
    for at, later in enumerate(since):
        since[at], line = _swapped(line, later)
    file.reorder([*since, line])


def _is_built_on(own: Sequence[StoredChange], later: Sequence[StoredChange]) -> bool:
    """Whole entities count: armor that has since turned a blow cannot be un-worn."""
    rests_on = {(kind, id) for kind, id, _, _ in own if kind not in _ANYBODYS}
    for kind, _, before, after in own:
        if kind == "procedure" and before and after is None:  # it would come back under these
            homes = (before.get("parent"), *before.get("causes", ()))
            rests_on |= {("procedure", id) for id in homes if id}
    came_or_went = any(kind == "sheet" and old is None for kind, _, old, _ in own) or any(
        kind == "sheet" and new is None for kind, _, _, new in later
    )
    return came_or_went or any((kind, id) in rests_on for kind, id, _, _ in later)


def _swapped(first: JournalLine, second: JournalLine) -> tuple[JournalLine, JournalLine]:
    """In the other order, with the same result. A value that both moved is left to the second."""
    firsts = {kind: old or {} for kind, _, old, _ in first.changes if kind in _ANYBODYS}
    seconds = {kind: old or {} for kind, _, old, _ in second.changes if kind in _ANYBODYS}

    def from_the_start(change: StoredChange) -> StoredChange:
        kind, id, old, new = change
        earlier = firsts.get(kind, {})
        return kind, id, old and {name: earlier.get(name, was) for name, was in old.items()}, new

    def what_is_left(change: StoredChange) -> StoredChange:
        kind, id, old, new = change
        old, new = (
            side and {name: is_ for name, is_ in side.items() if name not in seconds.get(kind, {})}
            for side in (old, new)
        )
        return kind, id, old, new

    return (
        second.but(changes=[*map(from_the_start, second.changes)]),
        first.but(changes=[*map(what_is_left, first.changes)], at=second.at),
    )
