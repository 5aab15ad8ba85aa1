"""How long a bonus or a condition was said to last."""

from typing import Literal

from models.record import Record

DAY = 86400  # seconds; the clock's days run from dawn to dawn

# `hour` is a time of day. `told` is an end that only the GM can see coming.
Ending = Literal["fight", "scene", "session", "rest", "time", "hour", "told"]


class Duration(Record):
    ends: Ending
    words: str  # as the sheet shows it
    seconds: int = 0  # a length of `time`, or an `hour` counted from dawn
    dice: str = ""  # how many such lengths
    at: int | None = None  # on the clock, once it has begun


class Timer(Record):
    """The duration of one name in one of a sheet's lists, such as its conditions."""

    field: str
    name: str
    duration: Duration
