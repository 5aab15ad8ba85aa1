"""The full text of a move or a spell, as `help` gives it, in paragraphs for a page."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from assistant.narration.rule_pages import RulePage
from models.rulebook.book import Rulebook
from models.rulebook.moves import Move, Spell

Paragraphs = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class _Rule:
    """Known by identity, which is quick. The cache keeps the book alive, so it is never reused."""

    identity: tuple[int, type, str]
    book: Rulebook = field(compare=False)
    rule: Move | Spell = field(compare=False)


def paragraphs(book: Rulebook, rule: Move | Spell) -> Paragraphs:
    return _paragraphs(_Rule((id(book), type(rule), rule.id), book, rule))


@lru_cache(maxsize=1024)
def _paragraphs(known: _Rule) -> Paragraphs:
    page, rule = RulePage(known.book), known.rule
    _, *lines = page.move(rule.but(examples=())) if isinstance(rule, Move) else page.spell(rule)
    return tuple(_paragraph(line.text) for line in lines if line.text.strip())


def _paragraph(line: str) -> tuple[str, str]:
    """A terminal puts two spaces after a lead, and three between options that share a line."""
    lead, *rest = re.split(r" {2,}", line.strip())
    shared = rest[1:] or (rest and re.fullmatch(r" *\S.*\S   \S.*", line) and rest[0][0].isupper())
    if shared and not lead[0].isdigit():
        return "", " · ".join([lead, *rest])
    return (lead, " ".join(rest)) if rest else ("", lead)
