"""How much and how often anybody may ask."""

import time
from dataclasses import dataclass, field

MOST_BYTES = 32 * 1024
MOST_SEATS = 100
MOST_SCREENS = 20  # open at once on one seat


@dataclass
class Allowance:
    """So many at once, which come back at a steady rate."""

    most: float
    each_second: float
    _used: float = 0
    _at: float = field(default_factory=time.monotonic)

    @property
    def is_spent(self) -> bool:
        now = time.monotonic()
        self._used, self._at = max(0, self._used - (now - self._at) * self.each_second), now
        return self._used + 1 > self.most

    def use(self) -> None:
        self._used += 1


def for_requests() -> Allowance:
    return Allowance(most=120, each_second=40)


def for_wrong_codes() -> Allowance:
    return Allowance(most=10, each_second=0.1)
