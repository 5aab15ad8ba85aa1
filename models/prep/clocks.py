"""What can be said of a clock."""

from models.prep.facts import Fact, whole_number

MOST_SEGMENTS = 24

CLOCK = (
    Fact("about", ("description", "about", "text", "when full")),
    Fact("segments", ("segments", "size"), read=whole_number("segments", 1, MOST_SEGMENTS)),
    Fact("filled", ("filled", "ticks", "progress"), read=whole_number("filled", 0, MOST_SEGMENTS)),
)
