"""One line's place in the log. A roll is laid out term by term, and all else is as it is worded."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from assistant.narration import arithmetic
from assistant.narration.narrator import Narrator
from assistant.reply import Said
from assistant.session.result import Result, Suggested
from assistant.session.viewer import Viewer
from assistant.web.pages.templates import render
from lexicon.context import KEYS
from models.dice import RollResult
from models.events import Rolled


class Term(NamedTuple):
    text: str
    kind: Literal["die", "dropped", "part"] = "part"


class Told(NamedTuple):
    lines: list[Said]
    roll: Rolled | None = None
    terms: tuple[Term, ...] = ()
    readings: tuple[tuple[str, str], ...] = ()  # of an unsure line: what to say, and what it means


def entry(viewer: Viewer, result: Result) -> str:
    """Its questions are left to their own panel."""
    if not (told := list(_told(result, own=viewer.player == result.speaker.player))):
        return ""
    return render("entry.html", told=told, speaker=result.speaker, viewer=viewer)


def _told(result: Result, *, own: bool) -> Iterator[Told]:
    for news, lines in Narrator(result.table).each(result.told):
        if isinstance(news, Rolled) and news.result:
            yield Told(lines[1:], news, tuple(_terms(news.result)))
        elif isinstance(news, Suggested) and own:
            meanings = (line.text.partition("] ")[2] for line in lines[1:])
            readings = tuple(zip(KEYS, meanings, strict=False)) or (("yes", "Yes"),)
            yield Told(lines[:1], readings=readings)
        elif lines:
            yield Told(lines)


def _terms(result: RollResult) -> Iterator[Term]:
    roll, kept = result.roll, Counter(result.kept)
    if kept and all(pool.times == 1 for pool in roll.dice.pools):
        for face in result.throw.faces:
            yield Term(str(face), "die" if kept[face] > 0 else "dropped")
            kept[face] -= 1
    elif roll.dice.pools:
        yield Term(f"{result.natural} on the dice")
    if own := roll.dice.bonus - sum(part.amount for part in roll.parts):
        yield Term(f"{own:+}")
    for part in roll.parts:
        text = arithmetic.part(part)
        yield Term(f"(with {text})" if part.dice else text)
    if result.natural + roll.dice.bonus != result.total:
        yield Term(f"raised to at least {result.total}")
