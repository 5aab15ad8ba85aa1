"""Putting a game's rulebook together from its YAML files."""

from functools import cache
from pathlib import Path
from typing import Any

import models.rulebook.operations  # noqa: F401  (the YAML names them)
from models.rulebook.book import Rulebook
from models.rulebook.needs import Need
from models.words import slug
from models.yaml_files import read_yaml

SHELF = Path(__file__).parent.parent / "rulebooks"
_LISTS = ("moves", "playbooks", "items", "spells")


@cache
def load_rulebook(game: str) -> Rulebook:
    book = read_yaml(SHELF / game / "game.yaml")
    for pattern in book.pop("chapters"):
        for path in sorted(SHELF.glob(pattern)):
            _add_chapter(book, read_yaml(path))
    fill_spell_picks(book)
    return Rulebook(id=game, **book)


def _add_chapter(book: dict[str, Any], chapter: dict[str, Any]) -> None:
    """Entries are keyed by name. One that the book has already takes the chapter's fields."""
    for section in _LISTS:
        entries = book.setdefault(section, {})
        for name, fields in chapter.get(section, {}).items():
            key = fields.get("id", slug(name))
            source = {"source": chapter["source"]} if section == "moves" else {}
            entries[key] = {"id": key, "name": name} | entries.get(key, {}) | source | fields
    if chapter.get("supplement"):
        ids = tuple(fields.get("id", slug(name)) for name, fields in chapter["moves"].items())
        book.setdefault("supplements", {}).update(
            dict.fromkeys(map(slug, chapter["playbooks"]), ids)
        )
    book |= {key: chapter[key] for key in ("funnel", "equivalents") if key in chapter}
    book["rules"] = chapter.get("rules", {}) | book.get("rules", {})


def fill_spell_picks(book: dict[str, Any]) -> None:
    picks = (pick for move in book["moves"].values() for pick in move.get("picks", ()))
    for pick in (pick for pick in picks if pick.get("spells")):
        lowers = pick.get("lowers", False)
        pick["options"] = [
            {
                "label": spell["name"],
                "text": spell["text"],
                "needs": [Need("spell_level", (str(level - lowers),))],
            }
            for spell in book["spells"].values()
            if (level := _level_on(pick["spells"], spell["levels"]))
        ]


def _level_on(spells: str, levels: dict[str, int]) -> int:
    return min(levels.values()) if spells == "any" else levels.get(spells, 0)
