"""What the fitted weights make of the numbers in the last line."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from lexicon.ranking.weights import Weights, chances
from lexicon.trail import features
from lexicon.trail.trail import Roller, Trail
from models.rulebook.book import Rulebook
from models.value import Value

FOLDER = Path(__file__).with_name("fitted")
ENGINE = "dungeon_world"  # of the evenings that they were fitted to
ANY = "*"  # the one label of a scorer that ranks candidates

Kind = Literal["roll", "fix", "echo", "deal", "hit", "net", "heal", "other"]
"""A total, a corrected or repeated one, damage dealt, taken before or after armor, or healing."""


class Number(Value):
    value: int
    chances: Mapping[str, float]

    def chance(self, *kinds: Kind) -> float:
        return sum(self.chances[kind] for kind in kinds)


@cache
def _shipped(name: str) -> Weights:
    return Weights.read(FOLDER / f"{name}.tsv")


def numbers(trail: Trail) -> list[Number]:
    found = []
    for at in trail.numbers:
        scores = _shipped("numbers").scores(features.of_number(trail, at))
        shares = chances({kind: scores[kind] for kind in get_args(Kind)})
        found.append(Number(int(trail.heard[at].value), shares))
    return found


def moves(trail: Trail, book: Rulebook, party: Sequence[Roller]) -> dict[str, float]:
    """The chance of each move, the likeliest first, if the last line held its total."""
    return _ranked("moves", features.of_moves(trail, rolled_moves(book, party), party))


def people(trail: Trail, party: Sequence[Roller], deed: str, stat: str) -> dict[str, float]:
    return _ranked("people", features.of_people(trail, party, deed, stat))


def rolled_moves(book: Rulebook, party: Sequence[Roller]) -> dict[str, str]:
    """Those that the party can make, and what each rolls."""
    own = (book.moves[id] for one in party for id in one.moves if id in book.moves)
    found = {move.id: move.roll for move in (*book.common_moves, *own) if move.roll}
    return found | {features.CUSTOM: "any"}


def _ranked(scorer: str, candidates: Mapping[str, set[str]]) -> dict[str, float]:
    scores = {key: _shipped(scorer).scores(found)[ANY] for key, found in candidates.items()}
    shares = chances(scores) if scores else {}
    return dict(sorted(shares.items(), key=lambda pair: -pair[1]))
