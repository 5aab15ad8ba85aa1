"""A fact is a label and some words, as in `wants: a quiet life`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from models.record import Record
from models.refusal import Refusal
from models.words import slug

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Fact:
    field: str
    labels: tuple[str, ...]  # the first is the one that Squire writes
    many: bool = False  # it holds a list, to which each statement adds
    read: Callable[[str], Any] = str  # refuses words that will not do
    write: Callable[[Any], str] = str

    @property
    def label(self) -> str:
        return self.labels[0]

    def stated(self, record: R, words: str) -> R:
        value = self.read(words)
        if self.many:
            value = tuple(dict.fromkeys((*self.value(record), value)))
        return self.with_value(record, value)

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


def statements(table: Sequence[Fact], record: Record) -> Iterator[tuple[str, str]]:
    for fact in table:
        yield from ((fact.label, words) for words in fact.written(record))


def one_of(what: str, choices: Callable[[], Sequence[str]]) -> Callable[[str], str]:
    def read(words: str) -> str:
        if found := next((one for one in choices() if slug(one) == slug(words)), None):
            return found
        raise Refusal("not_one_of", what=what, said=words[:40], choices=list(choices()))

    return read


def whole_number(what: str, least: int, most: int) -> Callable[[str], int]:
    def read(words: str) -> int:
        if words.isdecimal() and len(words) < 10 and least <= int(words) <= most:
            return int(words)
        raise Refusal("not_a_number_within", what=what, said=words[:40], least=least, most=most)

    return read
