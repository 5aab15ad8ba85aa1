"""Both Dungeon World games. Here is what the first screen needs."""

from collections.abc import Callable, Mapping

from flows.engine.game import Basics
from models.dungeon_world.sheet import DwSheet
from models.dungeon_world.view import view
from models.rulebook.book import Rulebook
from models.views import SheetView


def _viewer(book: Rulebook, sheets: Mapping[int, DwSheet]) -> Callable[[int], SheetView]:
    return lambda id: view(book, sheets[id], sheets)


BASICS = Basics(sheet=DwSheet, calls=("move",), viewer=_viewer)
