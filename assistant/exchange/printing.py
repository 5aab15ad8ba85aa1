"""Character sheets as one HTML page, from the templates of a player's live sheet."""

from pathlib import Path

from assistant.errors import SquireError
from assistant.narration.sheet_parts import parts
from assistant.web.pages.templates import render
from models.views import TableView


def page(table: TableView, title: str) -> str:
    everyone = table.sheets.values()
    printed = [s for kind in ("character", "follower") for s in everyone if s.kind == kind]
    if not (printed := [s for s in printed if s.alive and s.attendance != "retired"]):
        raise SquireError("This campaign has no living character, so there is no sheet to print.")
    html = render(
        "printed.html",
        title=title,
        style=Path(__file__).with_name("sheets.css").read_text("utf-8"),
        sheets=[parts(table.book, sheet) for sheet in printed],
        game=table.book.name,
    )
    # ASCII comes through a Windows shell's redirection unchanged.
    return html.encode("ascii", "xmlcharrefreplace").decode()
