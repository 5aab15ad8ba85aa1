"""The review, with the line that places or moves each entry."""

from collections.abc import Sequence
from typing import NamedTuple

from assistant.narration.review import outcome
from assistant.narration.wording import sentence
from assistant.web.pages.templates import render
from models.backstage import Reviewable
from models.intents import Intent

_UNFOLDED = 2


class Listed(NamedTuple):
    number: int
    said: str
    outcome: str
    waits: str
    places: Sequence[tuple[str, str]]  # a label, and the line that places it there


def panel(entries: Sequence[Reviewable], unlisted: int) -> str:
    rows = [_listed(entry) for entry in entries]
    first, folded = rows[:_UNFOLDED], rows[_UNFOLDED:]
    return render("gm/review.html", entries=first, folded=folded, more=unlisted)


def _listed(entry: Reviewable) -> Listed:
    number, row, places = entry
    lines = [(label, f"number {number} was {_where(label, to)}") for label, to in places.items()]
    waits = sentence(f"waits_{row.lacks}") if row.lacks else ""
    return Listed(number, row.said, outcome(row), waits, lines)


def _where(label: str, place: Intent) -> str:
    return f"on {label}" if place.targets else place.title or label
