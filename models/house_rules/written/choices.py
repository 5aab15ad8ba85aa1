"""A move's "choose 1", and the list that it chooses from."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from models.house_rules.written.clauses import CONDITIONAL, COUNT, Applied, Terms, count_of, sort
from models.house_rules.written.clauses import unqualified as without_qualified
from models.house_rules.written.layout import Passage, sentences_of
from models.rulebook.effects import Option

_LONGEST_LABEL = 60
_ASKING = re.compile(
    r"(?:(?P<gm>the GM (?:will )?(?:choose|pick)s?)"
    r"|(?:you )?(?:must |also )?(?:choose|pick|ask(?: the GM)?))"
    rf" (?P<fewer>up to )?(?:any |only |just )?(?P<n>all(?: {COUNT})?|both|{COUNT})\b"
    r"(?: or the other)?(?P<tail>[^:]*)(?::(?P<list>.*))?",
    re.IGNORECASE,
)
_ONLY_POINTS = re.compile(
    r"(?:\W|of|the|these|following|from|this|list|below|options?|questions?|anyway|as well)*", re.I
)


class Asking(NamedTuple):
    pick: int | None  # None is all of them
    gm: bool
    fewer: bool
    plain: bool  # what is chosen happens, which is not so of "choose 1 to avoid"
    items: list[str]  # if they follow in the same sentence
    before: list[str]  # the passage's other words, up to it
    after: list[str]


def asking_in(passage: Passage) -> Asking | None:
    for place, sentence in enumerate(passage.sentences):
        if not (found := _ASKING.search(sentence)):
            continue
        lead = re.sub(r"[ ,;]*(?:\b(?:and|but|then) )*$", "", sentence[: found.start()])
        before, after = passage.sentences[:place], passage.sentences[place + 1 :]
        if CONDITIONAL.search(lead) or re.match(r" or\b", found["tail"]):
            return None
        said = found["n"].lower()
        theirs = bool(re.search(r"(?i)\b(?:they|he|she|it)$", lead))
        listed = " ".join([found["list"], *after]) if (found["list"] or "").strip() else ""
        return Asking(
            pick=None if said.startswith(("all", "both")) else count_of(said),
            gm=theirs or bool(found["gm"]),
            fewer=bool(found["fewer"]),
            plain=not theirs and bool(_ONLY_POINTS.fullmatch(found["tail"])),
            items=items_in(found["list"] or "") or items_in(listed),
            before=[*before, *[lead] * bool(lead)],
            after=after,
        )
    return None


def items_in(text: str) -> list[str]:
    """Those of a list within a sentence, parted by the strongest mark that it has."""
    for mark in (";", " / ", r",(?=.*\bor\b)| or ", ",", r"(?<=[.?]) "):
        parts = [re.sub(r"^(?:or|and) ", "", part.strip(" .")) for part in re.split(mark, text)]
        if len(items := [part for part in parts if part and part != "or"]) > 1:
            return items
    return []


def options_of(
    items: Sequence[str], terms: Terms, *, acting: bool
) -> list[tuple[Option, list[Applied]]]:
    options = []
    for item in dict.fromkeys(item.strip(" .,;") for item in items):
        found = sort(sentences_of(item), terms)
        applied = without_qualified(found.applied, found.shown) if acting else []
        label = item[:1].upper() + item[1:]
        short = label[:_LONGEST_LABEL].rpartition(" ")[0]
        is_long = label[_LONGEST_LABEL:] and short and sum(short[1:] in i for i in items) == 1
        option = (
            Option(label=short, text=label[len(short) :].strip())
            if is_long
            else Option(label=label)
        )
        options.append((option.but(do=tuple(one.operation for one in applied)), applied))
    return options
