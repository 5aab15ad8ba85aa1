"""Showing what Squire is waiting for, on screen and as JSON."""

from collections.abc import Collection, Sequence
from string import ascii_lowercase
from typing import Any

from assistant.narration import arithmetic
from assistant.narration.wording import fill, listed, prompt, sentence
from assistant.reply import Said
from flows.engine.play import Play
from models.campaign.scene import Offer
from models.events import Rolled
from models.intents import Intent
from models.questions import Question
from models.rulebook.book import Rulebook
from models.rulebook.effects import Option

_MOST_SHOWN = 4
_WIDTH = 78
_BRIEF = 20


def waiting(
    play: Play,
    questions: Sequence[Question],
    offers: Sequence[Offer],
    guidance: Sequence[Said] = (),
    stale: Collection[int] = (),
) -> list[Said]:
    """The question in front, the others in brief, and the offers that are not stale."""
    lines = []
    for question in questions[:1]:
        lines.append(Said(ask(question), "ask"))
        lines += option_lines(question.options, numbered=True)
        lines += guidance
    # Rank 0 is a procedure that waits for all others by design, so naming it would be noise.
    others = [q for q in questions[1:] if play.campaign.procedures[q.flow].rank]
    lines += [Said(f"Also: {ask(question)}", "hint") for question in others[: _MOST_SHOWN - 1]]
    if more := len(others[_MOST_SHOWN - 1 :]):
        lines.append(Said(sentence("more_questions", count=more), "hint"))
    lettered = [
        pair for pair in zip(ascii_lowercase, offers, strict=False) if pair[1].id not in stale
    ]
    if places := [(letter, offer) for letter, offer in lettered if offer.places]:
        keys = ", ".join(f"[{letter}] {offer.label}" for letter, offer in places)
        entry = play.campaign.review[places[0][1].places or 0]
        lines.append(Said(sentence(f"place_{entry.lacks}", keys=keys), "offer"))
    for letter, offer in (pair for pair in lettered if not pair[1].places):
        text = offer.text
        if offer.bonus:
            text = arithmetic.bonus(play.book, offer.bonus.but(lasts="always"), named=False)
        owner = play.campaign.sheets[offer.owner]
        whose = f"{owner.name}, " if questions and questions[0].owner != owner.who else ""
        lines.append(Said(f"  [{letter}] {whose}{offer.label}: {text}".rstrip(": "), "offer"))
    return lines


def ask(question: Question) -> str:
    roll = question.roll and arithmetic.to_roll(question.roll)
    known = {"owner": question.owner, "pick": question.pick, "roll": roll}
    return fill(prompt(question.prompt)["ask"], known | question.values)


def option_lines(options: Sequence[Option], *, numbered: bool) -> list[Said]:
    """Side by side if they need little explaining, and otherwise one to a line."""
    marks = [f"{n} " if numbered else "" for n in range(1, len(options) + 1)]
    if sum(len(option.text) >= _BRIEF for option in options) <= len(options) // 6:
        rows: list[str] = []
        for mark, option in zip(marks, options, strict=True):
            entry = f"  {mark}{option.label}" + (f" ({option.text}) " if option.text else " ")
            fits = rows and len(rows[-1] + entry) <= _WIDTH
            rows[-1:] = [rows[-1] + entry] if fits else [*rows[-1:], entry]
        return [Said(row.rstrip()) for row in rows]
    width = max(len(option.label) for option in options)
    return [
        Said(f"  {mark:>{len(marks[-1])}}{option.label:{width}}  {option.text}".rstrip())
        for mark, option in zip(marks, options, strict=True)
    ]


def suggestion(book: Rulebook, intent: Intent) -> list[Said]:
    what = book.moves[intent.move].name if intent.move else sentence(f"suggest_{intent.name}")
    who = f"{listed(intent.actors)}: " if intent.actors else ""
    targets = f" ({listed(intent.targets)})" if intent.targets else ""
    return [Said(sentence("suggestion", what=f"{who}{what}{targets}"), "offer")]


def question_json(question: Question) -> dict[str, Any]:
    shown = {
        "kind": question.kind,
        "text": ask(question),
        "owner": question.owner and question.owner.name,
    }
    if question.kind == "roll" and question.roll:
        return shown | {"dice": str(question.roll.dice)}
    if question.options:
        return shown | {"options": [o.label for o in question.options], "pick": question.pick}
    return shown


def roll_json(rolled: Rolled) -> dict[str, Any]:
    result = rolled.result
    return {
        "id": rolled.id,
        "actor": rolled.who and rolled.who.name,
        "move": rolled.move or None,
        "dice": list(result.throw.faces) if result else [],
        "total": result and result.total,
        "tier": rolled.tier,
    }
