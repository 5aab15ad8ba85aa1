"""Other people's text, made fit to show."""

_JOINERS = "\u200c\u200d"  # unprintable, but part of emoji and of Persian and Indic words


def plain(value: object) -> str:
    """One line, with nothing in it that a terminal would act on. Empty if it is not text."""
    if not isinstance(value, str | int | float) or isinstance(value, bool):
        return ""
    return "".join(c for c in " ".join(str(value).split()) if c.isprintable() or c in _JOINERS)
