"""A tap on one question or offer is for that one alone, and only while it stands unchanged."""

from lexicon.reader import Context, Reading
from models.campaign.scene import Offer
from models.input import Input
from models.intents import Intent
from models.questions import Question
from models.refusal import Refusal
from models.views import TableView

Aim = Question | Offer

_ABOUT_A_QUESTION = {"answer", "random", "back", "cancel"}


def journal_key(head: int) -> str:
    """For a tap on undo or redo, which means the line that was last when the button was drawn."""
    return f"line-{head}"


def aim_of(line: Input, seen: TableView, head: int) -> Aim | None:
    if line.asked in ("", journal_key(head)):
        return None
    open_now: list[Aim] = [*seen.questions, *seen.offers]
    if aim := next((one for one in open_now if one.key == line.asked), None):
        return aim
    raise Refusal("asked_no_more")


def narrowed(context: Context, aim: Aim) -> Context:
    questions, offers = ([aim], []) if isinstance(aim, Question) else ([], [aim])
    return context.but(questions=questions, offers=offers, tacit=(), suggested=0)


def as_answer(reading: Reading, line: Input, aim: Aim) -> Reading:
    """Words in a question's own box are its text, however like a command they look."""
    wants_text = isinstance(aim, Question) and aim.kind == "text"
    if (
        not (wants_text and line.said and reading.intents)
        or reading.intents[0].name in _ABOUT_A_QUESTION
    ):
        return reading
    return Reading("act", (Intent(name="answer", ref=_id(aim), text=line.said),))


def passed_by(aim: Aim | None, table: TableView) -> set[int]:
    """All else that is open. A tap on a question still lets its owner's offers lapse."""
    if aim is None:
        return set()
    owner = aim.owner.id if isinstance(aim, Question) and aim.owner else None
    offers = {offer.id for offer in table.offers if offer.owner != owner}
    return ({flow.id for flow in table.flows} | offers) - {_id(aim)}


def _id(aim: Aim) -> int:
    return aim.flow if isinstance(aim, Question) else aim.id
