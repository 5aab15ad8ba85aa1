"""A pack's fault in words: where it is, what is wrong, and the cure."""

from functools import cache
from pathlib import Path

from models.rulebook.faults import Fault
from models.words import nearest
from models.yaml_files import read_yaml

_FEW = 12
_LONGEST_QUOTE = 60


def worded(fault: Fault) -> str:
    value, among = _shown(fault.value), fault.among
    choices = sorted(among) if len(among) <= _FEW else nearest(value, sorted(among))
    text = wordings()[fault.reason].format(value=value, among=", ".join(choices) or "none")
    place = " > ".join(_shown(key) for key in fault.place if isinstance(key, str))
    return f"{place}: {text}" if place else text


def _shown(value: object) -> str:
    text = "" if value is None else str(value)[:_LONGEST_QUOTE]
    return "".join(letter if letter.isprintable() else "?" for letter in text)


@cache
def wordings() -> dict[str, str]:
    return dict(read_yaml(Path(__file__).with_name("faults.yaml")))
