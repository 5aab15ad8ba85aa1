"""A line that is to be put another way, and what is needed to try that."""

import re
from collections.abc import Callable, Container, Iterable, Mapping
from typing import NamedTuple

from lexicon.context import Choice, Context, Reading
from lexicon.text.line import Line
from lexicon.text.tokens import words_of
from models.commands import Command, CommandName
from models.intents import Intent
from models.rulebook.book import Rulebook


class Sentence(NamedTuple):
    line: Line
    context: Context
    book: Rulebook
    commands: Mapping[CommandName, Command]
    read: Callable[[str], Reading]  # by the phrases alone, with no question open
    is_new_name: Callable[[str], bool]  # no everyday word, and no slip for anybody's name

    def fits(self, form: str) -> re.Match[str] | None:
        """Case counts only inside `(?-i:...)`."""
        text = " ".join(self.line.text.replace("’", "'").split()).rstrip(".!")
        return re.fullmatch(rf"(?i)(?:(?:ok|okay|so|oh|and|also|now),? )*{form}", text)

    def has(self, *kinds: str) -> bool:
        return any(not terms.keys().isdisjoint(kinds) for terms in self.line.terms)

    def wholly(self, lines: Iterable[str], commands: Container[str]) -> Reading | None:
        """Nothing, unless every word of every line is read as one of these commands."""
        readings = [(self.read(text), words_of(text)) for text in lines]
        intents = tuple(intent for reading, _ in readings for intent in reading.intents)
        is_whole = all(
            reading.verdict == "act" and all(words[at : at + 1] == ("and",) for at in reading.spare)
            for reading, words in readings
        )
        fits = intents and is_whole and all(intent.name in commands for intent in intents)
        return Reading("act", intents) if fits else None


def offered(plain: str, *intents: Intent, left_out: tuple[str, ...] = ()) -> Reading:
    return Reading("suggest", intents, choices=(Choice(plain, intents, 1, left_out=left_out),))
