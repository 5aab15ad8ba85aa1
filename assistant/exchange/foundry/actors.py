"""Finding the actors in a file, and seating them at the table."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from assistant.errors import SquireError
from assistant.exchange.foundry.brought import brought_by
from assistant.exchange.foundry.characters import bond_texts, character
from assistant.exchange.foundry.fields import Actor, Unreadable
from assistant.exchange.foundry.monsters import monster
from assistant.exchange.foundry.packing import add_items
from assistant.narration.wording import sentence
from flows.common.roster import LONGEST_NAME, copy_names, free_name
from flows.dungeon_world.play import DwPlay
from models.campaign.sheet import Bond
from models.dungeon_world import equipment
from models.dungeon_world.sheet import DwSheet
from models.events import Added, noted
from models.refusal import Refusal
from models.rulebook.book import Rulebook
from models.rulebook.gear import Item
from models.words import slug

MOST_ACTORS = 500
_ROOM_FOR_A_NUMBER = 4


def actors_in(documents: list[Any], path: Path) -> list[dict[str, Any]]:
    """One actor, a list of them, or a compendium with one on each line."""
    found = [each for d in documents for each in (d if isinstance(d, list) else [d])]
    found = [each for each in found if not _is_folder(each)]
    if not 0 < len(found) <= MOST_ACTORS:
        raise SquireError(f"{path} holds {len(found)} actors. A file may hold 1 to {MOST_ACTORS}.")
    for place, document in enumerate(found, 1):
        if not _is_actor(document):
            which = f"Entry {place} of {path}" if found[1:] else path
            raise SquireError(
                f"{which} is neither a Squire export nor an npc or character of Foundry's Dungeon "
                'World system. In Foundry, right-click the actor and choose "Export Data".'
            )
    return found


def add_actors(play: DwPlay, documents: list[dict[str, Any]], path: Path) -> None:
    """The caller watches the campaign, so that one bad actor takes the others back out."""
    if play.book.engine != "dungeon_world":
        raise SquireError(f"{path} is for Dungeon World, and this campaign plays {play.book.id}.")
    book, seated = play.book, []
    for actor in map(Actor, documents):
        with _blamed(actor, path):
            if actor.type == "character" and (entries := brought_by(actor, book)):
                book = add_items(play, entries)
            seated.append((actor, _seat(play, actor, book)))
    for actor, sheet in seated:
        play.campaign.update(sheet, bonds=_bonds(play, actor, sheet))
        play.tell(Added(who=(sheet.who,)))
        if slug(sheet.name) != slug(actor.name):
            play.tell(noted("imported_as", name=actor.name[:200], who=sheet.who))
        if sheet.status != "up":
            play.tell(noted("now_dead" if sheet.kind == "monster" else "now_stable", who=sheet.who))
        if sheet.kind == "monster" and not sheet.overrides.max_hp:
            play.tell(noted("imported_without_hp", who=sheet.who))
        if stowed := [item.name for item in sheet.gear if item.stowed and _is_readied(item)]:
            play.tell(noted("imported_stowed", what=stowed))
        if actor.left:
            play.tell(noted("not_carried_over", what="; ".join(dict.fromkeys(actor.left))))


def _is_readied(item: Item) -> bool:
    return bool(item.armor or item.armor_bonus) or equipment.is_weapon(item)


def _is_folder(document: object) -> bool:
    return isinstance(document, dict) and str(document.get("_key")).startswith("!folders!")


def _is_actor(document: object) -> bool:
    """Other game systems use the same two types. The common ones give themselves away by speed."""
    if not isinstance(document, dict) or Actor(document).type not in ("npc", "character"):
        return False
    system = Actor(document).system
    attributes = system.get("attributes") if isinstance(system, dict) else None
    return isinstance(attributes, dict) and attributes.keys().isdisjoint({"movement", "speed"})


@contextmanager
def _blamed(actor: Actor, path: Path) -> Iterator[None]:
    try:
        yield
    except (Unreadable, Refusal) as error:
        why = sentence(error.reason, **error.values) if isinstance(error, Refusal) else str(error)
        whose = f", {actor.name[:LONGEST_NAME]}" if actor.name else ""
        raise SquireError(
            f"{path}{whose}: {why.rstrip('.')}. Nothing in this file was imported."
        ) from None


def _seat(play: DwPlay, actor: Actor, book: Rulebook) -> DwSheet:
    sheet = monster(actor) if actor.type == "npc" else character(actor, book)
    sheet = _named(play, sheet).but(id=play.campaign.next_id())
    play.campaign.put(sheet)
    return sheet


def _named(play: DwPlay, sheet: DwSheet) -> DwSheet:
    """A second monster of one name is numbered, as at the table. A second character is refused."""
    if not sheet.name:
        raise Unreadable("the actor has no name")
    name = sheet.name[:LONGEST_NAME].strip()
    taken = any(slug(other.name) == slug(name) for other in play.campaign.sheets.values())
    if sheet.kind == "character" or not taken:
        free_name(play, name)  # only to check it: the capitals stay as they were written
        return sheet.but(name=name, family=name if sheet.kind == "monster" else "")
    family = name[: LONGEST_NAME - _ROOM_FOR_A_NUMBER].strip()
    # Asking for two gets numbered names even if it is a character who has this one.
    return sheet.but(name=copy_names(play, family, 2)[0], family=family)


def _bonds(play: DwPlay, actor: Actor, sheet: DwSheet) -> tuple[Bond, ...]:
    """A bond is only words in Foundry, so it is with whichever character it names."""
    bonds, others = [], [other for other in play.campaign.party if other.id != sheet.id]
    for text in bond_texts(actor) if sheet.kind == "character" else ():
        named = (o for o in others if re.search(rf"(?<!\w){re.escape(o.name)}(?!\w)", text, re.I))
        if other := next(named, None):
            bonds.append(Bond(towards=other.id, text=text))
        else:
            actor.left.append(f'the bond "{text}", which names nobody here')
    return tuple(bonds)
