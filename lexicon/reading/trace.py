"""How a line was read, kept so that `why` can show it."""

from typing import NamedTuple

from models.intents import Intent


class Trace(NamedTuple):
    """One clause: the words that anchored it, the phrase that matched them, and what came of it."""

    words: str
    phrase: str
    intent: Intent
    span: range = range(0)  # where those words are in the line
    weak: bool = False  # the phrase is one that a mention can fit too
    doubt: str = ""  # the id of the frame or rule that set it aside
    because: str = ""  # the words that raised the doubt, or with none, that spoke for a call
