"""The conversation's weights, read from weights.yaml."""

from functools import cache
from pathlib import Path
from typing import Literal

from models.record import Record
from models.yaml_files import read_yaml

Span = Literal[
    "echo",
    "next_die",
    "correction",
    "harm",
    "xp",
    "reading",
    "tier",
    "plan",
    "stat",
    "doubt",
    "dice",
    "mention",
    "prompt",
    "afterword",
]


class Fading(Record):
    half_life: float
    sure: float
    pulls: dict[str, float]


class Attention(Fading):
    wounded: float
    while_rolling: float
    while_resolving: float
    after_a_roll: float
    for_each_point: float


class Air(Fading):
    some: float
    rival: float
    stat_fits: float
    stat_clashes: float


class Hunch(Record):
    total: float
    stray_total: float
    not_theirs: float
    not_a_total: float
    no_total_at_all: float
    fix: float
    not_a_fix: float
    move: float
    uncalled: float
    rival: float
    unheard: float
    actor: float
    wound: float
    net: float
    wound_to_review: float
    not_a_wound: float


class Weights(Record):
    stale_after: int
    stale_after_seconds: int
    spans: dict[Span, int]
    attention: Attention
    air: Air
    hunch: Hunch


@cache
def weights() -> Weights:
    return Weights.model_validate(read_yaml(Path(__file__).with_name("weights.yaml")))
