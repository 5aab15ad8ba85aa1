"""Whom "everyone else" leaves out."""

import re
from collections.abc import Callable, Sequence

from lexicon.context import Context, Reading
from lexicon.text.line import Line
from models.intents import Intent
from models.refusal import Refusal

_THE_OTHERS = re.compile(r"(?i)\b(?:each of )?the other(?:s| two| three| four)\b")


def everyone_else(
    line: Line, plain: Reading, context: Context, read: Callable[[str], Reading]
) -> Reading | None:
    """Those whom the line has named already, or else those whom the last lines dealt with."""
    groups = ((at, term) for at in line.starts("group") for term in line.at(at, "characters"))
    at, group = next((pair for pair in groups if line.word(pair[1].end) == "else"), (0, None))
    if group is None or "?" in line.text:
        return None
    if not any({*group.value} <= {*i.actors, *i.targets} for i in plain.intents):
        return None
    named = {name for n in range(at) for term in line.at(n, "characters") for name in term.value}
    done = named or _dealt_with(plain.intents, context)
    if not (left_out := [name for name in group.value if name in done]) or done >= {*group.value}:
        return Reading("ignore", fault=Refusal("else_than_whom", name=group.value[0]))
    return read(line.replaced(group.end, group.end + 1, f"but {' and '.join(left_out)}"))


def the_others(
    line: Line, plain: Reading, context: Context, read: Callable[[str], Reading]
) -> Reading | None:
    """In "Lux gives 5 coins to each of the others", they are the rest of the party."""
    giver, found = line.longest(0, "characters"), _THE_OTHERS.search(line.text)
    if not (giver and found) or (plain.verdict == "act" and not plain.choices):
        return None
    party = (p.name for p in context.people if p.in_play and not (p.monster or p.hired))
    rest = " and ".join(name for name in party if name not in giver.value)
    reading = read(f"{line.text[: found.start()]}{rest}{line.text[found.end() :]}")
    is_a_gift = reading.intents and all("handed" in intent.tags for intent in reading.intents)
    is_each = "each" in line.words or "apiece" in line.words  # or else it is to be shared out
    return reading if is_a_gift and is_each and not reading.fault else None


def _dealt_with(said: Sequence[Intent], context: Context) -> set[str]:
    """Of a gift, those who have lately had the same, though other lines came between."""
    recent = context.recent()
    goods = {(intent.name, good.item) for intent in said for good in intent.goods}
    alike = [i for i in recent.lately if any((i.name, good.item) in goods for good in i.goods)]
    return {name for intent in alike or recent.played for name in (*intent.actors, *intent.targets)}
