"""Every page is drawn after every line, and most lines change one sheet at most."""

from collections.abc import Callable
from functools import wraps

from markupsafe import Markup

from models.views import SheetView, TableView

Drawing = Callable[[TableView, SheetView], Markup]

_MOST_KEPT = 500


def until_it_changes(draw: Drawing) -> Drawing:
    """Draw a sheet's part again only when the sheet, the rules or those present have changed.

    `draw` is given no more of the table than that, so what is kept cannot go stale.
    """
    kept: dict[int, tuple[object, Markup]] = {}

    @wraps(draw)
    def drawn(table: TableView, sheet: SheetView) -> Markup:
        key, inputs = sheet.who.id, (table.book, table.present, sheet)
        if key not in kept or kept[key][0] != inputs:
            if len(kept) >= _MOST_KEPT:
                kept.clear()
            bare = TableView(book=table.book, present=table.present, sheets={})
            kept[key] = inputs, draw(bare, sheet)
        return kept[key][1]

    return drawn
