"""Making records from what a person wrote, with each complaint as a fault in its place."""

from copy import deepcopy
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from models.record import Record
from models.rulebook.faults import Fault, Faulty, Place

R = TypeVar("R", bound=Record)

_REASONS = {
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
        _at(fields, number["loc"][:-1])[number["loc"][-1]] = str(number["input"])
    return validated(kind, fields, place)


def _is_bare_number(error: ErrorDetails, fields: dict[str, Any]) -> bool:
    """The last step of an error's place may name a member of a union, and not a key."""
    wants_text = error["type"] == "string_type" and type(error["input"]) is int
    return wants_text and isinstance(_at(fields, error["loc"][:-1]), dict | list)


def _at(value: Any, place: Place) -> Any:
    for key in place:
        value = value[key]
    return value


def _fault(kind: type[Record], error: ErrorDetails, place: Place) -> Fault:
    at, reason = (*place, *error["loc"]), _REASONS.get(error["type"], "invalid")
    if reason == "unknown_field":
        return Fault(at, reason, at[-1], _fields_at(kind, error["loc"][:-1]))
    if reason == "missing_field":
        return Fault(at, reason, at[-1])
    return Fault(at, reason, error["msg"] if reason == "invalid" else error["input"])


def _fields_at(kind: type[Record], place: Place) -> tuple[str, ...]:
    """The fields that the record in this place may have, from the schema that editors use."""
    schema = kind.model_json_schema()

    def record(node: dict[str, Any]) -> dict[str, Any]:
        if "$ref" in node:
            return dict(schema["$defs"][node["$ref"].rpartition("/")[2]])
        inner = node.get("items") or node.get("anyOf", [None])[0]
        return record(inner) if inner else node

    node = record(schema)
    for key in place:
        node = record(node.get("properties", {}).get(key, node))
    return tuple(node.get("properties", ()))
