"""How a rule says what it mentions and what it brings into being, so that both can be checked."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from models.record import Record
from models.rulebook.faults import Fault, Place, walk

Kind = Literal[
    "move", "granted_move", "move_or_item", "playbook", "stat", "roll", "pool", "pick", "spell",
    "spell_list", "item", "condition", "ward", "label", "tier", "fact", "procedure", "one_off",
    "number", "formula", "dice",
]  # fmt: skip


@dataclass(frozen=True)
class Refers:
    """On a field: each of its values must be something of this kind."""

    kind: Kind


@dataclass(frozen=True)
class Defines:
    """On a field: its value is something of this kind, which other rules may name."""

    kind: Kind
    once: bool = False


class Reference(NamedTuple):
    place: Place
    kind: Kind
    value: str


MoveId = Annotated[str, Refers("move")]
MoveIds = Annotated[tuple[str, ...], Refers("move")]
GrantedMoves = Annotated[tuple[str, ...], Refers("granted_move")]
PoolId = Annotated[str, Refers("pool")]
PickId = Annotated[str, Refers("pick")]
Condition = Annotated[str, Refers("condition")]
Formula = Annotated[str, Refers("formula")]
DiceText = Annotated[str, Refers("dice")]


class Rule(Record):
    """A part of a rulebook. Places are relative to it."""

    def references(self) -> Iterator[Reference]:
        for place, mark, value in self._marked():
            if isinstance(mark, Refers):
                yield Reference(place, mark.kind, value)

    def definitions(self) -> Iterator[tuple[Reference, bool]]:
        """Each with whether it must be the only one."""
        for place, mark, value in self._marked():
            if isinstance(mark, Defines):
                yield Reference(place, mark.kind, value), mark.once

    def faults(self) -> Iterator[Fault]:
        """Those that can be seen without the rest of the book."""
        yield from ()

    def place_of(self, field: str) -> Place:
        return (field,)

    def _marked(self) -> Iterator[tuple[Place, object, str]]:
        for name, field in type(self).model_fields.items():
            if field.metadata and (held := getattr(self, name)):
                values = walk(tuple(held) if isinstance(held, dict) else held, self.place_of(name))
                said = [(at, str(value)) for at, value in values if not isinstance(value, tuple)]
                yield from ((at, mark, value) for mark in field.metadata for at, value in said)
