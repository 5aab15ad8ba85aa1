"""An answer that divides a number among people: "2 to Lux and 1 to Avon", "Lux gets 3"."""

from lexicon.text.line import Line
from lexicon.text.tokens import word_lists


def read_shares(line: Line, at: int, among: tuple[str, ...]) -> dict[str, int] | None:
    """Numbers and names must take turns, either first, with only filler between them.

    "2 each" is for all of those whom it is `among`.
    """
    filler = line.soft | {*word_lists()["share_filler"].split()}
    counts: list[int] = []
    groups: list[tuple[str, ...]] = []
    while at < len(line):
        if names := line.longest(at, "names"):
            groups.append(names.value)
            at = names.end
        elif number := line.longest(at, "number"):
            counts.append(number.value)
            at = number.end
        elif line.words[at] in filler:
            at += 1
        else:
            return None
        if abs(len(counts) - len(groups)) > 1:
            return None
    each = not {"each", "apiece", "everyone", "everybody"}.isdisjoint(line.words)
    groups = groups or [among] * each
    if len(counts) != len(groups):
        return None
    shares: dict[str, int] = {}
    for count, group in zip(counts, groups, strict=True):
        for place, name in enumerate(group):
            even = count // len(group) + (place < count % len(group))
            shares[name] = shares.get(name, 0) + (count if each else even)
    return shares
