"""Sorting the words that follow a name into facts: "a village, poor, resource (fish)"."""

import re
from collections.abc import Iterator
from typing import TypeVar, cast

from models.campaign.desk import OwnMonster, Prep, kind_of_prep
from models.prep.facts import Fact, labelled
from models.prep.stat_blocks import with_stats
from models.prep.tables import SORTERS, facts_of
from models.regexes import lazy

P = TypeVar("P", bound=Prep)

_MARK = lazy(r"[(\[]|[)\]]|(?<!\d),|,(?!\d{3})|;|(?<=\w{4})\.(?=\s)")
_NAME_END = lazy(r"[,:;(—–]|\s-+\s|(?<=\w{5})\.\s")
_REMARKED = lazy(r"(.*?[A-Z]\w*) ((?:about|who|which|that|with) [^A-Z]+)")
_LABELLED = lazy(r"(?:and\s+)?([^:()]{1,20}?)\s*:\s*(\S.*)", re.IGNORECASE | re.DOTALL)


def described(prep: P, words: str) -> P:
    """A part has a label, or its kind's sorter knows it, or else it is description."""
    if isinstance(prep, OwnMonster):
        return cast(P, with_stats(prep, words))  # a stat block has parts with no comma between
    table, sort = facts_of(prep), SORTERS.get(kind_of_prep(prep))
    prose = ""
    running: tuple[Fact, str] | None = None  # a labelled fact, which may go on past a comma
    for mark, part in parts(words):
        found = _LABELLED.fullmatch(part)
        fact = labelled(table, found[1]) if found else None
        known = sort(prep, part) if sort and not fact else None
        if running and not (fact or known) and mark == ",":
            running = running[0], f"{running[1]}, {part}"
            continue
        if running:
            prep, running = told(prep, *running), None
            known = sort(prep, part) if sort and known else None
        prep = known or prep
        if fact and found:
            running = fact, found[2]
        elif not known:
            prose += f"{mark} {part}" if prose else part
    if running:
        prep = told(prep, *running)
    about = labelled(table, "description")
    return about.extended(prep, prose) if about and prose else prep


def told(prep: P, fact: Fact, words: str) -> P:
    """With one fact stated. Those that are short, such as tags, may come several at once."""
    if not fact.listed:
        return fact.stated(prep, words)
    for _, part in parts(re.sub(r" and (?:it )?has ", ", ", words)):
        prep = fact.stated(prep, part)
    return prep


def parts(words: str) -> Iterator[tuple[str, str]]:
    """Each with the punctuation before it. Nothing in brackets is cut."""
    depth, start, before = 0, 0, ""
    for mark in _MARK.finditer(words):
        if mark[0] in "([":
            depth += 1
        elif mark[0] in ")]":
            depth = max(0, depth - 1)
        elif not depth:
            if part := words[start : mark.start()].strip():
                yield before, part
            start, before = mark.end(), mark[0]
    if part := words[start:].strip():
        yield before, part


def name_and_rest(*pieces: str | None) -> tuple[str, str]:
    """A comma, a dash or a bracket ends the name: "Saltby (a town)"."""
    words = ", ".join(filter(None, pieces))
    name, *rest = _NAME_END.split(words, maxsplit=1)
    after = words[len(name) :].strip() if rest else ""
    if after.startswith("("):
        after = after[1:].replace(")", ",", 1)
    return name.strip(' "“”'), after.strip(",:;—–-. ")


def name_and_remark(words: str) -> tuple[str, str]:
    """Where only a name was expected, a capital shows that it goes on: "Hask, Baron of Salt"."""
    name, rest = name_and_rest(words)
    if rest and not re.match(r"(?:the )?[A-Z]", rest):
        return name, rest
    found = _REMARKED.fullmatch(words)
    return (found[1], found[2]) if found else (words, "")
