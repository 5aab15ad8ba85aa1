"""The review, with what waits to be placed first, and then the newest."""

from collections.abc import Sequence
from typing import NamedTuple

from assistant.narration.review import outcome
from assistant.narration.wording import sentence
from assistant.web.pages.templates import render
from models.backstage import Reviewable
from models.intents import Intent

_UNFOLDED = 2
_MOST_SHOWN = 20


class Listed(NamedTuple):
    number: int
    said: str
    outcome: str
    waits: str
    places: Sequence[tuple[str, str]]  # a label, and the line that places it there


def panel(entries: Sequence[Reviewable]) -> str:
    ordered = sorted(entries, key=lambda entry: (not entry.row.lacks, -entry.number))
    shown = [_listed(entry) for entry in ordered[:_MOST_SHOWN]]
    first, more = shown[:_UNFOLDED], len(ordered) - len(shown)
    return render("gm/review.html", entries=first, folded=shown[_UNFOLDED:], more=more)


def _listed(entry: Reviewable) -> Listed:
    number, row, places = entry
    lines = [(label, f"number {number} was {_where(label, to)}") for label, to in places.items()]
    waits = sentence(f"waits_{row.lacks}") if row.lacks else ""
    return Listed(number, row.said, outcome(row), waits, lines)


def _where(label: str, place: Intent) -> str:
    return f"on {label}" if place.targets else place.title or label
