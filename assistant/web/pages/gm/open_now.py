"""Each open procedure: its steps, its question, and the odds of its roll. Then the offers."""

from typing import NamedTuple

from markupsafe import Markup

from assistant.narration.steps import step_name
from assistant.web.pages import asking
from assistant.web.pages.templates import render
from models.backstage import Backstage
from models.events import Odds
from models.views import OpenFlow, TableView


class Card(NamedTuple):
    title: str
    steps: list[tuple[str, bool]]  # each with whether it is the current one
    question: Markup
    odds: Odds | None


def panel(table: TableView, backstage: Backstage) -> str:
    """Offers to place an entry are left to the review."""
    cards = (_card(table, backstage, flow) for flow in table.flows)
    offers = [offer for offer in table.offers if not offer.places]
    return render(
        "gm/open.html",
        cards=[card for card in cards if card.question or card.steps],
        offers=_buttons(table.but(questions=(), offers=offers)),
    )


def _card(table: TableView, backstage: Backstage, flow: OpenFlow) -> Card:
    states, now = backstage.progress[flow.id]
    asked = [question for question in table.questions if question.flow == flow.id]
    steps = [(step_name(state), state == now) for state in states]
    return Card(
        title=flow.title,
        steps=steps if steps[1:] else [],
        question=_buttons(table.but(questions=asked, offers=())),
        odds=backstage.odds.get(flow.id),
    )


def _buttons(table: TableView) -> Markup:
    return Markup(asking.panel(table, faces=False, owners=True).strip())
