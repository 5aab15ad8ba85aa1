"""Squire as a library: open a `Table`, say lines to it, and read each `Reply`.

These names and `SquireError` are public. Everything else in the four packages is internal.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from assistant.table import Reply, SquireError, Table

__all__ = ["Reply", "SquireError", "Table"]


def __getattr__(name: str) -> Any:
    # Imported on demand, so that `squire --help` loads neither libraries nor rulebooks.
    if name in __all__:
        from assistant import table

        return getattr(table, name)
    raise AttributeError(f"module 'assistant' has no attribute {name!r}")
