"""Copied text as stat blocks: where each begins, and its lines as they were before wrapping."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise, takewhile

from models.prep import stat_shapes as shapes
from models.prep.stat_blocks import split_name
from models.prep.stat_lines import PARTS, StatLine, is_titled, stat_line

_LOOK_AHEAD = 60  # lines, from a name to its numbers
FULL_LINE = 40  # letters. A shorter line was not broken for want of room.


@dataclass
class Block:
    lines: list[StatLine] = field(default_factory=list)

    @property
    def line(self) -> int:
        return self.lines[0].number

    @property
    def is_named(self) -> bool:
        first = self.lines[0]
        if first.form == "prose":  # as in "Pedlar: he sells pins. Instinct: to haggle"
            name, rest = split_name(first.text)
            return is_titled(name) and rest.lstrip(" ").startswith((*':\t-–—“"',))
        return first.form in ("title", "name")

    @property
    def name(self) -> str:
        return split_name(self.lines[0].text)[0] if self.is_named else ""

    @property
    def has_hp(self) -> bool:
        return any(line.has_hp for line in self.lines)

    @property
    def is_monster(self) -> bool:
        """Otherwise it is a chapter's title, or words of introduction."""
        first = self.lines[0]
        any_stat = shapes.ANY_STAT
        tagged = first.form == "title" and any_stat.search("," + split_name(first.text)[1])
        return bool(tagged) or any(line.form in PARTS or line.has_instinct for line in self.lines)

    @property
    def text(self) -> str:
        """A line for each part, as `read_stat_block` takes it."""
        first, *rest = self.lines
        return "\n".join([first.text, *_parts(first, rest)])


def lines_of(text: str) -> list[StatLine]:
    return [stat_line(raw, number) for number, raw in enumerate(text.splitlines(), 1)]


def blocks_in(lines: Sequence[StatLine]) -> list[Block]:
    blocks: list[Block] = []
    seen: set[str] = set()
    lines = [*lines[:1], *(_as_placed(above, line) for above, line in pairwise(lines))]
    for at, line in enumerate(lines):
        if line.text and (not blocks or _opens(lines, at, seen)):
            blocks.append(Block())
            seen = set()
        if blocks:
            blocks[-1].lines.append(line)
            seen |= _once_only(line)
    return blocks


def _as_placed(above: StatLine, line: StatLine) -> StatLine:
    is_a_name = above.form == "name" or (above.marked and not above.is_organized)
    return line.under_a_name() if is_a_name and is_titled(above.text) else line


def _once_only(line: StatLine) -> set[str]:
    """What a block has one of, so that a second belongs to the next block."""
    has = {"hp": line.has_hp, "organized": line.is_organized, "instinct": line.has_instinct}
    return {what for what, found in has.items() if found}


def _opens(lines: Sequence[StatLine], at: int, seen: set[str]) -> bool:
    line, set_apart = lines[at], not lines[at - 1].text
    repeats = bool(seen & _once_only(line))
    if line.form == "title":  # or else "Bite, close, d6"
        return line.marked or line.is_organized or repeats or set_apart or "instinct" in seen
    if line.form != "name":
        return repeats and line.form in ("stats", "tags", "prose")
    if lines[at - 1].text.endswith(":"):
        return False
    ahead = islice(lines, at + 1, at + _LOOK_AHEAD)
    under = list(takewhile(lambda each: each.form not in ("title", "name", "rule"), ahead))
    follows = {what for each in under for what in _once_only(each)}
    written = [each for each in under if each.text]
    if not is_titled(line.text):
        next_is_stats = bool(written) and written[0].form in ("tags", "stats")
        return next_is_stats and set_apart and bool(follows)
    if not written and set_apart and under:  # a chapter's title, unless it is a lone move
        before = next(each for each in reversed(lines[:at]) if each.text)
        return not (before.has_instinct or before.text.endswith(":"))
    has_stats = any(each.form in ("stats", "tags") for each in written)
    return bool(follows & seen) or (set_apart and (has_stats or bool(follows))) or not seen


def _parts(first: StatLine, lines: Sequence[StatLine]) -> Iterator[str]:
    """A browser copies a list without its bullets, so bare lines after the instinct are moves."""
    bulleted = any(line.form == "bullet" for line in lines)
    listing = "move" if first.has_instinct and not bulleted else ""
    for line in _unwrapped(lines):
        text, is_bare = line.text, line.form in ("name", "prose", "title")
        if (heading := shapes.HEADING.fullmatch(text)) and line.form == "headed":
            listing = heading[1].lower()
        elif listing not in ("", "move") and (is_bare or line.form == "bullet"):
            yield f"• {text}" if "move" in listing else f"{listing}: {text}"
            if is_bare and "move" not in listing:
                listing = ""
        elif line.form == "bullet" or (listing and is_bare and _could_be_a_move(text)):
            yield f"• {text}"
        else:
            yield f"Description: {text}" if line.form == "prose" else text
            listing = "move" if line.has_instinct and not bulleted else ""


def _could_be_a_move(text: str) -> bool:
    return ". " not in text and not text.startswith("When ") and len(text) < 3 * FULL_LINE


def _unwrapped(lines: Sequence[StatLine]) -> list[StatLine]:
    whole: list[StatLine] = []
    last, told = None, False
    for line in lines:
        if last and line.text and _runs_on(whole[-1], last, line, told=told):
            gap = "" if re.search(r"\w-$", last.text) else " "
            whole[-1] = StatLine(whole[-1].text + gap + line.text, whole[-1].form)
        elif line.text:
            whole.append(line)
        last, told = line if line.text else None, told or line.has_instinct
    return whole


def _runs_on(part: StatLine, last: StatLine, line: StatLine, *, told: bool) -> bool:
    """Whether a line is the rest of a `part`, whose `last` line may have been broken.

    Once the instinct is `told`, the description is over and a capital starts a move.
    """
    if line.form in ("bullet", "headed") or line.has_hp:
        return False
    if part.form not in ("prose", "bullet", "headed"):
        return False
    if re.search(r"(?i)\binstinct ?:( ?to)?$|,$", last.text):
        return True
    if len(last.text) < FULL_LINE:
        return False
    if line.text[0].islower():
        return line.form != "stats" or not last.text.endswith(".")
    return part.form == "prose" and not told and line.form not in ("stats", "tags")
