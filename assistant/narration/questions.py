"""Showing what Squire is waiting for, on screen and as JSON."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import Any

from assistant.narration import arithmetic
from assistant.narration.guide import step
from assistant.narration.wording import fill, listed, prompt, sentence
from assistant.reply import Said
from assistant.session.result import Waiting
from models.events import Rolled
from models.intents import Intent
from models.questions import Question
from models.rulebook.book import Rulebook
from models.rulebook.effects import Option
from models.views import TableView

_MOST_SHOWN = 4
_WIDTH = 78
_BRIEF = 20


def waiting(table: TableView, open_now: Waiting) -> list[Said]:
    """The question in front, the others in brief, and the offers that are not stale."""
    questions, offers, stale, lines = open_now.questions, table.offers, open_now.stale_offers, []
    for question in questions[:1]:
        lines.append(Said(ask(question), "ask"))
        options = [o.but(text="") if open_now.is_repeat else o for o in question.options]
        if question.goes_on and not open_now.in_full:
            lines.append(Said(sentence("same_wares"), "hint"))
        else:
            lines += option_lines(options, numbered=True)
        lines += step(open_now.guided, why=open_now.why) if open_now.guided else []
    unobtrusive = {flow.id for flow in table.flows if flow.in_background}
    others = [question for question in questions[1:] if question.flow not in unobtrusive]
    lines += [Said(f"Also: {ask(question)}", "hint") for question in others[: _MOST_SHOWN - 1]]
    if more := len(others[_MOST_SHOWN - 1 :]):
        lines.append(Said(sentence("more_questions", count=more), "hint"))
    if open_now.set_aside:
        lines.append(Said(sentence("rolls_set_aside", what=open_now.set_aside), "hint"))
    lettered = [
        pair for pair in zip(ascii_lowercase, offers, strict=False) if pair[1].id not in stale
    ]
    if places := [(letter, offer) for letter, offer in lettered if offer.places]:
        keys = ", ".join(f"[{letter}] {offer.label}" for letter, offer in places)
        lack = table.unplaced[places[0][1].places or 0]
        lines.append(Said(sentence(f"place_{lack}", keys=keys), "offer"))
    personal = [pair for pair in lettered if not pair[1].places]
    owners = {offer.owner for _, offer in personal}
    owners |= {question.owner.id if question.owner else 0 for question in questions[:1]}
    for letter, offer in personal:
        text = offer.text
        if offer.bonus:
            text = arithmetic.bonus(table.book, offer.bonus.but(lasts="always"), named=False)
        whose = f"{table.present[offer.owner].name}, " if len(owners) > 1 else ""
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
    total = intent.throw.total if intent.throw else None
    move = book.moves.get(intent.move or "")
    what = move.name if move else sentence(f"suggest_{intent.name}", total=total)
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
