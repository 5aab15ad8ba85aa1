"""What a line can mean, and how to put each meaning in words that the phrases read."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import Any

from lexicon.text.tokens import PHRASES
from models.value import Value
from models.yaml_files import read_yaml

NOTHING = "nothing"
NONE = "-"  # the role of a piece that fills no slot
_SLOT = re.compile(r"\{(\w+)\}")
_OPTIONAL = re.compile(r"\[([^\]]*)\]")
# The kinds of piece that can take each role. Any other slot takes the piece of its own kind.
TAKES = {
    "who": ("pc", "foe"), "pc": ("pc",), "foe": ("foe",), "by": ("pc", "foe"), "to": ("pc",),
    "n": ("num", "count", "mod"), "n2": ("num",), "pierce": ("num",), "mod": ("mod", "num"),
    "hp": ("num",), "armor": ("num",), "coins": ("coins", "num"), "weapon": ("item",),
    "item": ("item",), "thing": ("item", "word", "foe", "move", "spell"),
    "count": ("num", "count", "mod"),
    "monster": ("word", "foe", "item"), "name": ("word",), "condition": ("word",),
}  # fmt: skip
# These may be filled more than once, or by several words in a row.
RUNS = {"item", "thing", "count", "monster", "name", "condition"}
_MADE_OF = {"goods": {"item", "count", "coins"}, "wares": {"thing", "count"}}
_MADE_OF |= {"finds": {"thing", "count", "coins"}, "stock": {"item", "count"}}
_MADE_OF |= {"foes": {"monster", "count"}, "much": {"n", "dice"}}


class Meaning(Value, dict=True):
    id: str
    plain: Sequence[str]  # the first whose slots are all filled is used
    asks: bool = False  # it changes nothing, so a question may mean it
    bare: bool = False  # its answer is one number, which tells neither why nor when
    needs: str = ""  # likelier with an open `roll`, `blow` or `question`, or with all `settled`
    deed: bool = False  # it is something tried, which a roll will settle
    alone: bool = False  # it is about the last line, so it is never half of this one
    spans: bool = False  # it takes time, so a length of time after it is its own
    costly: bool = False  # it takes somebody away, or moves the whole table on
    absorbs: Sequence[str] = ()  # words that would turn another meaning, and belong to this one

    @cached_property
    def slots(self) -> frozenset[str]:
        named = {slot for template in self.plain for slot in _SLOT.findall(template)}
        return frozenset(part for slot in named for part in _MADE_OF.get(slot, {slot}))

    def put(self, values: Mapping[str, str]) -> tuple[tuple[str, ...], set[str]] | None:
        """The plain lines, one for each find or foe, and the slots that went into them."""

        def is_filled(text: str) -> bool:
            return all(slot in values for slot in _SLOT.findall(text))

        for template in self.plain:
            if is_filled(
                text := _OPTIONAL.sub(lambda part: part[1] * is_filled(part[1]), template)
            ):
                used = {part for s in _SLOT.findall(text) for part in _MADE_OF.get(s, {s})}
                listed = next((slot for slot in ("finds", "foes") if f"{{{slot}}}" in text), "")
                rows = values[listed].split("\n") if listed else [""]
                return tuple(text.format_map({**values, listed: row}) for row in rows), used
        return None


@cache
def meanings(engine: str) -> dict[str, Meaning]:
    """A meaning that the engine has no words for is still known, so as not to be mistaken."""
    found = {}
    for id, entry in read_yaml(PHRASES / "meanings.yaml").items():
        entry = entry if isinstance(entry, dict) else {"plain": entry}
        plain: Any = entry.get(engine, entry.get("plain", []))
        found[id] = Meaning(
            id,
            [plain] if isinstance(plain, str) else plain,
            entry.get("asks", False),
            entry.get("bare", False),
            entry.get("needs", ""),
            entry.get("deed", False),
            entry.get("alone", False),
            entry.get("spans", False),
            entry.get("costly", False),
            entry.get("absorbs", "").split(),
        )
    return found
