"""The panels of a player's page."""

from collections.abc import Callable, Sequence
from functools import partial

from markupsafe import Markup

from assistant.narration import sheets
from assistant.narration.sheet_parts import parts
from assistant.narration.wording import prompt
from assistant.session.viewer import Viewer
from assistant.web.pages import asking, gear, moves
from assistant.web.pages.keeping import until_it_changes
from assistant.web.pages.templates import Panels, render
from models.views import SheetView, TableView


def panels(viewer: Viewer, table: TableView) -> Panels:
    book, troubles = table.book, partial(sheets.troubles, table.book)
    ours = [table.sheets[who.id] for who in viewer.characters]
    living = [sheet for sheet in ours if sheet.alive]
    shown = living or ours[-1:]
    new = Markup(render("player/new.html", another=bool(living), funnel=book.funnel))
    return {
        "who": render("player/who.html", ours=shown, player=viewer.player, troubles=troubles),
        "asked": asking.panel(table, owners=len(ours) > 1).strip(),
        "moves": _each(
            living,
            partial(moves.own, table),
            moves.special(book, living) if living else _making(table) or new,
        ),
        "sheet": _each(shown, partial(_sheet, table), new if living else Markup()),
        "gear": _each(
            living, partial(gear.carried, table), gear.shop(book, living) if living else Markup()
        ),
        "party": render(
            "player/party.html",
            table=table,
            party=[s for s in table.sheets.values() if s.alive and s.kind != "stash"],
            foes=moves.foes(table),
            stores=[line.text for kept in table.stores for line in sheets.store(table, kept.name)],
            player=viewer.player,
            troubles=troubles,
        ),
        "notes": render(
            "player/notes.html",
            own=[note for note in table.desk.notes if note.player],
            public=[note for note in table.desk.notes if not note.player],
        ),
    }


def _each(ours: Sequence[SheetView], draw: Callable[[SheetView], Markup], shared: Markup) -> str:
    """The page shows one character's part at a time."""
    each = {sheet.who.id: draw(sheet) for sheet in ours}
    return render("player/each.html", each=each, shared=shared)


def _making(table: TableView) -> Markup:
    """While there is no sheet to look at, why the question is asked."""
    reasons = [prompt(question.prompt)["why"] for question in table.questions[:1]]
    return Markup(render("player/making.html", why=reasons[0]) if reasons else "")


@until_it_changes
def _sheet(table: TableView, sheet: SheetView) -> Markup:
    return Markup(render("player/sheet.html", sheet=sheet, parts=parts(table.book, sheet)))
