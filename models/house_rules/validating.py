"""Making records from what a person wrote, with each complaint as a fault in its place."""

from copy import deepcopy
from typing import Any, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from models.record import Record
from models.rulebook.effects import BESIDE, OPERATIONS, Operation
from models.rulebook.faults import Fault, Faulty, Place

R = TypeVar("R", bound=Record)

_REASONS = {
    "not_one_thing": "not_one_thing",
    "extra_forbidden": "unknown_field",
    "missing": "missing_field",
    "tuple_type": "not_a_list",
    "dict_type": "not_fields",
    "model_type": "not_fields",
    "string_type": "not_text",
    "int_type": "not_a_number",
    "int_parsing": "not_a_number",
    "int_from_float": "not_a_number",
}


def validated(kind: type[R], fields: dict[str, Any], place: Place = ()) -> R:
    """`amount: 1` is taken for `amount: "1"`, which nobody should have to know."""
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        errors = error.errors()
    if not (numbers := [error for error in errors if _is_bare_number(error, fields)]):
        raise Faulty(_fault(kind, error, place) for error in errors)
    fields = deepcopy(fields)
    for number in numbers:
        *path, last = _as_written(number["loc"])
        _at(fields, tuple(path))[last] = str(number["input"])
    return validated(kind, fields, place)


def _is_bare_number(error: ErrorDetails, fields: dict[str, Any]) -> bool:
    """The last step of an error's place may name a member of a union, and not a key."""
    wants_text = error["type"] == "string_type" and type(error["input"]) is int
    return wants_text and isinstance(_at(fields, _as_written(error["loc"])[:-1]), dict | list)


def _as_written(place: Place) -> Place:
    """An operation's `needs` are written beside it, and a lone field has no name."""
    written: list[str | int] = []
    for key in place:
        within_list = len(written) > 1 and isinstance(written[-2], int)
        operation = OPERATIONS.get(str(written[-1])) if within_list else None
        if operation and key in BESIDE:
            written[-1] = key
        elif not (operation and key == operation.only):
            written.append(key)
    return tuple(written)


def _at(value: Any, place: Place) -> Any:
    for key in place:
        value = value[key]
    return value


def _fault(kind: type[Record], error: ErrorDetails, place: Place) -> Fault:
    at, reason = (*place, *_as_written(error["loc"])), _REASONS.get(error["type"], "invalid")
    if reason == "not_one_thing":
        return Fault(at, reason, error["ctx"]["count"])
    if reason == "unknown_field":
        return Fault(at, reason, at[-1], _fields_at(kind, error["loc"][:-1]))
    if reason == "missing_field":
        return Fault(at, reason, at[-1])
    return Fault(at, reason, error["msg"] if reason == "invalid" else error["input"])


def _fields_at(kind: Any, place: Place) -> tuple[str, ...]:
    """The fields that the record in this place may have."""
    for key in (key for key in place if isinstance(key, str)):
        if kind is Operation:
            kind = OPERATIONS[key]
        elif key in kind.model_fields:
            kind = _record_in(kind.model_fields[key].annotation) or kind
    if kind is Operation:
        return ("needs", *OPERATIONS)
    return tuple(
        name for name in kind.model_fields if not issubclass(kind, Operation) or name not in BESIDE
    )


def _record_in(annotation: Any) -> type[Record] | None:
    if isinstance(annotation, type) and issubclass(annotation, Record):
        return annotation
    return next(filter(None, map(_record_in, get_args(annotation))), None)
