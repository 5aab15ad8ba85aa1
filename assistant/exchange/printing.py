"""Character sheets as one HTML page. Each part is picked by name, so no secret can slip in."""

from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path

from assistant.errors import SquireError
from assistant.narration import sheets
from models.rulebook.book import Rulebook
from models.views import SheetView, Stat, TableView
from models.words import capitalised


class _Html(str):
    """Markup. Any other string is text, and is escaped on its way into an element."""


def _tag(name: str, *children: object, style: str = "") -> _Html:
    inside = "".join(c if isinstance(c, _Html) else escape(str(c)) for c in children)
    opening = f'{name} class="{style}"' if style else name
    return _Html(f"<{opening}>{inside}</{name}>")


def page(table: TableView, title: str) -> str:
    everyone = table.sheets.values()
    printed = [s for kind in ("character", "follower") for s in everyone if s.kind == kind]
    if not (printed := [s for s in printed if s.alive and s.attendance != "retired"]):
        raise SquireError("This campaign has no living character, so there is no sheet to print.")
    style = Path(__file__).with_name("sheets.css").read_text("utf-8")
    lines = [
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        _tag("title", f"{title}: character sheets"),
        f"<style>\n{style}</style>\n</head>\n<body>",
        *(_sheet(table.book, sheet) for sheet in printed),
        "</body>\n</html>",
    ]
    # ASCII comes through a Windows shell's redirection unchanged.
    return "\n".join(lines).encode("ascii", "xmlcharrefreplace").decode()


def _sheet(book: Rulebook, sheet: SheetView) -> _Html:
    return _tag(
        "article",
        _tag("header", _tag("h1", sheet.name), _tag("p", " · ".join(_identity(sheet)))),
        _boxes(map(_stat, sheet.stats)),
        _boxes(_numbers(sheet)),
        _tag("div", *_sections(book, sheet), style="columns"),
        _tag("section", _tag("h2", "Notes"), style="notes"),
        _tag("footer", book.name),
    )


def _identity(sheet: SheetView) -> Iterator[str]:
    parts = [
        f"Level {sheet.calling.level} {sheet.calling.name}" if sheet.calling else "",
        "Follower" if sheet.kind == "follower" else "",
        sheet.background,
        sheet.about,
        *(f"{name}: {text}" for name, text in sheet.traits.items()),
        f"companion: {sheet.companion}" if sheet.companion else "",
        f"played by {sheet.player}" if sheet.player else "",
    ]
    return filter(None, parts)


def _stat(stat: Stat) -> tuple[str, object, str]:
    if stat.most is not None:
        return stat.id.upper(), stat.now, f"of {stat.most}"
    return stat.id.upper(), f"{stat.now:+}", str(stat.score or "")


def _numbers(sheet: SheetView) -> Iterator[tuple[str, object, str]]:
    yield "HP", sheet.hp, f"of {sheet.max_hp}"
    figures = [sheet.defence, ("damage", sheet.damage), ("XP", sheet.xp), *sheet.strains]
    for name, value in (*figures, ("coins", sheet.coins)):
        if value is not None:
            yield capitalised(name), value, ""
    if sheet.load is not None:
        yield "Load", f"{sheet.weight:g}", f"of {sheet.load:g}"


def _boxes(boxes: Iterable[tuple[str, object, str]]) -> _Html:
    return _tag(
        "dl",
        *(
            _tag("div", _tag("dt", label), _tag("dd", value), _tag("dd", under, style="under"))
            for label, value, under in boxes
        ),
    )


def _sections(book: Rulebook, sheet: SheetView) -> Iterator[_Html]:
    rows: dict[str, list[tuple[str, str]]] = {
        "Right now": [("", trouble) for trouble in sheets.troubles(book, sheet)],
        book.rules.advancement.drive_word.capitalize(): [sheet.drive] if sheet.drive else [],
        "Moves": [(move.name, move.text) for move in sheet.moves],
        "Choices": [(name, ", ".join(made)) for name, made in sheet.picks.items() if made],
        "Prepared spells": [("", spell) for spell in sheet.prepared],
        "Gear": [("", sheets.item_text(*carried)) for carried in sheet.gear],
        "Bonds": [("", sheets.bond_text(*bond)) for bond in sheet.bonds],
    }
    for heading, entries in rows.items():
        if items := [_entry(name, text) for name, text in entries]:
            yield _tag("section", _tag("h2", heading), _tag("ul", *items))


def _entry(name: str, text: str) -> _Html:
    return _tag("li", name and _tag("strong", name), ": " if name and text else "", text)
