"""An evening in Markdown, fit to hand to the players."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import islice

from assistant.exchange.text import plain
from assistant.memory.stories import stories
from assistant.narration.story import headed, lines
from assistant.narration.wording import sentence
from assistant.session.session import Session
from models.events import Rolled
from models.story import Story

_TIERS = ("success", "partial", "miss", "pass", "fail")
# Inline marks, an entity, what would start a list, and what would be made a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~#$]|&(?=#?\w+;)|^[-+=]|(?<=\d)[.)](?=\s|$)|:(?=//)")
_AS_ENTITY = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}  # not every renderer takes \<


def recap(session: Session, title: str, *, every_evening: bool = False) -> Iterator[str]:
    evenings = stories(session.ledger)
    told = list(islice(evenings, None if every_evening else 1))
    yield f"# {escaped(title)}"
    if not told:
        yield f"\n{sentence('nothing_yet')}"
    for story in reversed(told):
        began = datetime.fromtimestamp(story.began)
        yield f"\n## {began:%A} {began.day} {began:%B %Y, %H:%M}"
        yield from _account(story)
        yield from _tally(story.rolls)


def escaped(text: str) -> str:
    """On one line, and with nothing in it that Markdown would act on."""
    return _MARKUP.sub(lambda mark: _AS_ENTITY.get(mark[0], f"\\{mark[0]}"), plain(text))


def _account(story: Story) -> Iterator[str]:
    for heading, chapter in headed(story):
        yield from [f"\n### {escaped(heading)}"] * bool(heading)
        yield from [""] * bool(chapter.beats)
        for text, strong, detail in lines(story, chapter):
            yield f"{'  ' * detail}- {'**' * strong}{escaped(text)}{'**' * strong}"


def _tally(made: Sequence[Rolled]) -> Iterator[str]:
    rolls = Counter((roll.who.name, roll.tier) for roll in made if roll.who and roll.tier in _TIERS)
    if not rolls:
        return
    tiers = [tier for tier in _TIERS if any(tier == rolled for _, rolled in rolls)]
    yield f"\n| Rolls | {' | '.join(tier.capitalize() for tier in tiers)} |"
    yield "|---|" + "--:|" * len(tiers)
    for name in dict.fromkeys(name for name, _ in rolls):
        yield f"| {escaped(name)} | {' | '.join(str(rolls[name, tier]) for tier in tiers)} |"
