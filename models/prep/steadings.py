"""What can be said of a steading."""

from models.prep.facts import Fact, one_of
from models.prep.places import PLACE
from models.rulebook.desk import steading_tables


def _rating(scale: str, *labels: str) -> Fact:
    return Fact(
        scale, (scale, *labels), read=one_of(scale, lambda: steading_tables().scales[scale])
    )


STEADING = (
    Fact(
        "size", ("size",), read=one_of("size", lambda: [*map(str.lower, steading_tables().sizes)])
    ),
    _rating("prosperity", "wealth"),
    _rating("population"),
    _rating("defenses", "defences", "defense", "defence"),
    Fact("tags", ("tag", "tags"), many=True),
    Fact("traits", ("trait", "traits", "feature", "problem"), many=True),
    *PLACE,
)
