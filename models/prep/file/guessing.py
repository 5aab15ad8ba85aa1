"""What kind of thing a heading names when it does not say, judged by what is written under it."""

import re
from collections import Counter
from contextlib import suppress

from models.campaign.desk import Steading
from models.prep.describing import described
from models.prep.facts import Fact
from models.prep.file.lines import label_of, statements_in, title_of
from models.prep.file.outline import Node
from models.prep.file.vocabulary import (
    describes_itself,
    fact_called,
    is_label,
    is_topic,
    section_called,
    words,
)
from models.refusal import Refusal
from models.words import plural, slug

_HIT_POINTS = re.compile(r"\b\d+ ?(?:hp|hit points)\b|\b(?:hp|hit points)\W{0,3}\d", re.IGNORECASE)
_SEGMENTS = re.compile(r"\b\d+[ -]segments?\b", re.IGNORECASE)
_KINDS = ("site", "npc", "danger", "front", "clock", "steading")  # the first wins a tie
_ENOUGH = 2
SHORT = 160  # a line of tags or numbers, and not prose


def has_stats(node: Node) -> bool:
    """On its own line or just under it, and not on that of a monster listed under it."""
    under = (child for child in node.children if child.form != "heading")
    own = [child.text for child in under if not _names_a_foe(child)]
    return any(_HIT_POINTS.search(text) for text in (node.text, *own))


def _names_a_foe(node: Node) -> bool:
    label, _ = label_of(node)
    fact = fact_called("site", label)
    named = node.lead and not is_label(label) and not describes_itself(label)
    return bool((fact and fact.many) or named or node.text.endswith("."))


def guessed_kind(node: Node) -> str:
    """Empty if there is too little to go by."""
    if is_topic(node.text):
        return ""
    gathered = {_gathers(child) for child in node.children}
    lines = [part for child in node.children for part in statements_in(child)]
    loose = [title_of(node).rest, *(n.text for n in lines if n.form != "heading")]
    scores = _scores(lines)
    if scores["steading"] > scores["site"] + 1 or any(map(_rates_a_steading, loose)):
        return "steading"
    if "danger" in gathered or any(map(_is_a_danger, node.children)):
        return "front"
    if "room" in gathered or _numbers_rooms(node):
        return "dungeon"
    if has_stats(node):
        return "monster"
    if _SEGMENTS.search(loose[0]) or any(_SEGMENTS.match(text) for text in loose):
        return "clock"
    best = max(_KINDS, key=lambda kind: scores[kind])
    return best if scores[best] >= _ENOUGH else ""


def _gathers(node: Node) -> str:
    """A bullet labelled "Danger" is as likely to be a loose floor."""
    kind = section_called(node.text) or title_of(node).kind
    return kind if node.form == "heading" or node.children or kind == "room" else ""


def _is_a_danger(node: Node) -> bool:
    return (
        node.form == "heading" and not title_of(node).kind and _scores(node.children)["danger"] > 2
    )


def _scores(lines: list[Node]) -> Counter[str]:
    scores: Counter[str] = Counter()
    # A heading such as "Monsters" is a section of the file, and tells nothing of its title.
    labels = {
        slug(label_of(node)[0])
        for node in lines
        if node.form != "heading" or not section_called(node.text)
    }
    for label in labels:
        for kind in _KINDS:
            if fact := fact_called(kind, label):
                scores[kind] += _weight(fact, label)
    return scores


def _weight(fact: Fact, label: str) -> int:
    if fact.label in ("description", "secret"):
        return 0
    is_its_own = label in (slug(fact.label), plural(slug(fact.label)))
    return 2 if is_its_own and fact.label not in words().weak else 1


def _rates_a_steading(text: str) -> bool:
    if not text or len(text) > SHORT or (text.endswith(".") and text.count(",") < 2):
        return False
    with suppress(Refusal):
        town = described(Steading(id=0, name=""), text.replace("\n", ", ").removeprefix("Tags:"))
        return sum(map(bool, (town.size, town.prosperity, town.population, town.defenses))) > 1
    return False


def _numbers_rooms(node: Node) -> bool:
    levels = (c for c in node.children if not {*words().levels}.isdisjoint(slug(c.text).split("_")))
    if any(level.form == "heading" and _numbers_rooms(level) for level in levels):
        return True
    numbered = [child for child in node.children if title_of(child).keyed]
    if any(section_called(child.text) or is_topic(child.text) for child in numbered):
        return False
    rooms = [
        child
        for child in numbered
        if child.form == "heading" or _scores([*statements_in(child), *child.children])["site"]
    ]
    return len(numbered) > 1 and bool(rooms)
