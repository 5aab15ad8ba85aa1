"""The JSON Schema of a pack, for editors. `python -m assistant.packs.schema` prints it."""

import json
from typing import Any

from pydantic.json_schema import models_json_schema

import models.rulebook.operations  # noqa: F401  (it fills OPERATIONS)
from models.games import GAMES
from models.house_rules.format import FORMATS, SECTIONS, Chapter
from models.rulebook.effects import BESIDE, OPERATIONS

_FORMULAS = ("amount", "count", "most", "damage")


def schema_text() -> str:
    kinds = (*SECTIONS.values(), *OPERATIONS.values())
    _, shared = models_json_schema([(kind, "validation") for kind in kinds])
    records, top = shared["$defs"], Chapter.model_json_schema()
    top["properties"]["format"] = {"enum": list(FORMATS)}
    top["properties"]["games"]["items"] = {"enum": list(GAMES)}
    for section, kind in SECTIONS.items():
        entry = {"$ref": f"#/$defs/{kind.__name__}"}
        top["properties"][section] = {"type": "object", "additionalProperties": entry}
        del records[kind.__name__]["required"]  # an entry that replaces another may be partial
    for record in (top, *records.values()):
        _loosen(record)
    records["Op"] = _operation(records)
    records["Stock"] = {"anyOf": [{"type": "string"}, records["Stock"]]}
    heading = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Squire pack"}
    text = json.dumps(top | heading | {"$defs": records}, indent=1, sort_keys=True)
    return text.replace('"title": "Op"', '"$ref": "#/$defs/Op"') + "\n"


def _operation(records: dict[str, Any]) -> dict[str, Any]:
    """One key, which names the operation, with its `needs` beside it."""
    properties: dict[str, Any] = {}
    for key, kind in OPERATIONS.items():
        fields = records[kind.__name__]["properties"]
        properties |= {name: fields.pop(name) for name in BESIDE}
        properties[key] = fields[kind.only] if kind.only else {"$ref": f"#/$defs/{kind.__name__}"}
        if kind.only:
            del records[kind.__name__]
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _loosen(record: dict[str, Any]) -> None:
    """A formula may be a bare number. Titles and defaults would only make the file longer."""
    for name, field in record["properties"].items():
        field.pop("title", None)
        field.pop("default", None)
        if name in _FORMULAS and field.get("type") == "string":
            field["type"] = ["string", "integer"]
        elif name in _FORMULAS and {"type": "null"} in field.get("anyOf", ()):
            field["anyOf"] += [{"type": "integer"}] * ({"type": "string"} in field["anyOf"])


if __name__ == "__main__":
    print(schema_text(), end="")
