"""Hands each intent of a line to its handler, and asks who was meant when nobody was named."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from statemachine import State

from flows.engine import cast, odds, steps
from flows.engine.flow import Chart, Flow
from flows.engine.play import Play
from models.campaign.scene import Offer
from models.dice import parse_dice
from models.intents import Intent
from models.questions import Answer, Question

_REPLIES = {"answer", "result", "roll", "random", "take"}


def play_line(play: Play, intents: Sequence[Intent]) -> None:
    """Carry a line out. The caller watches the campaign, and rolls back if this refuses."""
    campaign = play.campaign
    play.anyway = any("anyway" in intent.tags for intent in intents)
    for dice in filter(None, (intent.dice for intent in intents)):
        parse_dice(dice)  # dice past the limits are refused before they are stored anywhere
    standing = list(campaign.offers.values())
    answering = all(intent.name in _REPLIES for intent in intents)
    spared = {offer.id for offer in standing if answering and _stands(play, offer)}
    with campaign.watch() as watch:
        _dispatch(play, intents)
    if all(old == campaign.get(*key) for key, old in watch.items()):
        return
    if intents[0].name != "take":
        for offer in standing:
            if offer.id not in spared and not _stands(play, offer):
                campaign.remove(offer)
    steps.prune(campaign)
    campaign.put(campaign.counters.but(lines=play.line))


def _stands(play: Play, offer: Offer) -> bool:
    """An offer beside a roll stays until that roll, and all that follows from it, is settled."""
    open_now = (cause for p in play.campaign.procedures.values() for cause in (p.id, *p.causes))
    return bool(offer.causes) and offer.causes[-1] in open_now


def _dispatch(play: Play, intents: Sequence[Intent]) -> None:
    if intents and intents[0].name == "odds":
        odds.weigh(play, lambda trial: _dispatch(trial, intents[1:]))
        return
    for position, intent in enumerate(intents):
        for flow in play.flows():
            if isinstance(flow, Who) and flow.intents[0].name == intent.name:
                play.cancel(flow.procedure)  # said again in full, in place of an answer
        try:
            with steps.noting(play, intent):
                play.game.engine.handlers[intent.name](play, intent)
                play.drain()
                play.review()
        except cast.Unsaid:
            play.start(Who(intents=tuple(intents[position:])))
            play.drain()
            return
        if resumed := play.resumed:
            play.resumed = ()
            _dispatch(play, resumed)


class WhoChart(Chart):
    asking = State(initial=True)
    named = State(final=True)

    answer = asking.to(named, on="go_on")


@dataclass(kw_only=True)
class Who(Flow):
    """Holds the rest of a line until the GM says whom it was about."""

    kind: ClassVar[str] = "who"
    chart: ClassVar[type[Chart]] = WhoChart

    intents: tuple[Intent, ...]

    def ask_asking(self) -> Question:
        move = self.play.book.moves.get(self.intents[0].move or "")
        options = cast.as_options(self.play.campaign.party)
        prompt = "who_moves" if move else "who"
        return self.ask("who", prompt, options=options, move=move and move.name)

    def go_on(self, answer: Answer) -> None:
        self.play.resumed = tuple(
            intent if intent.actors else intent.but(actors=answer.picks) for intent in self.intents
        )
