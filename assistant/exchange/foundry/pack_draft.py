"""A pack in the making, with what the GM should be told about it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import Any, Literal

from assistant.packs.checking import LONGEST_TEXT
from models.house_rules.format import FORMAT, SECTIONS, Chapter
from models.record import Record
from models.rulebook.book import Rulebook
from models.rulebook.gear import Item
from models.rulebook.moves import Move, Spell
from models.rulebook.playbooks import Playbook
from models.words import slug

Remark = Literal[
    "class_awaited", "class_replaced", "moves_awaited", "gear_awaited",
    "numbers_assumed", "hp_converted", "level_up_covers", "games_own_rules", "requirement_unknown",
    "roll_unread", "cut_short", "no_casting_move", "renamed", "by_name_only", "applied",
    "only_rolled", "only_shown",
]  # fmt: skip
"""In the order that they are told."""

_PLACE_IN_A_CLASS = ("kind", "from_level", "requires", "replaces", "grants")


class PackDraft:
    def __init__(self, book: Rulebook) -> None:
        self.book = book  # the game without this pack
        self.moves: dict[str, Move] = {}
        self.playbooks: dict[str, Playbook] = {}
        self.items: dict[str, Item] = {}
        self.spells: dict[str, Spell] = {}
        # By class, or "" for what has none, and then by the id of a sentence.
        self.remarks: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        # By a move's id: its class, the words of it that are applied, and itself with none applied.
        self.owners: dict[str, str] = {}
        self.applied: dict[str, str] = {}
        self.plain: dict[str, Move] = {}
        self._ids = set(book.moves)

    def remark(self, owner: str, sentence: Remark, *what: str) -> None:
        self.remarks[owner][sentence] += what

    def only_show(self, id: str) -> None:
        if move := self.moves.get(id):
            place = {field: getattr(move, field) for field in _PLACE_IN_A_CLASS}
            self.moves[id] = self.plain.get(id, move).but(**place)
            self.applied.pop(id, None)

    def new_id(self, name: str, owner: str) -> str:
        """Classes may each have a move of one name, such as Human."""
        own = slug(f"{owner or 'own'} {name}")
        id = next(id for id in _candidates(slug(name), own) if id not in self._ids)
        self._ids.add(id)
        return id

    def chapter(self, name: str) -> Chapter:
        sections: dict[str, Any] = {}
        for section in SECTIONS.keys() - {"monsters"}:
            standing, entries = getattr(self.book, section), {}
            for id, entry in getattr(self, section).items():
                fields = _changes(entry, standing.get(id))
                if slug(entry.name) == id:
                    entries[entry.name] = fields
                else:
                    entries[id] = {"name": entry.name} | fields
            sections[section] = entries
        return Chapter(format=FORMAT, name=name, games=(self.book.id,), **sections)


def _candidates(plain: str, own: str) -> Iterator[str]:
    yield from (plain, own)
    yield from (f"{own}_{number}" for number in count(2))


def _changes(entry: Record, old: Record | None) -> dict[str, Any]:
    """An entry is laid over the book's, so a field that goes back to its default is written too."""
    fields = entry.model_dump(mode="json", exclude_defaults=True, exclude={"id", "name"})
    if old is not None:
        changed = {key for key, value in entry if value != getattr(old, key)} - {"name"}
        emptied = entry.model_dump(mode="json", include=changed - fields.keys())
        if not _is_another_class(entry, old):
            fields = {key: value for key, value in fields.items() if key in changed}
        fields |= emptied
    return dict(_within_limits(fields))


def _is_another_class(new: Record, old: Record) -> bool:
    """Such a one is written whole, which makes a supplement's class of its name give way."""
    if not (isinstance(new, Playbook) and isinstance(old, Playbook)):
        return False
    renumbered = new.hp != old.hp and new.load != old.load and new.damage != old.damage
    return renumbered or {*new.starting}.isdisjoint(old.starting)


def _within_limits(value: Any) -> Any:
    match value:
        case str() if len(value) > LONGEST_TEXT:
            return value[: LONGEST_TEXT - 1] + "…"
        case str():
            return " ".join(value.split())
        case list():
            return [_within_limits(member) for member in value]
        case dict():
            return {key: _within_limits(member) for key, member in value.items()}
    return value
