"""What a pack's file holds."""

from typing import Any

from pydantic import Field

from models.campaign.sheet import Nature
from models.record import Record
from models.rulebook.gear import Item
from models.rulebook.moves import Move, Spell
from models.rulebook.playbooks import Playbook
from models.words import slug

FORMAT = 2
FORMATS = range(1, FORMAT + 1)  # each has only added fields, so all are read alike
Entries = dict[str, dict[str, Any]]
"""Keyed by name. An entry may give only some fields, so it is judged once it is laid on a book."""


class Chapter(Record):
    format: int
    name: str = Field(min_length=1, max_length=60)
    text: str = ""
    source: str = ""
    games: tuple[str, ...] = ()  # none named means any that it fits
    moves: Entries = {}
    playbooks: Entries = {}
    monsters: Entries = {}
    items: Entries = {}
    spells: Entries = {}


def id_of(name: str, fields: dict[str, Any]) -> str:
    return slug(str(fields.get("id", name)))


class MonsterEntry(Nature):
    """A monster as the bestiary's files write it."""

    id: str
    name: str
    words: tuple[str, ...] = ()
    hp: int = Field(ge=0, le=9999)
    armor: int = Field(0, ge=0, le=99)
    damage: str | None = None
    piercing: int = Field(0, ge=0, le=99)
    tags: tuple[str, ...] = ()


SECTIONS: dict[str, type[Record]] = {
    "moves": Move,
    "playbooks": Playbook,
    "monsters": MonsterEntry,
    "items": Item,
    "spells": Spell,
}

# The other engine has no playbooks or bestiary, and its moves are played by code of their own.
SECTIONS_OF = {"dungeon_world": tuple(SECTIONS), "survival": ("items",)}
