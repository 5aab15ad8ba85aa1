"""Laying packs over a rulebook."""

from collections.abc import Iterable
from typing import Any

from models.house_rules.format import SECTIONS, SECTIONS_OF, Chapter, id_of
from models.house_rules.supplements import giving_way
from models.house_rules.validating import validated
from models.record import Record
from models.rulebook.bestiary import bestiary_of
from models.rulebook.book import Rulebook
from models.rulebook.faults import Fault, Faulty
from models.rulebook.loading import fill_spell_picks
from models.rulebook.moves import Move, Spell
from models.words import slug


def with_packs(book: Rulebook, chapters: Iterable[str]) -> Rulebook:
    """Each is the JSON that a campaign keeps, and a later one wins."""
    for chapter in chapters:
        book = with_chapter(book, Chapter.model_validate_json(chapter))
    return book


def with_chapter(book: Rulebook, chapter: Chapter) -> Rulebook:
    """As among the built-in files, an entry that the book has already takes the fields given."""
    book = giving_way(book, chapter)
    fields = {name: getattr(book, name) for name in Rulebook.model_fields}
    faults: list[Fault] = []
    for section in (section for section in SECTIONS if getattr(chapter, section)):
        if section not in SECTIONS_OF[book.engine]:
            faults.append(Fault((section,), "not_in_game", section))
            continue
        fields[section] = dict(fields[section])
        for name, said in getattr(chapter, section).items():
            try:
                fields[section][id_of(name, said)] = _entry(book, chapter, section, name)
            except Faulty as faulty:
                faults += faulty.faults
    if faults:
        raise Faulty(faults)
    fields["moves"] = {id: _with_spells(fields["spells"], m) for id, m in fields["moves"].items()}
    # Playbooks are picked by number, and a supplement must not renumber a table's own.
    listed = sorted(fields["playbooks"].items(), key=lambda entry: entry[0] in book.supplements)
    fields["playbooks"] = dict(listed)
    return Rulebook(**fields)


def _entry(book: Rulebook, chapter: Chapter, section: str, name: str) -> Record | dict[str, Any]:
    said = getattr(chapter, section)[name]
    if not (id := id_of(name, said)):
        raise Faulty([Fault((section, name), "nameless", name)])
    source = {"source": chapter.source or chapter.name} if section == "moves" else {}
    fields = {"name": name} | _standing(book, section, id) | source | said | {"id": id}
    entry = validated(SECTIONS[section], fields, (section, id))
    if section == "monsters":
        return entry.model_dump(mode="json", exclude={"id"}) | {"setting": chapter.name}
    return entry


def _standing(book: Rulebook, section: str, id: str) -> dict[str, Any]:
    """The fields of the entry that the book has under this id, if it has one."""
    if section != "monsters":
        old = getattr(book, section).get(id)
        return old.model_dump(mode="json", exclude_defaults=True) if old else {}
    monster = next((m for m in bestiary_of(book).monsters if slug(m.name) == id), None)
    if monster is None:
        return {}
    fields = monster.model_dump(mode="json", exclude={"setting", "ac", "scores", "gear"})
    return dict(fields.pop("nature") or {}) | fields


def _with_spells(known: dict[str, Spell], move: Move) -> Move:
    if not any(pick.spells for pick in move.picks):
        return move
    fields = move.model_dump(exclude_defaults=True)
    spells = {id: dict(spell) for id, spell in known.items()}
    fill_spell_picks({"moves": {move.id: fields}, "spells": spells})
    return Move(**fields)
