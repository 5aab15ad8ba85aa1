"""A mistake in a rulebook or a pack, and where it is."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

Place = tuple[str | int, ...]
"""Nested keys, such as `("moves", "volley", "success", "do", 0)`."""


class Fault(NamedTuple):
    place: Place
    reason: str  # the id of its wording
    value: object = ""  # what is wrong
    among: tuple[str, ...] = ()  # what would be right


class Faulty(Exception):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list(faults)
        super().__init__(self.faults)


def walk(value: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    """A value and all that is nested in it, each with its place."""
    yield place, value
    members: Iterable[tuple[Any, Any]] = ()
    if isinstance(value, dict):
        members = value.items()
    elif isinstance(value, tuple | list):
        members = enumerate(value)
    for key, member in members:
        yield from walk(member, (*place, key))
