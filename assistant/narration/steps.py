"""What a procedure's steps are called on screen."""

from functools import cache
from pathlib import Path

from models.yaml_files import read_yaml


def step_name(state: str) -> str:
    plain = state.removeprefix("choosing_").replace("_", " ").capitalize()
    return _names().get(state, plain)


@cache
def _names() -> dict[str, str]:
    return dict(read_yaml(Path(__file__).with_name("steps.yaml")))
