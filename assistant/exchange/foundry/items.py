"""Foundry's classes, moves, spells and equipment, each read without regard to any game."""

import re
from pathlib import Path
from typing import Any, Literal

from assistant.errors import SquireError
from assistant.exchange.foundry.fields import Actor, Unreadable, paragraphs
from assistant.exchange.text import plain
from models.dice import parse_dice
from models.record import Record
from models.refusal import Refusal
from models.words import slug

MOST_ITEMS = 1000
LONGEST_NAME = 60

_TYPES = ("class", "move", "spell", "equipment", "bond", "tag", "npcmove")
_FOLDER = "#[CF_tempEntity]"  # how the Compendium Folders module saves a folder
_LINK = re.compile(r"@\w{1,20}\[([^\]]{0,200})\](?:\{([^}]{0,200})\})?")
_INLINE_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\]]{0,80})\]\](?:\{[^}]{0,80}\})?")
_LINE_BREAK = re.compile(r"<br\s*/?>(?=(?:\s|<[^<>]{0,40}>){0,8}([^<\s]))", re.I)
# The system's own packs misspell the first.
_RESULTS = {"success": ("success", "sucess"), "partial": ("partial",), "miss": ("failure",)}


class GearGroup(Record):
    label: str
    choose_one: bool
    items: tuple[str, ...]  # Foundry's ids


class Entry(Record):
    """One item. The campaign keeps these, so that what belongs together may arrive apart."""

    type: Literal["class", "move", "spell", "equipment", "bond", "other"]
    name: str
    foundry_ids: tuple[str, ...] = ()
    text: str = ""  # a paragraph to a line, and "- " before an item of a list
    owner: str = ""  # the name of its class
    level: int = 0

    move_type: str = ""
    roll: str = ""
    roll_bonus: int = 0
    results: dict[str, str] = {}
    choices: str = ""
    requires: str = ""
    group: str = ""  # of starting moves, of which a character takes one

    hp: int | None = None
    load: int | None = None
    damage: str = ""
    races: dict[str, str] = {}
    alignments: dict[str, str] = {}
    gear: tuple[GearGroup, ...] = ()

    tags: tuple[str, ...] = ()
    weight: float = 0
    uses: int = 0
    quantity: int = 1

    @property
    def key(self) -> tuple[str, str, str]:
        """A later item with the same key is a new version of this one."""
        return self.type, class_id(self.owner), class_id(self.name)


def class_id(name: str) -> str:
    return slug(name).removeprefix("the_")


def holds_items(documents: list[Any]) -> bool:
    return any(_is_item(document) for document in unwrapped(documents))


def unwrapped(documents: list[Any]) -> list[Any]:
    """Without the lists, compendiums and folders around them."""
    found: list[Any] = []
    for document in documents:
        if isinstance(document, list):
            found += unwrapped(document)
        elif not isinstance(document, dict):
            found.append(document)
        elif "system" not in document and "data" not in document and _contents(document):
            found += unwrapped(_contents(document))
        elif not _is_clutter(document):
            found.append(document)
    return found


def entries_in(documents: list[Any], path: Path) -> list[Entry]:
    """All of a file's items, or an error that names the first bad one."""
    found = unwrapped(documents)
    if len(found) > MOST_ITEMS:
        raise SquireError(f"{path} holds {len(found)} items. A file may hold {MOST_ITEMS}.")
    entries = []
    for place, document in enumerate(found, 1):
        try:
            if not _is_item(document):
                raise Unreadable(
                    "this is not an item of Foundry's Dungeon World system. Keep actors and "
                    "items in separate files"
                )
            entries += read_item(Actor(document))
        except Unreadable as error:
            name = plain(document.get("name")) if isinstance(document, dict) else ""
            which = name[:LONGEST_NAME] or f"entry {place}"
            raise SquireError(
                f"{path}, {which}: {error}. Nothing in this file was imported."
            ) from None
    return entries


def read_item(item: Actor) -> list[Entry]:
    """A class may bring copies of its gear along."""
    name = prose(item.name).replace("\n", " ")
    if not slug(name):
        raise Unreadable("the item has no name")
    entry = Entry(
        type="other",
        name=name if item.type == "bond" else name[:LONGEST_NAME].strip(),
        foundry_ids=_ids(item.document),
        text=prose(item.get("description")),
    )
    owner = item.text("class")[:LONGEST_NAME]
    match item.type:
        case "class":
            return [*_gear_along(item), _class(item, entry)]
        case "move":
            return [_move(item, entry.but(owner=owner))]
        case "spell":
            return [entry.but(type="spell", owner=owner, level=_spell_level(item))]
        case "equipment":
            return [_equipment(item, entry)]
        case "bond" if owner:
            return [entry.but(type="bond", owner=owner)]
    return [entry]


def prose(html: object) -> str:
    """Links become their labels, and a line broken in mid-sentence is joined."""
    if not isinstance(html, str):
        return ""
    html = _LINK.sub(lambda link: link[2] or link[1].rpartition(".")[2], html)
    html = _LINE_BREAK.sub(_break_or_space, _INLINE_ROLL.sub(r"\1", html))
    return "\n".join(f"- {text}" if listed else text for listed, text in paragraphs(html))


def _break_or_space(found: re.Match[str]) -> str:
    before = re.sub(
        r"<[^<>]*>|&nbsp;", "", found.string[max(0, found.start() - 80) : found.start()]
    )
    goes_on = before.rstrip()[-1:] not in ".:!?" and found[1] not in "-•*"
    return " " if goes_on else found[0]


def _contents(document: dict[str, Any]) -> list[Any]:
    listed = (document.get(key) for key in ("items", "entries"))
    return next((found for found in listed if isinstance(found, list)), [])


def _is_clutter(document: dict[str, Any]) -> bool:
    folder = str(document.get("_key")).startswith("!folders!") or document.get("name") == _FOLDER
    return folder or "$$deleted" in document or "$$indexCreated" in document


def _is_item(document: object) -> bool:
    """Other game systems use the same types. The common ones have fields that give them away."""
    if not isinstance(document, dict) or (item := Actor(document)).type not in _TYPES:
        return False
    foreign = {"activation", "hitDice", "school", "traits"}
    fields = item.system or document.get("system", document.get("data"))
    return isinstance(fields, dict) and foreign.isdisjoint(fields)


def _ids(document: dict[str, Any]) -> tuple[str, ...]:
    """Its own, and that of what it was copied from, by which its class may still know it."""
    found = []
    for path in (("_id",), ("flags", "core", "sourceId"), ("_stats", "compendiumSource")):
        value: Any = document
        for key in path:
            value = value.get(key) if isinstance(value, dict) else None
        found.append(plain(value).rpartition(".")[2])
    return tuple(filter(None, found))


def _move(item: Actor, entry: Entry) -> Entry:
    results = {
        tier: next(filter(None, (prose(item.get(f"moveResults.{key}")) for key in keys)), "")
        for tier, keys in _RESULTS.items()
    }
    roll = item.text("rollType")
    return entry.but(
        type="move",
        move_type=slug(item.text("moveType")),
        roll=item.text("rollFormula") if roll.lower() in ("", "formula") else roll,
        roll_bonus=item.number("rollMod", -9, 9) or 0,
        results={tier: text for tier, text in results.items() if text},
        choices=prose(item.get("choices")),
        level=item.number("requiresLevel", 0, 20) or 0,
        requires=item.text("requiresMove"),
        group=item.text("moveGroup"),
    )


def _spell_level(item: Actor) -> int:
    if item.text("spellLevel").lower() in ("rote", "cantrip"):
        return 0
    return item.number("spellLevel", 0, 20) or 0


def _equipment(item: Actor, entry: Entry) -> Entry:
    weight = item.text("weight").replace(",", ".") or "0"
    if not re.fullmatch(r"\d{0,4}\.?\d{1,4}", weight):
        raise Unreadable(f"weight is {weight[:40]!r}, not a number")
    return entry.but(
        type="equipment",
        tags=tuple(item.tags()),
        weight=float(weight),
        uses=item.number("uses") or 0,
        quantity=item.number("quantity") or 1,
    )


def _class(item: Actor, entry: Entry) -> Entry:
    groups = (
        GearGroup(
            label=plain(group.get("label"))[:LONGEST_NAME] or "Gear",
            choose_one=group.get("mode") == "radio",
            items=tuple(filter(None, map(plain, _members(group.get("items"))))),
        )
        for group in _records(item, "equipment")
    )
    return entry.but(
        type="class",
        hp=_base(item, "hp"),
        load=_base(item, "load"),
        damage=_damage(item),
        races=_labelled(item, "races"),
        alignments=_labelled(item, "alignments"),
        gear=tuple(groups),
    )


def _base(item: Actor, field: str) -> int | None:
    """Some authors write the stat in too, as the book does: `8+Constitution`."""
    if found := re.fullmatch(r"(\d{1,3}) ?\+ ?(?:con|str)\w*", item.text(field), re.I):
        return int(found[1])
    return item.number(field, 0, 999)


def _damage(item: Actor) -> str:
    if not (said := item.text("damage")):
        return ""
    try:
        return str(parse_dice(f"d{said}" if said.isdecimal() else said))
    except Refusal:
        raise Unreadable(f"damage is {said[:40]!r}, not dice such as d8") from None


def _labelled(item: Actor, field: str) -> dict[str, str]:
    found: dict[str, tuple[str, str]] = {}
    for record in _records(item, field):
        text = prose(record.get("description"))
        label = plain(record.get("label"))[:LONGEST_NAME]
        if slug(label := label if slug(label) else " ".join(text.split()[:3])):
            numbered = f"{label} {len(found) + 1}" if slug(label) in found else label
            found[slug(numbered)] = numbered, text
    return dict(found.values())


def _gear_along(item: Actor) -> list[Entry]:
    copies = (c for group in _records(item, "equipment") for c in _members(group.get("objects")))
    gear = (Actor(copy) for copy in copies if _is_item(copy))
    return [entry for each in gear if each.type == "equipment" for entry in read_item(each)]


def _records(item: Actor, field: str) -> list[dict[str, Any]]:
    held = item.system.get(field) if isinstance(item.system, dict) else None
    return [member for member in _members(held) if isinstance(member, dict)]


def _members(held: object) -> list[Any]:
    """Foundry's forms save a list as an object with the keys 0, 1, 2."""
    return list(held.values()) if isinstance(held, dict) else held if isinstance(held, list) else []
