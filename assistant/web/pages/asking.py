"""Open questions and offers as buttons. Each has its key, so a late tap answers nothing else."""

from typing import NamedTuple

from assistant.narration import arithmetic
from assistant.narration.questions import ask
from assistant.web.pages.templates import render
from models.campaign.scene import Offer
from models.dice import Roll
from models.questions import NONE, Question
from models.views import TableView

_MOST_DICE = 4
_MOST_SIDES = 20


class Asked(NamedTuple):
    question: Question
    text: str
    sides: list[int]  # of each die whose face can be tapped in
    by_chance: bool
    in_procedure: bool  # of several steps, so that `back` means something
    may_cancel: bool  # a part in the GM's procedure, such as a journey's job, is not one's to end


class Offered(NamedTuple):
    offer: Offer
    text: str
    owner: str


def panel(table: TableView, *, faces: bool = True, owners: bool = False) -> str:
    """Without `faces`, a roll asks only for its total. With `owners`, an offer says whose it is."""
    return render(
        "asking.html",
        questions=[_asked(table, question, faces) for question in table.questions],
        offers=[_offered(table, offer, owners) for offer in table.offers],
        none=NONE,
    )


def _asked(table: TableView, question: Question, faces: bool) -> Asked:
    leaders = (flow.actor for flow in table.flows if flow.id == question.flow)
    is_aside = question.kind == "choice" and bool(question.owner) and not any(leaders)
    is_lasting = question.role is None and not (question.aimed or is_aside)
    return Asked(
        question,
        text=ask(question),
        sides=_sides(question.roll) if faces and question.roll else [],
        by_chance=is_lasting and bool(question.examples or question.options),
        in_procedure=is_lasting,
        may_cancel=not is_aside,
    )


def _sides(roll: Roll) -> list[int]:
    """One number alone is read as what the dice come to, so a lone die must count at face value."""
    sides = roll.missing
    scaled = any(pool.times != 1 for pool in roll.dice.pools)
    if len(sides) > _MOST_DICE or max(sides, default=0) > _MOST_SIDES or (scaled and not sides[1:]):
        return []
    return sides


def _offered(table: TableView, offer: Offer, owners: bool) -> Offered:
    text = offer.text
    if offer.bonus:
        text = arithmetic.bonus(table.book, offer.bonus.but(lasts="always"), named=False)
    owner = table.present.get(offer.owner)
    return Offered(offer, text, owner.name if owner and owners and not offer.places else "")
