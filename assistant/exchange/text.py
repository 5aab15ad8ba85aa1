"""Other people's text, made fit to show."""

from typing import Any

from models.words import without_controls

_JOINERS = "\u200c\u200d"  # unprintable, but part of emoji and of Persian and Indic words


def plain(value: object) -> str:
    """One line, with nothing in it that a terminal would act on. Empty if it is not text."""
    if not isinstance(value, str | int | float) or isinstance(value, bool):
        return ""
    return "".join(c for c in " ".join(str(value).split()) if c.isprintable() or c in _JOINERS)


def cleaned(value: Any) -> Any:
    """A whole document with no control characters, which JSON and YAML can spell as escapes."""
    match value:
        case str():
            return without_controls(value)
        case list():
            return [cleaned(item) for item in value]
        case dict():
            return {cleaned(key): cleaned(item) for key, item in value.items()}
    return value
