"""One line's place in the log. A roll is laid out term by term, and all else is as it is worded."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from assistant.narration import arithmetic
from assistant.narration.guide import step
from assistant.narration.narrator import Narrator
from assistant.narration.wording import sentence
from assistant.reply import Said
from assistant.session.result import Idea, Refused, Result, Suggested
from assistant.session.viewer import Viewer
from assistant.web.pages.templates import render
from lexicon.context import KEYS
from models.dice import RollResult
from models.events import Odds, Rolled


class Term(NamedTuple):
    text: str
    kind: Literal["die", "dropped", "part"] = "part"


class Told(NamedTuple):
    lines: list[Said]
    roll: Rolled | None = None
    terms: tuple[Term, ...] = ()
    readings: tuple[tuple[str, str], ...] = ()  # of an unsure line: what to say, and what it means
    odds: Odds | None = None


class Spoken(NamedTuple):
    who: str
    words: str


def entry(viewer: Viewer, result: Result) -> str:
    """Its questions are left to their own panel."""
    told, spoken = list(_told(result, own=viewer.player == result.speaker.player)), _spoken(result)
    if not (told or spoken):
        return ""
    return render("entry.html", told=told, spoken=spoken, speaker=result.speaker, viewer=viewer)


def _spoken(result: Result) -> Spoken | None:
    if not (line := result.line) or not line.said:
        return None
    if not line.meant:
        return Spoken(f"Heard from {line.speaker}" if line.speaker else "Heard", line.said)
    # A button says only its number, which means nothing once the question has gone.
    picked = [label for intent in result.intents for label in intent.options if line.asked]
    return Spoken(result.speaker.player or "GM", ", ".join(picked) or line.said)


def _told(result: Result, *, own: bool) -> Iterator[Told]:
    for news, lines in Narrator(result.table).each(result.told):
        if isinstance(news, Rolled) and news.result:
            yield Told(lines[1:], news, tuple(_terms(news.result)))
        elif isinstance(news, Odds):
            yield Told(lines[:1], odds=news)
        elif isinstance(news, Refused) and news.may_overrule and own:
            yield Told(lines, readings=(("anyway", "Do it anyway"),))
        elif isinstance(news, Suggested) and own:
            meanings = (line.text.partition("] ")[2] for line in lines[1:])
            readings = tuple(zip(KEYS, meanings, strict=False)) or (("yes", "Yes"),)
            lead = [Said(sentence("web_readings"), "ask")] if news.choices else lines[:1]
            yield Told(lead, readings=readings)
        elif news == Idea("offers"):  # a page has buttons where the terminal has letters
            yield Told([Said(sentence("web_idea_offers"), "hint")])
        elif lines:
            yield Told(lines)
    if result.waiting and result.waiting.guided:
        yield Told(list(step(result.waiting.guided, why=result.waiting.why)))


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
