"""Character sheets as one HTML page. Each part is picked by name, so no secret can slip in."""

from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path
from typing import Any

from assistant.errors import SquireError
from assistant.narration import sheets
from flows.engine.play import Play
from models.campaign.sheet import Sheet
from models.dungeon_world.casting import PREPARED

_FIGURES = {"armor": "Armor", "ac": "AC", "damage": "Damage", "xp": "XP", "stress": "Stress"}
_FIGURES |= {"exhaustion": "Exhaustion", "coins": "Coins"}


class _Html(str):
    """Markup. Any other string is text, and is escaped on its way into an element."""


def _tag(name: str, *children: object, style: str = "") -> _Html:
    inside = "".join(c if isinstance(c, _Html) else escape(str(c)) for c in children)
    opening = f'{name} class="{style}"' if style else name
    return _Html(f"<{opening}>{inside}</{name}>")


def page(play: Play, title: str) -> str:
    everyone = play.campaign.sheets.values()
    printed = [s for kind in ("character", "follower") for s in everyone if s.kind == kind]
    if not (printed := [sheet for sheet in printed if sheet.alive]):
        raise SquireError("This campaign has no living character, so there is no sheet to print.")
    style = Path(__file__).with_name("sheets.css").read_text("utf-8")
    lines = [
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        _tag("title", f"{title}: character sheets"),
        f"<style>\n{style}</style>\n</head>\n<body>",
        *(_sheet(play, sheet) for sheet in printed),
        "</body>\n</html>",
    ]
    # ASCII comes through a Windows shell's redirection unchanged.
    return "\n".join(lines).encode("ascii", "xmlcharrefreplace").decode()


def _sheet(play: Play, sheet: Sheet) -> _Html:
    figures = play.figures(sheet)
    return _tag(
        "article",
        _tag("header", _tag("h1", sheet.name), _tag("p", " · ".join(_identity(play, sheet)))),
        _boxes(_stats(sheet, figures)),
        _boxes(_numbers(sheet, figures)),
        _tag("div", *_sections(play, sheet), style="columns"),
        _tag("section", _tag("h2", "Notes"), style="notes"),
        _tag("footer", play.book.name),
    )


def _identity(play: Play, sheet: Sheet) -> Iterator[str]:
    playbook, background = play.book.playbooks.get(sheet.playbook), sheet.background
    parts = [
        f"Level {sheet.level} {playbook.name}" if playbook else "",
        "Follower" if sheet.kind == "follower" else "",
        play.book.moves[background].name if background in play.book.moves else "",
        sheet.about,
        f"played by {sheet.player}" if sheet.player else "",
    ]
    return filter(None, parts)


def _stats(sheet: Sheet, figures: dict[str, Any]) -> Iterator[tuple[str, object, str]]:
    for stat, now in figures.get("stats", {}).items():
        if most := figures.get("max_stats"):  # scores that harm can lower
            yield stat.upper(), now, f"of {most[stat]}"
        else:
            yield stat.upper(), f"{now:+}", str(sheet.scores.get(stat, ""))


def _numbers(sheet: Sheet, figures: dict[str, Any]) -> Iterator[tuple[str, object, str]]:
    yield "HP", sheet.hp, f"of {figures['max_hp']}"
    for key, label in _FIGURES.items():
        if figures.get(key) is not None:
            yield label, figures[key], ""
    if "load" in figures:
        yield "Load", f"{figures['weight']:g}", f"of {figures['load']:g}"


def _boxes(boxes: Iterable[tuple[str, object, str]]) -> _Html:
    return _tag(
        "dl",
        *(
            _tag("div", _tag("dt", label), _tag("dd", value), _tag("dd", under, style="under"))
            for label, value, under in boxes
        ),
    )


def _sections(play: Play, sheet: Sheet) -> Iterator[_Html]:
    book, others = play.book, play.campaign.sheets
    playbook = book.playbooks.get(sheet.playbook)
    drives = {d.label: d.text for d in (*book.rules.goals, *(playbook.drives if playbook else ()))}
    moves = [book.moves[id] for id in sheet.moves if id in book.moves]
    picks = [(book.picks[id].name, made) for id, made in sheet.picks.items() if id in book.picks]
    rows = {
        "Right now": [("", trouble) for trouble in sheets.troubles(play, sheet)],
        book.rules.advancement.drive_word.capitalize(): [
            (drive, drives.get(drive, "")) for drive in [sheet.drive] if drive
        ],
        "Moves": [(move.name, move.text) for move in moves],
        "Choices": [(name, ", ".join(made)) for name, made in picks if made],
        "Prepared spells": [("", spell) for spell in sheet.picks.get(PREPARED, ())],
        "Gear": [("", sheets.item_text(item)) for item in sheet.gear],
        "Bonds": [
            ("", sheets.bond_text(others[bond.towards].name, bond.text)) for bond in sheet.bonds
        ],
    }
    for heading, entries in rows.items():
        if items := [_entry(name, text) for name, text in entries]:
            yield _tag("section", _tag("h2", heading), _tag("ul", *items))


def _entry(name: str, text: str) -> _Html:
    return _tag("li", name and _tag("strong", name), ": " if name and text else "", text)
