"""What hours on the road cost those who walk, those who ride, and their mounts."""

from math import ceil
from typing import Literal

from models.rulebook.book import Rulebook
from models.survival import harm, numbers
from models.survival.sheet import SurvivalSheet
from models.value import Value

Pace = Literal["slow", "normal", "fast", "gallop"]

FREE_HOURS, WATCH_HOURS = 8, 4
RIDER_WEIGHT = 10
_MILES_AN_HOUR: dict[Pace, float] = {"slow": 1.5, "normal": 3, "fast": 4, "gallop": 6}


def speed(pace: Pace, *, rough: bool, walkers: list[SurvivalSheet]) -> float:
    """The group keeps to its slowest. Rough ground and deep exhaustion each halve the pace."""
    slowed = any(numbers.exhaustion(sheet) >= harm.SLOWED for sheet in walkers)
    return _MILES_AN_HOUR[pace] / (2 if rough else 1) / (2 if slowed else 1)


def burden(mount: SurvivalSheet, riders: list[SurvivalSheet]) -> float:
    return numbers.weight(mount) + sum(RIDER_WEIGHT + numbers.weight(rider) for rider in riders)


class March(Value):
    """The day's effort so far, in hours, of which fast ones count twice."""

    effort: int
    paid: int  # exhaustion taken for it already

    @classmethod
    def of(cls, sheet: SurvivalSheet) -> "March":
        return cls(sheet.tallies.get("effort", 0), sheet.tallies.get("marched", 0))

    def owed(self, *, riding: bool) -> int:
        """One level for each whole watch past the free ones, and half as many for a rider."""
        watches = max(0, self.effort - FREE_HOURS) // WATCH_HOURS
        return max(0, (watches // 2 if riding else watches) - self.paid)

    def saves(self, new_effort: int) -> int:
        """CON saves for the new hours of an unfinished watch, unless it has been paid for."""
        watches, hours = divmod(max(0, self.effort - FREE_HOURS), WATCH_HOURS)
        return 0 if self.paid > watches else min(hours, new_effort)


def load_saves(book: Rulebook, sheet: SurvivalSheet) -> int | None:
    """STR saves for a watch under this load. None if it is too heavy for saves to help."""
    over = numbers.stones_over(book, sheet)
    return None if over > numbers.capacity(book, sheet) else ceil(over)
