"""The base of what passes from one part of Squire to another, and is never stored."""

from typing import Any, Self, dataclass_transform

from msgspec import Struct, field
from msgspec.structs import replace


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value(Struct, frozen=True):
    """As a frozen dataclass, but far quicker to define and to build. Nothing is validated."""

    def but(self, **changes: Any) -> Self:
        """A copy with these fields changed."""
        return replace(self, **changes)
