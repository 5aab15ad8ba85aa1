"""Whether the goods in a clause are one lot for several people, or so much for each."""

from collections.abc import Iterator

from lexicon.reading.clauses import Clause
from lexicon.text.line import Line

_COMMANDS = {"give", "drop", "buy", "sell", "store"}
_FINDING = {
    "find",
    "finds",
    "loot",
    "loots",
    "discover",
    "discovers",
    "win",
    "wins",
    "earn",
    "earns",
}


def sharing_tags(line: Line, clause: Clause, actors: tuple[str, ...]) -> Iterator[str]:
    """ "The party" is one, and "everyone" is many. So are two names, unless they find together."""
    if clause.command not in _COMMANDS:
        return
    own = range(clause.matches[0].start, clause.end)
    found = clause.command == "give" and any(line.words[at] in _FINDING for at in own)
    each = any(
        line.at(at, "each") or line.words[at] in ("both", "all") for at in own if _counts(line, at)
    )
    listed = bool(actors[1:]) and not any(line.at(at, "group") for at in own)
    together = any(line.at(at, "collective") for at in own) or (found and listed)
    yield from ["found"] * found
    yield from ["shared"] * (together and not each)


def _counts(line: Line, at: int) -> bool:
    """Not in "and each takes 2", "all their coins", or a price for each thing."""
    priced = {"worth", "for", "at"} & {*line.words[max(0, at - 3) : max(0, at - 1)]}
    return line.word(at - 1) != "and" and not priced and line.word(at + 1) not in ("their", "our")
