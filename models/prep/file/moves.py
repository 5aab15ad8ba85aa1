"""The custom moves in a prep file. They are lifted out whole, before the rest is read."""

import html
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from models.house_rules.written import layout
from models.prep.file.escapes import escaped
from models.prep.file.vocabulary import NOTES, section_called
from models.rulebook.moves import Move

_HEADING = re.compile(r"(#{1,6}) *(.*?)[ #]*|(?:\*\*|__)([^*_]{1,80})(?:\*\*|__) *")
_LABEL = re.compile(r"(?:new |custom )?move\b *[:–—-] *", re.IGNORECASE)
_SECTION = re.compile(r"(?:(?:custom|house|new|our|special) )?moves:?", re.IGNORECASE)
_QUOTED = re.compile(r"^(?: *> ?)+(?:\[!\w+\][-+]? *)?")
_BULLET = re.compile(r"( *)(?:[-*+•✴] *|\d+[.)] )")
_BOLD_NAME = re.compile(r"(?:\*\*|__)([^*_]{1,60}?)[.:]?(?:\*\*|__)[ .:–—-]*(?=\W*when)", re.I)


class Lifted(NamedTuple):
    name: str
    text: str
    line: int


def lift_moves(text: str) -> tuple[list[Lifted], str]:
    """The moves, and the file without them. Every other line keeps its number."""
    lines = text.split("\n")
    plain = [_QUOTED.sub("", line).rstrip() for line in lines]
    moves, at, heading, section, notes = [], 0, -1, 0, 0
    while at < len(lines):
        if title := _title(plain[at]):
            level, words = title
            section, notes = (opened * (level > opened) for opened in (section, notes))
            notes = notes or level * (section_called(words) in NOTES)
            section, heading = section or level * bool(_SECTION.fullmatch(words)), at
        elif plain[at] and (
            found := _move_at(plain, at, heading, in_section=bool(section), in_notes=bool(notes))
        ):
            move, start, end = found
            moves.append(move)
            lines[start:end] = [""] * (end - start)
            at, heading = end - 1, -1
        elif plain[at]:
            heading = -1
        at += 1
    return moves, "\n".join(_without_empty_sections(lines) if moves else lines)


def _title(line: str) -> tuple[int, str] | None:
    found = _HEADING.fullmatch(line)
    if not found or (found[3] and (layout.has_trigger(found[3]) or layout.has_tiers(found[3]))):
        return None
    return (len(found[1]), _text([found[2]])) if found[1] else (7, found[3])


def _move_at(
    lines: list[str], at: int, heading: int, *, in_section: bool, in_notes: bool
) -> tuple[Lifted, int, int] | None:
    """The move that starts on this line, and the lines that it fills with its heading."""
    level, title = (heading >= 0 and _title(lines[heading])) or (0, "")
    if label := _LABEL.match(title):
        end = _next_heading(lines, at)
        return (
            Lifted(title[label.end() :], _text(lines[at:end]), heading + 1),
            heading,
            end,
        )
    bullet = _BULLET.match(lines[at]) if not lines[at].startswith("**") else None
    first = lines[at][bullet.end() :] if bullet else lines[at]
    label = _LABEL.match(first.replace("**", ""))
    first = first.replace("**", "")[label.end() :] if label else first
    if in_notes or "when" not in first.lower():
        return None
    if bold := _BOLD_NAME.match(first):
        name, first = bold[1], first[bold.end() :]
    elif label or in_section:
        name, first = layout.name_and_body(layout.tidied(first))
    else:
        name = ""
    if not layout.has_trigger(layout.tidied(first)):
        return None
    # Elsewhere a heading may be a room's, which must stay.
    is_named_above = (
        not name and title and not _SECTION.fullmatch(title) and (in_section or level == 7)
    )
    end = _next_heading(lines, at) if is_named_above and in_section else _end(lines, at, bullet)
    text = _text([first, *lines[at + 1 : end]])
    is_rolled = layout.added_to_roll(text) and layout.has_tiers(text)
    if not (is_rolled or (in_section and re.match(r"(?i)\W*when(ever)? you", text))):
        return None
    if is_named_above:
        return Lifted(title.strip(".:"), text, heading + 1), heading, end
    return Lifted(name, text, at + 1), at, end


def _next_heading(lines: list[str], at: int) -> int:
    return next((n for n in range(at + 1, len(lines)) if _title(lines[n])), len(lines))


def _end(lines: list[str], at: int, bullet: re.Match[str] | None) -> int:
    """Its tiers and its lists are part of it, even after an empty line."""
    end = at + 1
    for number in range(at + 1, len(lines)):
        if not (line := lines[number]):
            continue
        words, item = layout.tidied(line).removeprefix("- "), _BULLET.match(line)
        is_item = bool(item) and not line.startswith("**")
        if _title(line) or layout.has_trigger(layout.name_and_body(words)[1]):
            break
        inside = bullet and item and len(item[1]) > len(bullet[1])
        listed = (
            is_item
            and not bullet
            and re.search(r"(?i)choose|pick|spend|ask", " ".join(lines[at:end]))
        )
        runs_on = number == end and not is_item and not re.match(r"[\w ]+:", words)
        if not (inside or listed or runs_on or layout.goes_on(words)):
            break
        end = number + 1
    return end


def _text(lines: Iterable[str]) -> str:
    return layout.tidied(html.unescape(re.sub(r"\\(\W|_)", r"\1", "\n".join(lines))))


def _without_empty_sections(lines: list[str]) -> Iterator[str]:
    for at, line in enumerate(lines):
        if (title := _title(line)) and _SECTION.fullmatch(title[1]):
            after = next((later for later in lines[at + 1 :] if later.strip()), "#")
            line = "" if after.startswith("#") else line
        yield line


def written_moves(moves: Iterable[Move]) -> Iterator[str]:
    for move in moves:
        yield from (f"## Move: {escaped(move.name)}", "")
        for line in move.written.split("\n"):
            yield f"- {escaped(line[2:])}" if line.startswith("- ") else f"{escaped(line)}\n"
        yield from [""] * line.startswith("- ")
