"""What a new table is told: the games on offer, a first evening, and the words of the rules."""

from functools import cache

from models.record import Record
from models.rulebook.loading import SHELF
from models.yaml_files import read_yaml

_FOLDER = SHELF / "teaching"


class WorldQuestion(Record):
    topic: str
    question: str
    examples: tuple[str, ...]


class Opening(Record):
    label: str
    text: str
    read: str  # aloud
    lines: tuple[str, ...] = ()  # that set it up
    first_try: str
    prep: str = ""  # the file of a whole adventure, which goes on the desk first

    @property
    def prep_text(self) -> str:
        return (_FOLDER / self.prep).read_text(encoding="utf-8")


class Evening(Record):
    bonds: tuple[str, ...]
    world: tuple[WorldQuestion, ...]
    openings: tuple[Opening, ...]


@cache
def load_evening(engine: str) -> Evening:
    shared = read_yaml(_FOLDER / "evening.yaml")
    openings = [*shared["openings"][engine], *shared["openings"]["any"]]
    return Evening(**shared | {"openings": openings})


@cache
def shelf() -> dict[str, str]:
    """Each game's id and a line about it, with the default game first."""
    games = {path.parent.name: read_yaml(path) for path in sorted(SHELF.glob("*/game.yaml"))}
    return {id: games[id]["text"] for id in sorted(games, key=lambda id: games[id]["order"])}


@cache
def glossary(engine: str, game: str) -> dict[str, str]:
    """Tags and rules by name. A game's own entry stands in for its engine's."""
    words = read_yaml(_FOLDER / "glossary.yaml")
    return dict(words[engine] | words.get(game, {}))
