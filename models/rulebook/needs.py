"""What a rule needs to be true: a fact, maybe with `not` before it and words after."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import PlainSerializer, PlainValidator, TypeAdapter, WithJsonSchema

from models.rulebook.faults import Place
from models.rulebook.references import Kind, Reference

# What follows each fact's name. A list may be as long as it likes, and a phrase is one name.
_Takes = tuple[Kind | None, Literal["list", "phrase", "counted"]]
FACTS: dict[str, _Takes] = {
    **dict.fromkeys(("ammo", "armored", "debilitated", "encumbered", "helping"), (None, "phrase")),
    **dict.fromkeys(("may_show_a_one", "prepared", "spell_ongoing", "target_up"), (None, "phrase")),
    **dict.fromkeys(("attacks", "casts_as", "said", "wields"), (None, "list")),
    **dict.fromkeys(("level", "spell_level", "taxed", "total"), ("number", "phrase")),
    **dict.fromkeys(("marked", "target_marked"), ("condition", "phrase")),
    **dict.fromkeys(("knows", "making"), ("move", "list")),
    **dict.fromkeys(("bonded", "odd_wound"), (None, "phrase")),
    "better": ("stat", "phrase"),
    "carries": (None, "counted"),
    "holds": ("pool", "phrase"),
    "hp_below": ("formula", "phrase"),
    "picked": ("label", "phrase"),
    "playbook": ("playbook", "phrase"),
    "rolling": ("stat", "list"),
    "straying": ("ward", "phrase"),
    "tier": ("tier", "list"),
    "warding": ("ward", "phrase"),
}


@dataclass(frozen=True, slots=True)
class Need:
    fact: str
    words: tuple[str, ...] = ()
    negated: bool = False

    @property
    def phrase(self) -> str:
        return " ".join(self.words)

    @property
    def number(self) -> int:
        return int(self.words[-1])

    def __str__(self) -> str:
        return " ".join(("not",) * self.negated + (self.fact, *self.words))

    def references(self, place: Place) -> Iterator[Reference]:
        yield Reference(place, "fact", self.fact)
        kind, form = FACTS.get(self.fact, (None, "phrase"))
        if form == "counted" and self.words[1:]:
            yield Reference(place, "number", " ".join(self.words[1:]))
        elif kind:
            names = self.words if form == "list" else [self.phrase]
            yield from (Reference(place, kind, name) for name in names)


def _read(written: object) -> Need:
    if isinstance(written, Need):
        return written
    text = written if isinstance(written, str) else TypeAdapter(str).validate_python(written)
    fact, *words = text.removeprefix("not ").split() or [""]
    return Need(fact, tuple(words), negated=text.startswith("not "))


_AS_TEXT = WithJsonSchema({"type": "string"})
Needs = tuple[Annotated[Need, PlainValidator(_read), PlainSerializer(str), _AS_TEXT], ...]
