"""The d20 survival game. Here is what the first screen needs."""

from collections.abc import Callable, Mapping
from functools import cache

from flows.engine.game import Basics
from flows.survival.exploring.surroundings import surroundings_of
from models.rulebook.book import Rulebook
from models.survival.clock import time_of
from models.survival.sheet import SurvivalSheet
from models.survival.view import view
from models.views import KeptViews, SheetView


def _viewer(
    book: Rulebook, sheets: Mapping[int, SurvivalSheet], _: KeptViews
) -> Callable[[int], SheetView]:
    @cache
    def party() -> list[SurvivalSheet]:
        return [sheet for sheet in sheets.values() if sheet.kind == "character" and sheet.in_play]

    return lambda id: view(book, sheets[id], sheets, party())


BASICS = Basics(
    sheet=SurvivalSheet,
    calls=("save", "attack"),
    viewer=_viewer,
    surroundings=surroundings_of,
    time_of=time_of,
)
