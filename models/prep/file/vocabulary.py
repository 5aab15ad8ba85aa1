"""What a word means in a prep file."""

import re
from functools import cache
from pathlib import Path

from models.campaign.desk import Clock, Danger, Front, Npc, OwnMonster, Place, Prep, Steading
from models.prep.facts import Fact, labelled
from models.prep.tables import FACTS
from models.record import Record
from models.words import plural, slug
from models.yaml_files import read_yaml

PLACES = ("steading", "dungeon", "site", "room")
NOTES = ("notes", "public", "thread")  # sections, each of which marks its notes so


class Words(Record):
    kinds: dict[str, tuple[str, ...]]
    sections: dict[str, tuple[str, ...]]
    qualifiers: tuple[str, ...]
    levels: tuple[str, ...]
    topics: tuple[str, ...]
    aliases: dict[str, tuple[str, ...]]
    self_describing: tuple[str, ...]
    weak: tuple[str, ...]
    nothing: tuple[str, ...]


@cache
def words() -> Words:
    return Words(**read_yaml(Path(__file__).with_name("words.yaml")))


def blank(kind: str, name: str) -> Prep:
    """Of which nothing has been said yet."""
    if kind == "danger":
        return Danger(name=name)
    if kind in ("dungeon", "site", "room"):
        return Place.model_validate({"id": 0, "name": name, "kind": kind})
    kinds: dict[str, type[Front | Steading | Npc | Clock | OwnMonster]] = {
        "front": Front,
        "steading": Steading,
        "npc": Npc,
        "clock": Clock,
        "monster": OwnMonster,
    }
    return kinds[kind](id=0, name=name)


def kind_called(label: str) -> str:
    return _kinds().get(slug(label), "")


def section_called(title: str) -> str:
    """The kind that a heading such as "3. Notable NPCs" gathers."""
    said = re.sub(r"^\d+_", "", slug(title))
    first, _, rest = said.partition("_")
    return _sections().get(said) or _sections().get(rest * (first in words().qualifiers), "")


def is_topic(title: str) -> bool:
    said = re.sub(r"^\d+_", "", slug(title))
    return any(f"{said}_".startswith(f"{topic}_") for topic in _topics())


def fact_called(kind: str, label: str) -> Fact | None:
    return _facts(kind).get(slug(label))


def describes_itself(label: str) -> bool:
    return slug(label) in map(slug, words().self_describing)


def is_label(label: str) -> bool:
    """Of a fact of any kind."""
    return len(label) < 30 and any(fact_called(kind, label) for kind in FACTS)


@cache
def _kinds() -> dict[str, str]:
    return {slug(word): kind for kind, said in words().kinds.items() for word in said}


@cache
def _sections() -> dict[str, str]:
    named = {slug(word): kind for kind, said in words().sections.items() for word in said}
    return {plural(word): kind for word, kind in _kinds().items()} | named


@cache
def _topics() -> list[str]:
    return [slug(topic) for topic in words().topics]


@cache
def _facts(kind: str) -> dict[str, Fact]:
    """By every label. A kind's own come last, and so win."""
    meant = ((labelled(FACTS[kind], name), others) for name, others in words().aliases.items())
    aliased = {slug(label): fact for fact, others in meant if fact for label in others}
    return aliased | {slug(label): fact for fact in reversed(FACTS[kind]) for label in fact.labels}
