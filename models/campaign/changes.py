"""Reversible differences between two versions of an entity."""

from typing import Any

from models.record import Record

Fields = dict[str, Any]


class Conflict(Exception):
    """What a change left behind has been changed again since."""


class Change(Record):
    """Only the fields that differ. None stands for an entity that does not exist."""

    kind: str
    id: int
    before: Fields | None
    after: Fields | None

    def reversed(self) -> "Change":
        return self.but(before=self.after, after=self.before)


def change_between(kind: str, id: int, old: Record | None, new: Record | None) -> Change | None:
    fields = None
    if old is not None and new is not None:
        now = new.__dict__
        fields = {k for k, value in old.__dict__.items() if value is not now[k] and value != now[k]}
    if old is new or fields == set():
        return None
    before, after = (
        None if side is None else side.model_dump(mode="json", include=fields)
        for side in (old, new)
    )
    return Change(kind=kind, id=id, before=before, after=after)


def take_back(now: Any, before: Any, after: Any) -> Any:
    """Reverse one change while keeping later ones that did not touch the same value."""
    if before == after:
        return now
    if now == after:
        return before
    if isinstance(now, dict) and isinstance(before, dict) and isinstance(after, dict):
        merged = {k: take_back(now.get(k), before.get(k), after.get(k)) for k in before | after}
        return {k: v for k, v in (now | merged).items() if v is not None or k in before}
    if isinstance(now, list) and isinstance(before, list) and isinstance(after, list):
        added, removed = _without(after, before), _without(before, after)
        if not _without(added, now):
            return removed + _without(now, added)
    raise Conflict


def _without(items: list[Any], others: list[Any]) -> list[Any]:
    left = list(items)
    for other in others:
        if other in left:
            left.remove(other)
    return left
