"""What can be said of a steading."""

import re

from models.campaign.desk import Steading
from models.prep.facts import Fact, bare, held, one_of
from models.prep.places import PLACE
from models.rulebook.desk import steading_tables
from models.words import slug

_TAG = re.compile(
    r"(?:and\s+)?(\w+)\s*(?:\((.+)\)|:\s*(.+)|\s(?:with|to|of|for|is|are)\s+(.+)|\s(.+))?",
    re.IGNORECASE,
)


def _rating(scale: str, *labels: str) -> Fact:
    def steps() -> tuple[str, ...]:
        return steading_tables().scales[scale]

    return Fact(scale, (scale, *labels), read=one_of(scale, steps), scale=steps)


def _known_tag(words: str, *, loosely: bool = False) -> str | None:
    """As the book writes it. Only `loosely` may its detail follow with nothing between."""
    if not (found := _TAG.fullmatch(re.sub(r"(?i)^(an?|the) ", "", words))):
        return None
    said, detail = slug(found[1]), found[2] or found[3] or found[4] or found[5]
    tag = next((t for t in steading_tables().tags if said in (slug(t), f"{slug(t)}s")), None)
    if not tag or not detail:
        return tag
    takes_detail = tag in (*steading_tables().blanks, "Power", "Personage")
    is_prose = found[5] and not loosely and found[5].count(" ") > 1
    return f"{tag} ({detail})" if found[2] or found[3] or (takes_detail and not is_prose) else None


def _tag(words: str) -> str:
    return _known_tag(words, loosely=True) or words


_SIZE = Fact(
    "size", ("size",), read=one_of("size", lambda: [*map(str.lower, steading_tables().sizes)])
)
_RATINGS = (
    _rating("prosperity", "wealth"),
    _rating("population"),
    _rating("defenses", "defences", "defense", "defence"),
)
_TAGS = Fact("tags", ("tag", "tags"), many=True, read=_tag, listed=True)

STEADING = (
    _SIZE,
    *_RATINGS,
    _TAGS,
    Fact("traits", ("trait", "traits", "feature", "problem"), many=True),
    *PLACE,
)


def sort_steading(steading: Steading, words: str) -> Steading | None:
    """A size or ratings, as in "a poor village" or "defenses militia", or else a tag."""
    words = re.sub(r"(?i)^(?:and\s+)?its? (?:(?:main|chief) )?", "", held(words))
    tables, said = steading_tables(), bare(words).split("_")
    steps = {step: scale for scale, steps in tables.scales.items() for step in steps}
    steps |= dict.fromkeys(map(str.lower, tables.sizes), "size")
    labels = {label: fact for fact in (_SIZE, *_RATINGS) for label in fact.labels}
    values = [word for word in said if word not in (*labels, "and", "is", "with", "a")]
    if len(values) == 1 and said[0] in labels and values != ["no"]:
        return labels[said[0]].stated(steading, values[0])
    if values == ["no"] and "defenses" in (labels[word].field for word in said if word in labels):
        return steading.but(defenses="none")
    if values and all(word in steps for word in values):
        return steading.but(**{steps[word]: word for word in values})
    if tag := _known_tag(words):
        return _TAGS.stated(steading, tag)
    if said[-1] in steps and steps[said[-1]] == "size":  # "a poor fishing village"
        rated = {steps[word]: word for word in said if word in steps}
        return PLACE[0].extended(steading, words).but(**rated)
    return None
