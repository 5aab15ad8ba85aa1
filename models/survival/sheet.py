"""A sheet of the survival game."""

from typing import Literal

from models.campaign.sheet import Sheet
from models.record import Record


class Disease(Record):
    """For the GM's eyes only."""

    severity: Literal["deadly", "rough", "mild"]
    ends: int | None = None


class SurvivalSheet(Sheet):
    diseases: tuple[Disease, ...] = ()
