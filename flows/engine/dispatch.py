"""Hands each intent of a line to its handler, and asks who was meant when nobody was named."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from statemachine import State

from flows.engine import cast, choosing, moments, odds, review, steps
from flows.engine.chart import Chart
from flows.engine.flow import Flow
from flows.engine.play import Play
from models.campaign.scene import Offer
from models.dice import parse_dice
from models.events import Rolled
from models.intents import Intent
from models.questions import Answer, Question
from models.refusal import Refusal

_REPLIES = {"answer", "result", "roll", "random", "take"}


def play_line(play: Play, intents: Sequence[Intent]) -> None:
    """Carry a line out. The caller watches the campaign, and rolls back if this refuses."""
    campaign = play.campaign
    play.anyway = any("anyway" in intent.tags for intent in intents)
    for dice in filter(None, (intent.dice for intent in intents)):
        parse_dice(dice)  # dice past the limits are refused before they are stored anywhere
    standing = play.own_offers()
    answering = all(intent.name in _REPLIES for intent in intents)
    spared = {offer.id for offer in standing if answering and _stands(play, offer)}
    passing = [f.procedure for f in play.own_flows() if f.lapses and not play.overheard]
    with campaign.watch() as watch:
        _dispatch(play, intents)
    if all(old == campaign.get(*key) for key, old in watch.items()):
        return
    for offer in standing:
        lapses = (offer.places or intents[0].name != "take") and offer.id not in spared
        if lapses and not _stands(play, offer):
            campaign.remove(offer)
    for procedure in passing:
        if campaign.procedures.get(procedure.id) == procedure:
            play.cancel(procedure)
    review.tidy(play, watch)
    moments.prune(campaign)
    steps.prune(campaign)
    campaign.put(campaign.counters.but(lines=play.line))


def _stands(play: Play, offer: Offer) -> bool:
    """An offer beside a roll stays until that roll, and all that follows from it, is settled."""
    open_now = (cause for p in play.campaign.procedures.values() for cause in (p.id, *p.causes))
    return bool(offer.causes) and offer.causes[-1] in open_now and not offer.places


def _dispatch(play: Play, intents: Sequence[Intent]) -> None:
    if intents and intents[0].name in ("odds", "suppose"):
        try_out = odds.weigh if intents[0].name == "odds" else odds.suppose
        try_out(play, lambda trial: _dispatch(trial, intents[1:]))
        return
    left = list(intents)
    while left:
        intent = left[0]
        for flow in play.own_flows():
            if isinstance(flow, Naming) and flow.intents[0].name == intent.name:
                play.cancel(flow.procedure)  # said again in full, in place of an answer
        try:
            _carry_out(play, intent)
            del left[0]
        except cast.Unsaid:
            del left[: _hold(play, left)]
        except choosing.Ambiguous as doubt:
            choosing.ask(play, doubt, left)
            left.clear()
        if resumed := play.resumed:
            play.resumed = ()
            _dispatch(play, resumed)


def _carry_out(play: Play, intent: Intent) -> None:
    if "unsure" in intent.tags:
        raise cast.Unsaid
    with steps.noting(play, intent), review.noting(play, intent):
        play.game.engine.handlers[intent.name](play, intent)
        play.drain()
        play.review()


def _hold(play: Play, intents: Sequence[Intent]) -> int:
    """Ask whom the first intent is about. Returns how many intents wait for the answer.

    An overheard call is worth a question. Anything else that was overheard waits in the review.
    """
    first = intents[0].but(tags=tuple(tag for tag in intents[0].tags if tag != "unsure"))
    is_call = first.name in play.game.calls
    thrown = is_call and [intent.name for intent in intents[1:2]] == ["result"]
    if not (play.overheard or play.reserved) or (is_call and not thrown):
        play.start(Naming(intents=tuple(intents)))
        play.drain()
        return len(intents)
    held = (first, *intents[1 : 1 + thrown])
    review.set_aside(play, held, _as_anybodys(play, held) if thrown else None)
    return len(held)


def _as_anybodys(play: Play, intents: Sequence[Intent]) -> Rolled:
    """How a roll turns out, by playing it for the likeliest character who could have made it."""
    refusal = Refusal("no_party")
    for name in play.overheard.likely if play.overheard else [s.name for s in play.campaign.party]:
        trial = play.aside()
        try:
            with play.campaign.trial():
                _dispatch(trial, [intent.about((name,)) for intent in intents])
        except Refusal as reason:
            refusal = reason
            continue
        if rolled := next((event for event in trial.events if isinstance(event, Rolled)), None):
            return rolled
    raise refusal


class NamingChart(Chart):
    asking = State(initial=True)
    named = State(final=True)

    answer = asking.to(named, on="go_on")


@dataclass(kw_only=True)
class Naming(Flow):
    """Holds the rest of a line until the GM says whom it was about."""

    kind: ClassVar[str] = "who"
    chart: ClassVar[type[Chart]] = NamingChart

    intents: tuple[Intent, ...]

    def ask_asking(self) -> Question:
        move = self.play.book.moves.get(self.intents[0].move or "")
        options = cast.as_options(self.play.campaign.party)
        prompt = "who_moves" if move else "who"
        asked = self.ask("who", prompt, options=options, move=move and move.name)
        call = self.intents[0]
        is_call = call.name in self.play.game.calls and (move is None or bool(move.roll))
        return asked.but(role="check", move=call.move or call.name) if is_call else asked

    def go_on(self, answer: Answer) -> None:
        self.play.resumed = tuple(
            intent
            if intent.actors and "at_spotlight" not in intent.tags
            else intent.about(answer.picks)
            for intent in self.intents
        )
