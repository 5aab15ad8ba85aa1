"""Where one paper names another."""

import re
from collections.abc import Iterable

from models.campaign.desk import Prep
from models.prep.describing import P
from models.prep.tables import facts_of
from models.words import plural

LINKS = ("home", "foes")
"""Fields that Squire follows. Elsewhere a name is prose, and counts only with its capitals."""
_OF_THE_BOOK = ("type", "form", "size")  # a cult is still a cult when the Cult is renamed


class Mentions:
    def __init__(self, name: str, others: Iterable[str]) -> None:
        """Within one of the `others`, as Saltby is within Saltby Mill, a name is no mention."""
        self._name = _less_article(name)
        longer = (_less_article(o) for o in others if o != name and self._name in o)
        skipped = "".join(f"{re.escape(other)}|" for other in longer if other != self._name)
        own, many = re.escape(self._name), re.escape(plural(self._name))
        source = rf"(?<!\w)(?:{skipped}(?P<the>[Tt]he )?(?:(?P<many>{many})|(?P<one>{own})))(?!\w)"
        self._prose, self._link = re.compile(source), re.compile(source, re.IGNORECASE)
        self._had_article = self._name != name

    def fields(self, prep: Prep) -> dict[str, str]:
        """Those in which it is named, each with its label."""
        return {
            fact.field: fact.label
            for fact in facts_of(prep)
            if not fact.scale() and fact.field not in _OF_THE_BOOK
            for words in fact.written(prep)
            if any(found.lastgroup for found in self._pattern(fact.field).finditer(words))
        }

    def renamed(self, prep: P, name: str) -> P:
        def new(found: re.Match[str]) -> str:
            if not found.lastgroup:
                return found[0]
            own = _less_article(name)
            the = found["the"] if found["the"] and (own != name or not self._had_article) else ""
            return the + (plural(own) if found["many"] else own if the else name)

        named = self.fields(prep)
        for fact in (fact for fact in facts_of(prep) if fact.field in named):
            values = [fact.read(self._pattern(fact.field).sub(new, w)) for w in fact.written(prep)]
            prep = fact.with_value(prep, tuple(values) if fact.many else values[0])
        return prep

    def _pattern(self, field: str) -> re.Pattern[str]:
        return self._link if field in (*LINKS, "tags") else self._prose


def _less_article(name: str) -> str:
    return re.sub(r"^[Tt]he ", "", name)
