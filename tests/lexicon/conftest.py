from collections.abc import Callable
from functools import cache
from typing import Any

import pytest

from lexicon.reader import Context, Reader, Reading
from lexicon.terms.papers import Papers
from lexicon.terms.people import Person
from models.questions import Question, Roll
from models.rulebook.loading import load_rulebook

TABLE = (
    *map(Person, ("Lux", "Avon", "Brianne", "Omar")),
    *(Person(name, monster=True) for name in ("Ogre", "Imp")),
    *(Person(f"Goblin {n}", monster=True, family="Goblin") for n in (1, 2)),
)
DESK = Papers(
    {
        "The Long Thaw": "front",
        "The Cult": "danger",
        "Greywater": "steading",
        "Mara": "npc",
        "Alarm": "clock",
    }.items()
)


@cache
def _reader(game: str) -> Reader:
    return Reader(load_rulebook(game))


def _read(
    line: str,
    *,
    game: str = "unlimited",
    also: tuple[str, ...] = (),
    awaiting: bool = False,
    moves: frozenset[str] | None = None,
) -> Reading:
    asked = [Question(kind="roll", prompt="", roll=Roll(base="2d6"))] if awaiting else []
    context = Context((*TABLE, *map(Person, also)), questions=asked, moves=moves, papers=DESK)
    return _reader(game).read(line, context)


@pytest.fixture(scope="session")
def read() -> Callable[..., Reading]:
    """Reads a line at the usual table, with `also` as further characters."""
    return _read


@pytest.fixture(scope="session")
def said() -> Callable[..., list[dict[str, Any]]]:
    """The summaries of what a line asks for. The line must be acted on."""

    def summaries(line: str, **context: Any) -> list[dict[str, Any]]:
        reading = _read(line, **context)
        assert reading.verdict == "act", reading
        return [intent.summary() for intent in reading.intents]

    return summaries
