"""One paper as the file now has it, as it had it before, and as play has left it."""

import re
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from rapidfuzz import fuzz, process

from models.campaign.desk import Prep, kind_of_prep
from models.prep.facts import Fact
from models.prep.file.drafts import Facts
from models.prep.file.vocabulary import blank
from models.prep.tables import facts_of

P = TypeVar("P", bound=Prep)

_BOX = re.compile(r"\[[ x]\] ")
_TICKED = "[x] "
_ALIKE = 75  # out of 100, for one text to be another reworded
_COMPARED = 200  # letters


class Merged(NamedTuple, Generic[P]):
    prep: P
    dropped: list[str]  # the labels of facts that the file has stopped giving
    kept: list[str]  # and of those where play has overtaken the file


def merged(prep: P, before: Facts | None, now: Facts) -> Merged[P]:
    """What the file has changed is taken. Where it has not, the campaign's own stands."""
    dropped, kept = [], []
    unsaid = blank(kind_of_prep(prep), prep.name)
    for fact in facts_of(prep):
        old, new = (before or {}).get(fact.field), now.get(fact.field)
        have = tuple(fact.written(prep))
        if old == new:
            kept += [fact.label] * (new is not None and new != have)
            continue
        if fact.many:
            wanted = _list(have, old or (), new or ())
        else:
            wanted = new if new is not None else () if have == old else have
        if wanted != have:
            dropped += [fact.label] * (len(wanted) < len(have))
            prep = _restated(fact.with_value(prep, fact.value(unsaid)), fact, wanted)
    return Merged(prep, dropped, kept)


def _restated(prep: P, fact: Fact, said: Sequence[str]) -> P:
    for words in said:
        prep = fact.stated(prep, words)
    return prep


def _list(have: Sequence[str], old: Sequence[str], new: Sequence[str]) -> tuple[str, ...]:
    """In the file's order, less what play removed, and then what play added."""
    here, before, now = ({_BOX.sub("", w, 1): w for w in words} for words in (have, old, new))
    was = reworded(
        [text for text in now if text not in before], [t for t in before if t not in now]
    )
    items = []
    for text, words in now.items():
        earlier = was.get(text, text)
        if text in before and text not in here:
            continue
        ticked = words.startswith(_TICKED)
        if _BOX.match(words) and ticked == before.get(earlier, "").startswith(_TICKED):
            words = here.get(earlier, words)[: len(_TICKED)] + text
        items.append(words)
    return (*items, *(w for text, w in here.items() if text not in before and text not in now))


def reworded(fresh: Sequence[str], gone: Sequence[str]) -> dict[str, str]:
    """Each fresh text that is much like one that has gone, with that one."""
    left = {text: text[:_COMPARED] for text in gone}
    pairs = {}
    for text in fresh:
        if best := process.extractOne(
            text[:_COMPARED], left, scorer=fuzz.ratio, score_cutoff=_ALIKE
        ):
            pairs[text] = best[2]
            del left[best[2]]
    return pairs
