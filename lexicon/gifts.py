"""A list of gifts that mixes listed gear with made-up: "give Lux hide armor and a staff"."""

from collections.abc import Callable, Iterator

from lexicon.context import Reading
from lexicon.text.line import Line, Term


def one_by_one(line: Line, read: Callable[[str], Reading]) -> Reading | None:
    """Each is read as a gift by itself, since a made-up name would swallow the rest."""
    names = _receivers(line)
    links = [*_links(line, names.end)] if names else []
    if not (names and links):
        return None
    starts = [line.tokens[at].start for at in (names.end, *(link + 1 for link in links))]
    ends = [*(line.tokens[link].start for link in links), len(line.text)]
    parts = (line.text[start:end].rstrip(", ") for start, end in zip(starts, ends, strict=True))
    readings = [read(line.text[: starts[0]] + part) for part in parts]
    gifts = tuple(intent for reading in readings for intent in reading.intents)
    is_whole = all(reading.verdict == "act" and not reading.spare for reading in readings)
    are_gifts = all(g.name in ("give", "xp") and "," not in (g.title or "") for g in gifts)
    return Reading("act", gifts) if is_whole and are_gifts else None


def is_a_gift(line: Line) -> bool:
    """ "Give Lux hide armor" asks nothing, though "give Lux's armor" may."""
    names = _receivers(line)
    return names is not None and line.word(names.end) != "s"


def _receivers(line: Line) -> Term | None:
    return line.longest(1, "names") if line.word(0) == "give" else None


def _links(line: Line, start: int) -> Iterator[int]:
    """Each "and" that is no part of a name, as it is in "a black and white cloak"."""
    last = len(line) - 1
    ends_as_gear = line.words[last] == "armor" or bool(line.at(last, "item"))
    for at in (at for at in range(start + 1, last) if line.words[at] == "and"):
        has_article = line.word(at + 1) in ("a", "an", "some")
        is_counted = has_article or line.terms[at + 1].keys() & {"goods", "number"}
        follows_gear = any(goods.end == at for goods in line.at(start, "goods"))
        if is_counted or (follows_gear and ends_as_gear):
            yield at
            start = at + 1
