"""The class, moves and spells that a character has and the game lacks."""

from collections.abc import Iterator

from assistant.exchange.foundry.characters import abilities, class_name, move_key
from assistant.exchange.foundry.fields import Actor
from assistant.exchange.foundry.items import LONGEST_NAME, Entry, class_id, read_item
from assistant.exchange.foundry.playbooks import is_starting
from flows.games import load_game
from models.rulebook.book import Rulebook
from models.words import slug

_DUNGEON_WORLD = ("classic", "unlimited")


def brought_by(actor: Actor, book: Rulebook) -> list[Entry]:
    name = class_name(actor)[:LONGEST_NAME]
    if not slug(name):
        return []
    is_new = class_id(name) not in book.playbooks
    entries = [*_moves(actor, book, name, is_new=is_new), *_spells(actor, book, name)]
    if is_new and (entries or actor.items("class")):
        return [*_class(actor, book, name), *entries]
    return entries


def _class(actor: Actor, book: Rulebook, name: str) -> list[Entry]:
    """Foundry seldom keeps the class on the actor, but its numbers follow from the sheet's."""
    for item in actor.items("class"):
        if class_id(item.name) == class_id(name):
            return read_item(item)
    stats, scores = abilities(actor, book)
    con = (scores if book.rules.scores else stats)["con"]
    hp, load = actor.hit_points()[1], actor.number("attributes.weight.max")
    return [
        Entry(
            type="class",
            name=name,
            hp=max(1, hp - con) if hp else None,
            load=max(1, load - stats["str"]) if load else None,
            damage=(actor.damage()[0] or "").partition("+")[0],
        )
    ]


def _moves(actor: Actor, book: Rulebook, owner: str, *, is_new: bool) -> Iterator[Entry]:
    """Only a new class gains starting moves, or the others of its kind would have them too."""
    known = {move_key(move.name) for move in book.moves.values()}
    for item in actor.items("move"):
        key, kind = move_key(item.name), slug(item.text("moveType"))
        if kind in ("basic", "special") and (key in known or _is_everybodys(key)):
            continue
        whose = item.text("class") or ("" if key in known else owner)
        is_its_own = is_new and class_id(whose) == class_id(owner)
        if key in known and not is_its_own:
            continue
        for entry in read_item(item):
            starts = is_its_own and is_starting(entry)
            # What it requires may not have come along.
            entry = entry.but(owner=owner, group="", requires="")
            yield entry if starts else entry.but(move_type="advanced", level=max(2, entry.level))


def _is_everybodys(key: str) -> bool:
    """Foundry gives each character the basic moves, of which the other game may have more."""
    books = (load_game(game).book for game in _DUNGEON_WORLD)
    return any(move_key(move.name) == key for book in books for move in book.common_moves)


def _spells(actor: Actor, book: Rulebook, owner: str) -> Iterator[Entry]:
    known = {slug(spell.name) for spell in book.spells.values()}
    for item in actor.items("spell"):
        if slug(item.name) not in known:
            yield from (entry.but(owner=owner) for entry in read_item(item))
