"""Both Dungeon World games. Here is what the first screen needs."""

from collections.abc import Callable, Mapping

from flows.engine.game import Basics
from models.dungeon_world.sheet import DwSheet
from models.dungeon_world.view import view
from models.record import Same
from models.rulebook.book import Rulebook
from models.views import KeptViews, SheetView


def _viewer(
    book: Rulebook, sheets: Mapping[int, DwSheet], kept: KeptViews
) -> Callable[[int], SheetView]:
    def view_of(id: int) -> SheetView:
        sheet = sheets[id]
        others = (*(bond.towards for bond in sheet.bonds), *(b.against or 0 for b in sheet.bonuses))
        names = [sheets[other].name if other in sheets else None for other in others]
        return kept.get(id, (Same(book), Same(sheet), names), lambda: view(book, sheet, sheets))

    return view_of


BASICS = Basics(sheet=DwSheet, calls=("move",), viewer=_viewer)
