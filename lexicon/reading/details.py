"""In a line with several things, which of them a number or a tag describes."""

from collections.abc import Sequence

from lexicon.reading.clauses import Match
from lexicon.text.line import Line
from models.intents import COINS, Good

_DETAIL = {"value", "field", "tags"}
_OF_GEAR = ("give", "don")


def with_details_placed(line: Line, command: str, matches: Sequence[Match]) -> list[Match]:
    """A detail goes with the thing before it: "a shield and an axe (+2 damage)".

    What follows a made-up name, or is said of them all, is left as the line's own.
    """
    things = [value for match in matches for name, value in match.slots if _is_thing(name, value)]
    if command not in _OF_GEAR or not things[1:]:
        return list(matches)
    placed: list[Match] = []
    last = None  # where in `placed` the latest listed thing is
    for match in matches:
        if last is not None and _is_detail(match) and not _is_for_all(line, placed[last], matches):
            placed[last] = _described(placed[last], match)
            continue
        placed.append(match)
        for name, value in match.slots:
            if _is_thing(name, value):
                last = len(placed) - 1 if name == "goods" else None
    return placed


def _is_thing(slot: str, value: object) -> bool:
    return slot == "title" or (isinstance(value, Good) and value.item != COINS)


def _is_detail(match: Match) -> bool:
    """A tag that its phrase sets, such as `apiece`, is about the line."""
    slots = {name for name, _ in match.slots}
    return bool(slots) and slots <= _DETAIL and "tags" not in dict(match.phrase.sets)


def _is_for_all(line: Line, thing: Match, matches: Sequence[Match]) -> bool:
    """ "Both +1 damage". With several takers, "each" is about them instead."""
    takers = [value for match in matches for name, value in match.slots if name == "actors"]
    words = {"both", "all"} if any(names[1:] for names in takers) else {"both", "all", "each"}
    return not words.isdisjoint(line.words[thing.end :])


def _described(thing: Match, detail: Match) -> Match:
    said, slots = dict(detail.slots), list(thing.slots)
    at = max(at for at, slot in enumerate(slots) if _is_thing(*slot))
    good: Good = slots[at][1]
    figures = [(said["field"], said["value"])] if "value" in said else []
    tags = [said["tags"]] if "tags" in said else []
    slots[at] = "goods", good.but(figures=(*good.figures, *figures), tags=(*good.tags, *tags))
    return thing._replace(slots=tuple(slots))
