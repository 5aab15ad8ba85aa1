"""The table at a glance, which is all that the toolbar and completion may see of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from flows.engine.play import Play
from lexicon.reader import Context
from models.campaign.sheet import Sheet
from models.questions import Question


@dataclass(frozen=True)
class Glance:
    engine: str
    party: Sequence[Sheet]
    max_hp: dict[int, int]
    worries: dict[int, str]  # what HP alone would hide
    spotlight: int | None
    flows: Sequence[str]  # their titles
    waiting: int  # entries of the review
    time: str  # empty in a game with no clock
    question: Question | None
    names: Sequence[str]  # of everything that can be said: sheets, offers, moves and items


def glance_at(play: Play, context: Context) -> Glance:
    book, campaign = play.book, play.campaign
    known = {move for sheet in campaign.party for move in sheet.moves}
    return Glance(
        engine=book.engine,
        party=campaign.party,
        max_hp={sheet.id: play.figures(sheet)["max_hp"] for sheet in campaign.party},
        worries={sheet.id: _worries(play, sheet) for sheet in campaign.party},
        spotlight=campaign.scene.spotlight,
        flows=[flow.title() for flow in play.flows()],
        waiting=sum(bool(entry.lacks) for entry in campaign.review.values()),
        time=play.game.overview(play).get("time", ""),
        question=next(iter(context.questions), None),
        names=[
            *(offer.label for offer in context.offers),
            *(person.name for person in context.people),
            *(m.name.lower() for m in book.moves.values() if m.kind != "playbook" or m.id in known),
            *(name for _, name in context.items),
            *(item.name for item in book.items.values()),
            *(spell.name.lower() for spell in book.spells.values()),
            *book.playbooks,
            *book.rules.stats.values(),
            *book.rules.debilities,
        ],
    )


def _worries(play: Play, sheet: Sheet) -> str:
    figures = play.figures(sheet)
    harmed = figures.get("max_stats", figures["stats"])["con"] != figures["stats"]["con"]
    con = f" CON {figures['stats']['con']}" if harmed else ""
    return con + (f" exh {tired}" if (tired := figures.get("exhaustion")) else "")
