"""The vocabulary of effects: bonuses that bend a number, and what every operation has.

An amount is a formula: a number, dice, or a sum with the sheet's stats, pools and `level` in it.
The operations themselves are in operations.py.
"""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, ClassVar, Literal

from pydantic import PlainSerializer, PlainValidator, TypeAdapter, WithJsonSchema
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import PydanticCustomError

from models.dice import Edge
from models.durations import Duration
from models.record import Record
from models.rulebook.faults import Place
from models.rulebook.needs import Needs
from models.rulebook.references import (
    Condition,
    DiceText,
    Formula,
    Kind,
    MoveIds,
    Reference,
    Refers,
    Rule,
)

Tier = Literal["miss", "partial", "success"]

# `target` is the foe, `ally` one other character, and `anyone` one character or oneself. Squire
# asks who, if the line did not say. `allies` is the rest of the party.
Recipient = Literal["self", "target", "ally", "anyone", "allies", "party"]
Someone = Literal["target", "ally", "anyone"]

MoveHook = Literal["call", "miss", "partial", "success", "great", "hit", "rolled"]  # great: 12+
# `healer` is on having healed somebody else. `witness` is when a foe, the target, hits another.
HarmHook = Literal["dealt", "harmed", "slew", "healer", "dying", "debilitated", "witness"]

TimeHook = Literal["camp", "scene_end", "session_end", "level_up", "learned", "prepared"]

Hook = MoveHook | HarmHook | TimeHook


class Needy(Rule):
    """A rule that applies only while its `needs` hold."""

    needs: Needs = ()

    def references(self) -> Iterator[Reference]:
        yield from super().references()
        for number, need in enumerate(self.needs):
            yield from need.references(("needs", number))


class Operation(Needy):
    """One thing that happens. It is written `{KEY: its fields}`, with any `needs` beside that."""

    key: ClassVar[str]
    only: ClassVar[str] = ""  # a field whose value is written in place of all of them

    source: str = ""  # the name of the move or bonus that it comes from, filled in by Squire

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "key" in vars(cls) and OPERATIONS.setdefault(cls.key, cls) is not cls:
            raise TypeError(f"two operations are written {cls.key}")

    def perform(self, at: Any) -> None:
        """`at` is a `Performer`."""
        raise NotImplementedError

    def recipient(self, *, friendly: bool) -> Recipient | None:
        """Whom it must have named before it can happen. A `friendly` move is aimed at an ally."""
        return None

    @classmethod
    def fields_from(cls, written: Any) -> Any:
        return {cls.only: written} if cls.only else written

    def as_written(self, fields: dict[str, Any]) -> Any:
        return fields.get(self.only, {}) if self.only else fields

    def place_of(self, field: str) -> Place:
        return (self.key,) if self.only else (self.key, field)


OPERATIONS: dict[str, type[Operation]] = {}
BESIDE = ("needs", "source")


def _read(written: Any) -> Operation:
    if isinstance(written, Operation):
        return written
    said = {
        key: value
        for key, value in _as_dict().validate_python(written).items()
        if value is not None
    }
    beside = {key: said.pop(key) for key in BESIDE if key in said}
    for key in said.keys() - OPERATIONS.keys():
        Needy.model_validate({key: None})  # for the error that any unknown field gets
    if len(said) != 1:
        raise PydanticCustomError("not_one_thing", "not one thing", {"count": len(said)})
    ((key, body),) = said.items()
    fields = OPERATIONS[key].fields_from(body)
    fields = fields | beside if isinstance(fields, dict) else fields
    return _under_key(key).validate_python({key: fields})[key]


def _write(operation: Operation) -> dict[str, Any]:
    fields = operation.model_dump(mode="json", exclude_defaults=True)
    beside = {key: fields.pop(key) for key in BESIDE if key in fields}
    return beside | {operation.key: operation.as_written(fields)}


@cache
def _as_dict() -> TypeAdapter[dict[str, Any]]:
    return TypeAdapter(dict[str, Any])


@cache
def _under_key(key: str) -> TypeAdapter[dict[str, Operation]]:
    """So that a mistake inside the operation is placed under its key."""
    kind: Any = OPERATIONS[key]
    return TypeAdapter(dict[str, kind])


Op = Annotated[
    Operation, PlainValidator(_read), PlainSerializer(_write), WithJsonSchema({"title": "Op"})
]
"""Any operation, as a field of a record."""


class Bonus(Needy):
    """Bends a roll, a blow or a derived number. The same shape on a move, an item or a sheet."""

    # `damage` is what the owner deals, `harm` what is dealt to them, `healing` what they give.
    to: Literal["roll", "damage", "harm", "armor", "healing", "load"] = "roll"
    label: str = ""

    # Where it applies.
    moves: tuple[str, ...] = ()  # ids of moves, or of items for `healing`
    stats: Annotated[tuple[str, ...], Refers("stat")] = ()
    against: int | None = None
    when: str = ""  # a condition that only the GM can judge, so the bonus is offered
    at: tuple[Tier, ...] = ()  # offered only after a roll that lands on one of these

    # How long a granted one stays. `next` goes with the next move, whether or not it applied.
    lasts: Literal["always", "once", "next", "ongoing"] = "always"
    shared: bool = False  # the first of the party to use it uses it for all
    tied: Condition = ""  # ends when whoever granted it loses this condition
    brunt: bool = False  # whoever granted it takes the counterattack for the blow that uses it
    by: int | None = None  # who granted it
    duration: SkipJsonSchema[Duration | None] = None  # said at the table, or the move's own

    # What it does.
    amount: Formula = ""
    edge: Edge | None = None
    die: DiceText = ""  # in place of the owner's damage dice, or of a move's 2d6
    stat: Annotated[str, Refers("stat")] = ""  # rolled in place of the move's own
    tier: Tier | None = None  # the roll counts as this; with no `at`, there is no roll
    base: bool = False  # "n armor", of which only the best counts
    sole: bool = False  # armor in place of all other armor
    piercing: int = 0
    tags: tuple[str, ...] = ()  # `area` rolls for each target; `halved_first` is before armor
    halve: bool = False
    negate: bool = False
    ignores: Literal["", "clumsy", "hunger", "edge", "one_job"] = ""
    then: tuple[Op, ...] = ()  # its cost or sequel, which happens once it has been used

    def references(self) -> Iterator[Reference]:
        yield from super().references()
        kind: Kind = "move_or_item" if self.to == "healing" else "move"
        yield from (Reference(("moves",), kind, id) for id in self.moves)


class Option(Needy):
    label: str  # a short name; the explanation goes in `text`
    text: str = ""
    words: tuple[str, ...] = ()  # other ways to name it
    sets: Annotated[
        dict[str, int], Refers("pool")
    ] = {}  # as a pick: numbers that it adds to the sheet's pools
    forges: dict[str, Any] = {}  # as a pick: its name for the signature weapon, or what it adds
    widens: Literal["", "one", "area"] = ""  # in a choice with an `aim`: one more target, or all
    do: tuple[Op, ...] = ()


class Effect(Needy):
    """Operations that follow when something happens to the owner."""

    hook: tuple[Hook, ...]
    moves: MoveIds = ()
    instead: bool = False  # in place of what the tier would do; otherwise before it
    last: bool = False  # after what the tier does
    do: tuple[Op, ...] = ()


def within(value: object) -> Iterator[Record]:
    """Every record nested anywhere in a value."""
    if isinstance(value, Record):
        yield value
        value = tuple(value.__dict__.values())
    if isinstance(value, tuple):
        for member in value:
            if isinstance(member, Record | tuple):
                yield from within(member)
