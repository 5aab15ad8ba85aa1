"""Filling in the templates in sentences/, and the prompts that sit beside the flows."""

from functools import cache
from pathlib import Path

from models.yaml_files import read_yaml


def sentence(id: str, /, **values: object) -> str:
    return fill(_sentences()[id], values)


def prompt(id: str) -> dict[str, str]:
    """A question's `ask`, `why` and `example`."""
    return _prompts()[id]


def fill(template: str, values: dict[str, object]) -> str:
    return template.format_map({name: _plain(value) for name, value in values.items()})


def listed(items: list[object] | tuple[object, ...]) -> str:
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} and {last}" if most else last


def _plain(value: object) -> object:
    return listed(value) if isinstance(value, list | tuple) else value


@cache
def _sentences() -> dict[str, str]:
    files = sorted(Path(__file__).with_name("sentences").glob("*.yaml"))
    return {id: text for file in files for id, text in read_yaml(file).items()}


@cache
def _prompts() -> dict[str, dict[str, str]]:
    files = (Path(__file__).parents[2] / "flows").rglob("prompts.yaml")
    return {id: entry for file in files for id, entry in read_yaml(file).items()}
