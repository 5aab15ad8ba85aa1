"""Keeping imported items as a pack of the campaign.

The pack is made afresh from everything imported so far, so that a class, its moves and its gear
may come in any order, and importing an item again updates it.
"""

from collections.abc import Sequence
from typing import get_args

from pydantic import TypeAdapter, ValidationError

from assistant.errors import SquireError
from assistant.exchange.foundry import outfits, spellcasting
from assistant.exchange.foundry.items import Entry, class_id
from assistant.exchange.foundry.moves import Moves
from assistant.exchange.foundry.pack_draft import PackDraft, Remark
from assistant.exchange.foundry.playbooks import add_class
from assistant.exchange.foundry.settling import settled
from assistant.narration.wording import sentence
from flows.common.house_rules import keep_pack, pack_named, packs_before
from flows.engine.play import Play
from flows.games import load_game
from models.campaign.house_rules import Pack
from models.events import Event, noted
from models.refusal import Refusal
from models.rulebook.book import Rulebook
from models.rulebook.playbooks import Playbook

NAME = "Foundry"

_ENTRIES = TypeAdapter(list[Entry])
_MOST_NAMED = 30


def add_items(play: Play, entries: Sequence[Entry]) -> Rulebook:
    """Returns the game as it now stands. The caller watches the campaign, to roll errors back."""
    if play.book.engine != "dungeon_world":
        raise SquireError(f"Those are for Dungeon World, and this campaign plays {play.book.id}.")
    old, book = pack_named(play, NAME), load_game(play.book.id, packs_before(play, NAME)).book
    entries = _with_owners(entries)
    every = _newest([*_kept(old), *entries])
    draft = _drafted(book, every)
    chapter = settled(draft, NAME).model_dump_json(exclude_defaults=True)
    try:
        pack = keep_pack(play, NAME, chapter)
    except Refusal as refusal:
        why = sentence(refusal.reason, **refusal.values)
        raise SquireError(f"{why} Nothing was imported.") from None
    play.campaign.put(pack.but(origin=_ENTRIES.dump_json(every, exclude_defaults=True).decode()))
    play.tell(noted("pack_updated" if old else "pack_used", name=NAME))
    _report(play, draft, entries, every)
    return load_game(play.book.id, tuple(p.chapter for p in play.campaign.packs.values())).book


def _kept(pack: Pack | None) -> list[Entry]:
    try:
        return _ENTRIES.validate_json(pack.origin) if pack else []
    except ValidationError:
        raise SquireError(
            f"This campaign's pack {NAME} was not made by an import, which would overwrite it. "
            "Give it another name, or drop it."
        ) from None


def _newest(entries: Sequence[Entry]) -> list[Entry]:
    """Two compendiums may each have a dagger, and a class may name it by either's id."""
    found: dict[tuple[str, str, str], Entry] = {}
    for entry in entries:
        ids = (*found.get(entry.key, entry).foundry_ids, *entry.foundry_ids)
        found[entry.key] = entry.but(foundry_ids=tuple(dict.fromkeys(ids)))
    return [entry for entry in found.values() if entry.type != "other"]


def _with_owners(entries: Sequence[Entry]) -> list[Entry]:
    """Beside one class, a starting or advanced move or a spell that names none is that class's."""
    classes = {entry.name for entry in entries if entry.type == "class"}
    owner = classes.pop() if len(classes) == 1 else ""
    return [
        entry.but(owner=entry.owner or owner)
        if entry.type == "spell" or entry.move_type in ("starting", "advanced")
        else entry
        for entry in entries
    ]


def _drafted(book: Rulebook, entries: list[Entry]) -> PackDraft:
    draft = PackDraft(book)
    gear = [entry for entry in entries if entry.type == "equipment"]
    for entry in (entry for entry in gear if not outfits.is_purse(entry)):
        item = outfits.as_item(entry, book)
        draft.items[item.id] = item
    equipment = {id: entry for entry in gear for id in entry.foundry_ids}
    equipment |= {id: entry for entry in gear for id in entry.foundry_ids[:1]}  # before its copies
    classes = {class_id(entry.name): entry for entry in entries if entry.type == "class"}
    # In the order of their arrival, so that a later import never takes an earlier move's id.
    for id in dict.fromkeys(map(_class_of, entries)):
        own = [e for e in entries if e.type in ("move", "spell", "bond") and _class_of(e) == id]
        if id:
            add_class(draft, classes.get(id), own, equipment)
            continue
        Moves(draft, "", [entry for entry in own if entry.type == "move"])
        for spell in (entry for entry in own if entry.type == "spell"):
            spellcasting.add_spell(draft, spell, "other")
    return draft


def _class_of(entry: Entry) -> str:
    return class_id(entry.name if entry.type == "class" else entry.owner)


def _report(play: Play, draft: PackDraft, new: Sequence[Entry], every: Sequence[Entry]) -> None:
    """Of the classes that this import touched, and no others."""
    ids = {id for entry in new if entry.type == "equipment" for id in entry.foundry_ids}
    outfitted = (e for e in every if any(ids.intersection(group.items) for group in e.gear))
    unchanged = []
    for id in dict.fromkeys(filter(None, map(_class_of, (*new, *outfitted)))):
        named = next(e.name if e.type == "class" else e.owner for e in every if _class_of(e) == id)
        if playbook := draft.playbooks.get(id):
            play.tell(_summary(playbook))
        elif id in draft.book.playbooks:
            unchanged.append(draft.book.playbooks[id].name)
            continue
        _tell_remarks(play, draft, id, named)
    if unchanged:
        play.tell(noted("imported_nothing_new", what=_listed(unchanged)))
    for type in ("move", "spell", "equipment"):
        if names := [e.name for e in new if e.type == type and not _class_of(e)]:
            play.tell(noted(f"imported_{type}", what=_listed(names)))
    items = (outfits.as_item(entry, draft.book) for entry in new if entry.type == "equipment")
    if altered := [item.name for item in items if outfits.alters_listed(item, draft.book)]:
        play.tell(noted("imported_over_listed", what=_listed(altered)))
    if any(entry.type in ("move", "spell") and not entry.owner for entry in new):
        _tell_remarks(play, draft, "", "")
    if others := [entry.name for entry in new if entry.type == "other"]:
        play.tell(noted("not_carried_over", what=_listed(others)))


def _summary(playbook: Playbook) -> Event:
    return noted(
        "imported_class",
        name=playbook.name,
        hp=playbook.hp,
        load=playbook.load,
        damage=playbook.damage,
        starting=len(playbook.starting),
        advanced=len(playbook.advanced),
    )


def _tell_remarks(play: Play, draft: PackDraft, owner: str, name: str) -> None:
    remarks = {id: list(what) for id, what in draft.remarks[owner].items()}
    for move in (draft.moves[id] for id, whose in draft.owners.items() if whose == owner):
        if words := draft.applied.get(move.id):
            remarks.setdefault("applied", []).append(f"{move.name} ({words})")
        elif not (move.borrows or move.grants or move.casts or move.casting):
            remarks.setdefault("only_rolled" if move.roll else "only_shown", []).append(move.name)
    for remark in (remark for remark in get_args(Remark) if remark in remarks):
        play.tell(noted(f"import_{remark}", name=name, what=_listed(remarks[remark])))


def _listed(names: Sequence[str]) -> str:
    names = list(dict.fromkeys(names))
    more = [f"and {len(names) - _MOST_NAMED} more"] if names[_MOST_NAMED:] else []
    return "; ".join([*names[:_MOST_NAMED], *more])
