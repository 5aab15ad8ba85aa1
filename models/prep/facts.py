"""A fact is a label and some words, as in `wants: a quiet life`."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from models.record import Record
from models.refusal import Refusal
from models.regexes import lazy
from models.value import Value
from models.words import slug

R = TypeVar("R", bound=Record)

SPELLED = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
)  # fmt: skip
_LABELLED = lazy(
    r"(?is)(?:the )?(?:(?:first|second|third|next|last) )?(.+?)(?:\s*:\s*| is (?:that )?)(\S.*)"
)
_HOLDING = lazy(
    r"(?i)^(?:and\s+)?(?:with|(?:guarded|protected) by|there(?: is| are|['’]s)|(?:it )?has)\s+"
)


class Fact(Value):
    field: str
    labels: tuple[str, ...]  # the first is the one that Squire writes
    many: bool = False  # it holds a list, to which each statement adds
    read: Callable[[str], Any] = str  # refuses words that will not do
    write: Callable[[Any], str] = str
    scale: Callable[[], Sequence[str]] = tuple  # the steps that it can be raised or lowered by
    listed: bool = False  # its items are short, so that a comma parts two of them

    @property
    def label(self) -> str:
        return self.labels[0]

    def stated(self, record: R, words: str) -> R:
        value = self.read(words)
        if self.many:
            value = tuple(dict.fromkeys((*self.value(record), value)))
        return self.with_value(record, value)

    def extended(self, record: R, words: str) -> R:
        """With more words after those that it has."""
        had = "" if self.many else self.value(record)
        return self.stated(record, f"{had.rstrip('.')}; {words}" if had else words)

    def value(self, record: Record) -> Any:
        return getattr(record, self.field)

    def with_value(self, record: R, value: Any) -> R:
        return record.but(**{self.field: value})

    def written(self, record: Record) -> list[str]:
        """As `stated` would read it back. What is blank is left out."""
        values = self.value(record) if self.many else [self.value(record)]
        return [self.write(value) for value in values if value]


def labelled(table: Sequence[Fact], label: str) -> Fact | None:
    return next((fact for fact in table if slug(label) in map(slug, fact.labels)), None)


def unlabelled(table: Sequence[Fact], words: str) -> str:
    """An answer needs no label, but a GM who is used to them may give one."""
    found = _LABELLED.fullmatch(words)
    return found[2] if found and labelled(table, found[1]) else words


def statements(table: Sequence[Fact], record: Record) -> Iterator[tuple[str, str]]:
    for fact in table:
        yield from ((fact.label, words) for words in fact.written(record))


def one_of(what: str, choices: Callable[[], Sequence[str]]) -> Callable[[str], str]:
    def read(words: str) -> str:
        if found := next((one for one in choices() if bare(one) == bare(words)), None):
            return found
        raise Refusal("not_one_of", what=what, said=words[:40], choices=list(choices()))

    return read


def whole_number(what: str, least: int, most: int) -> Callable[[str], int]:
    def read(words: str) -> int:
        digits = str(SPELLED.index(words.lower())) if words.lower() in SPELLED else words
        if digits.isdecimal() and len(digits) < 10 and least <= int(digits) <= most:
            return int(digits)
        raise Refusal("not_a_number_within", what=what, said=words[:40], least=least, most=most)

    return read


def held(words: str) -> str:
    """What a place holds, without its "there's" or "it has"."""
    return _HOLDING.sub("", words)


def bare(words: str) -> str:
    """The slug, less a leading "and" or article."""
    return re.sub(r"^(and_)?((an?|the)_)?", "", slug(words))
