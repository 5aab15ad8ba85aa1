"""An actor's fields, which were typed into free-text boxes over many versions of the system."""

import json
import re
from contextlib import suppress
from html.parser import HTMLParser
from typing import Any

from assistant.exchange.text import plain
from models.dice import parse_dice
from models.refusal import Refusal
from models.words import slug

_NOTHING = ("", "-", "—", "–", "none", "n/a", "null")
_MINUSES = str.maketrans("−–", "--")
_PIERCING = re.compile(r"(?:piercing_)?(\d{1,3})(?:_?piercing|_?pierce)?")
_IGNORES_ARMOR = re.compile(r"ignores?_armou?r")
_COUNTED_TAG = re.compile(r"(\+?)(\d{1,3})\s*(armou?r|damage|ammo|uses?|weight|coins?)", re.I)
_NAMED_ATTACK = re.compile(r"(?P<attack>[^()]*)\((?P<dice>[^()]*)\)")
_BLOCKS = {"p", "div", "br", "li", "ul", "ol", "blockquote", "tr", "h1", "h2", "h3", "h4"}


class Unreadable(Exception):
    """A value that the sheet cannot do without."""


class Actor:
    """An actor or one of its items. What cannot be carried over is collected in `left`."""

    def __init__(self, document: dict[str, Any], left: list[str] | None = None) -> None:
        self.document = document
        self.name = plain(document.get("name"))
        self.type = slug(plain(document.get("type")))
        self.system = document.get("system") or document.get("data")  # renamed in Foundry 10
        self.left = [] if left is None else left

    def get(self, path: str) -> Any:
        """Most values are wrapped as `{value: ...}` in some versions, and bare in others."""
        found = self.system
        for key in path.split("."):
            found = found.get(key) if isinstance(found, dict) else None
        return found.get("value") if isinstance(found, dict) else found

    def text(self, path: str) -> str:
        text = plain(self.get(path))
        return "" if text.lower() in _NOTHING else text

    def number(self, path: str, low: int = 0, high: int = 9999) -> int | None:
        text = self.text(path).translate(_MINUSES)
        if not text and isinstance(self.get(path), str | None):
            return None
        whole = re.fullmatch(r"([-+]?\d{1,9})(\.0+)?", text)
        if not (whole and low <= int(whole[1]) <= high):
            raise Unreadable(
                f"{path} is {str(self.get(path))[:40]!r}, not a whole number from {low} to {high}"
            )
        return int(whole[1])

    def items(self, *types: str) -> list["Actor"]:
        listed = self.document.get("items")
        found = listed if isinstance(listed, list) else []
        items = (Actor(item, self.left) for item in found if isinstance(item, dict))
        return [item for item in items if item.name and (not types or item.type in types)]

    def tags(self) -> list[str]:
        """A list, JSON inside a string, or words between commas."""
        tags = self.get("tags") or self.get("tagsString") or []
        if isinstance(tags, str) and tags.lstrip().startswith("["):
            try:
                tags = json.loads(tags)
            except (ValueError, RecursionError):
                tags = self.text("tagsString") or re.findall(r'"value"\s*:\s*"([^"]*)"', tags)
        named = tags if isinstance(tags, list) else [tags]
        words = (plain(tag.get("value") if isinstance(tag, dict) else tag) for tag in named)
        return [tag.strip() for word in words for tag in word.split(",") if slug(tag)]

    def hit_points(self) -> tuple[int | None, int | None]:
        """Now and at most. A maximum below the present value was never filled in."""
        now, most = self.number("attributes.hp", -9999), self.number("attributes.hp.max")
        if now is not None and most and now > most:
            self.left.append(f"a maximum of {most} HP, which is below its {now} HP")
        return (most if now is None else max(0, now)), max(most or 0, now or 0) or None

    def damage(self) -> tuple[str | None, str, list[str]]:
        """The dice, the attack's name, and riders such as `2 piercing`."""
        said, attack = self.text("attributes.damage"), ""
        if named := _NAMED_ATTACK.fullmatch(said):
            outside, inside = named["attack"].strip(), named["dice"]
            said, attack = (f"{outside}, {inside}", "") if _dice(outside) else (inside, outside)
        formula, *riders = re.split(r",|\bdamage\b|\s(?=\d+ piercing|ignores)", said, flags=re.I)
        if (dice := _dice(formula)) is None and said:
            self.left.append(f"damage {said[:40]!r}, which is not dice")
            riders = []
        for extra in (self.text(f"attributes.damage.{key}") for key in ("misc", "dmgBonus")):
            if dice and _dice(extra):
                dice = _dice(dice + (extra if extra[0] in "+-−–" else f"+{extra}"))
            else:
                riders.append(extra)
        riders += self.text("attributes.damage.piercing").split(",")
        return dice, attack, [rider.strip() for rider in riders if slug(rider)]


def piercing_and_tags(words: list[str]) -> tuple[int, tuple[str, ...]]:
    piercing, tags = 0, []
    for word in map(slug, words):
        if found := _PIERCING.fullmatch(word):
            piercing = max(piercing, int(found[1]))
        else:
            tags.append("ignores_armor" if _IGNORES_ARMOR.fullmatch(word) else word)
    return piercing, tuple(dict.fromkeys(tags))


def counted_tags(tags: list[str]) -> tuple[dict[str, int], list[str]]:
    """Tags with a number, such as `+1 armor`, apart from the others."""
    counted, words = {}, []
    for tag in tags:
        if found := _COUNTED_TAG.fullmatch(tag):
            name = found[3].lower().removesuffix("s").replace("armour", "armor")
            counted[found[1] + name] = int(found[2])
        else:
            words.append(tag)
    return counted, words


def paragraphs(html: object) -> list[tuple[bool, str]]:
    """The text of each block, and whether it is an item of a list."""
    parser = _Paragraphs()
    if isinstance(html, str):
        with suppress(AssertionError):  # how older Pythons reject a broken <![ section
            parser.feed(html if "<" in html else html.replace("\n", "<br>"))
            parser.close()
    return [(listed, line) for listed, parts in parser.blocks if (line := plain("".join(parts)))]


class _Paragraphs(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[tuple[bool, list[str]]] = [(False, [])]
        self._listed = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in _BLOCKS:
            self._listed |= tag == "li"
            self.blocks.append((self._listed, []))

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self._listed &= tag not in ("li", "ul", "ol")
            self.blocks.append((self._listed, []))

    def handle_data(self, data: str) -> None:
        self.blocks[-1][1].append(data)


def _dice(formula: str) -> str | None:
    if re.search(r"\d\s+\d", formula):  # the dice parser would read "d6 2" as d62
        return None
    try:
        return str(parse_dice(formula.translate(_MINUSES)))
    except Refusal:
        return None


def name_key(name: str) -> str:
    """Authors differ on hyphens, spaces, "the" and "&"."""
    return slug(name.replace("&", " and ")).removeprefix("the_").replace("_", "")
