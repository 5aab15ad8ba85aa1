"""The base of everything that Squire stores, or reads from a file."""

from typing import Any, Generic, Self, TypeVar
from zlib import crc32

from pydantic import BaseModel, ConfigDict

T = TypeVar("T")


class Record(BaseModel):
    """Immutable, so a change is always a new value that the campaign can see and journal."""

    # Schemas are built on first use: most records are not needed before the first prompt.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A copy with these fields changed."""
        if unknown := changes.keys() - self.__dict__.keys():
            raise AttributeError(f"{type(self).__name__} has no field {unknown}")
        return self.model_copy(update=changes)

    def digest(self) -> str:
        """A few characters that change when any field does."""
        return f"{crc32(repr(self).encode(errors='replace')):08x}"


class Same(Generic[T]):
    """A record as the key of a cache. It cannot change, so being the same object is enough."""

    __slots__ = ("record",)

    def __init__(self, record: T) -> None:
        self.record = record

    def __hash__(self) -> int:
        return id(self.record)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.record is self.record
