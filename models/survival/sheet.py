"""A sheet of the survival game."""

from typing import Literal

from models.campaign.scene import Place
from models.campaign.sheet import Sheet
from models.record import Record


class Disease(Record):
    """For the GM's eyes only."""

    severity: Literal["deadly", "rough", "mild"]
    ends: int | None = None


class Elsewhere(Record):
    """Where a group is while play follows another. Its members hold equal copies."""

    group: int
    place: Place
    light: int | None = None
    dry: bool = False
    at: int = 0  # a place on the desk


class SurvivalSheet(Sheet):
    diseases: tuple[Disease, ...] = ()
    apart: Elsewhere | None = None
    resting_since: int | None = None  # left behind to rest while the others are busy
    wielding: str = ""  # the weapon last drawn or used
    weapons_had: tuple[str, ...] = ()  # once one of these is gone, it is not on paper either

    @property
    def aliases(self) -> tuple[str, ...]:
        return (*super().aliases, *["stash"] * (self.kind == "stash"))
