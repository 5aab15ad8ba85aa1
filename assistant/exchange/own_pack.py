"""The campaign's own content as one pack, to edit or to share."""

from typing import Any

import yaml

from assistant.errors import SquireError, Warn
from assistant.exchange.text import plain
from flows.engine.play import Play
from models.campaign.desk import OwnMonster
from models.house_rules.format import (
    FORMAT,
    SECTIONS,
    SECTIONS_OF,
    Chapter,
    Entries,
    MonsterEntry,
    id_of,
)
from models.words import slug

_LONGEST_NAME = 60


def written_pack(play: Play, title: str, warn: Warn) -> str:
    """Every pack in use, a later one over an earlier one, and then the GM's own monsters."""
    sections: dict[str, Entries] = {section: {} for section in SECTIONS}
    for pack in play.campaign.packs.values():
        chapter = Chapter.model_validate_json(pack.chapter)
        for section, entries in sections.items():
            credit = {"source": chapter.source or chapter.name} if section == "moves" else {}
            for name, fields in getattr(chapter, section).items():
                _lay(entries, name, credit | fields)
    if "monsters" in SECTIONS_OF[play.book.engine]:
        for monster in play.campaign.monsters.values():
            _lay(sections["monsters"], monster.name, _monster(monster))
    elif play.campaign.monsters:
        warn(f'A pack for {play.book.id} holds no monsters. "squire export --prep" writes them.')
    if not any(sections.values()):
        raise SquireError(
            "This campaign has no classes, moves, items or monsters of its own to put in a pack."
        )
    name = plain(title)[:_LONGEST_NAME] if slug(title) else "Our table"
    heading = {"format": FORMAT, "name": name, "games": [play.book.id]}
    content = {section: entries for section, entries in sections.items() if entries}
    # In ASCII, as other exports are, since a Windows shell may re-encode what is redirected.
    return yaml.safe_dump(heading | content, sort_keys=False, default_flow_style=None, width=100)


def _lay(entries: Entries, name: str, fields: dict[str, Any]) -> None:
    id = id_of(name, fields)
    if same := next((key for key, old in entries.items() if id_of(key, old) == id), None):
        entries[same] |= fields
    elif name in entries:
        entries[f"{name} ({id})"] = {"name": name} | fields
    else:
        entries[name] = fields


def _monster(monster: OwnMonster) -> dict[str, Any]:
    """With its zeroes, or it would take the numbers of the book's monster of that name."""
    fields = monster.model_dump(mode="json")
    fields |= fields["nature"] or {}
    numbers = ("hp", "armor", "piercing")
    kept = (key for key in MonsterEntry.model_fields if key not in ("id", "name"))
    return {key: fields[key] for key in kept if fields.get(key) or key in numbers}
