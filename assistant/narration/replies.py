"""A result in words and in JSON."""

from assistant.narration import questions
from assistant.narration.narrator import Narrator
from assistant.reply import Reply
from assistant.session.result import Invitation, Result


def worded(result: Result) -> Reply:
    table = result.table
    lines = Narrator(table).tell(result.told)
    lines += questions.waiting(table, result.waiting) if result.waiting else []
    rolled = [questions.roll_json(roll) for roll in result.rolls.rolls]
    stepped = any(intent.name in ("undo", "redo") for intent in result.intents)
    return Reply(
        status=result.status,
        lines=lines,
        intents=[intent.summary() for intent in result.intents],
        roll=rolled[-1] if rolled and not stepped else None,
        rolls=rolled,
        withdrawn=list(result.rolls.withdrawn),
        question=questions.question_json(table.questions[0]) if table.questions else None,
        offers=[offer.label for offer in table.offers],
        flows=[flow.kind for flow in sorted(table.flows)],
        link=next((news.link for news in result.told if isinstance(news, Invitation)), ""),
    )
