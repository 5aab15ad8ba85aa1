"""Where the party is going, which the ranker tells less well than that it goes."""

from lexicon.context import Context
from lexicon.ranking.option import Option
from lexicon.terms.places import is_far
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists

ONWARD = "we go to the next room"  # a guess, and so only offered
_JOURNEY = "we undertake a perilous journey"
_INWARD, _OUTWARD = "we enter the dungeon", "we leave the dungeon"


def as_meant(line: Line, option: Option, context: Context) -> Option:
    """Within a dungeon, what sounds like a journey is a walk to another room."""
    if option.lines == (_INWARD,) and _is_leaving(line):
        return option._replace(lines=(_OUTWARD,))
    if _JOURNEY not in option.lines or not context.in_a_dungeon or is_far(line):
        return option
    named = (line.longest(at, "destination") for at in line.starts("destination"))
    walk = next((f"we go to {term.value}" for term in named if term), ONWARD)
    return option._replace(lines=tuple(walk if one == _JOURNEY else one for one in option.lines))


def _is_leaving(line: Line) -> bool:
    said = " ".join(line.words)
    return not word_lists()["leaving"].isdisjoint(line.words) or " out of the " in said
