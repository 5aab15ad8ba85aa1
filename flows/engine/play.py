"""One line being played: runs flows a step at a time and notes which moment each change is of."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any, Generic

from statemachine.transition_list import TransitionList

from flows.engine import moments
from flows.engine.game import Game
from flows.engine.overheard import Overheard
from flows.engine.runnable import Runnable
from flows.engine.stepping import advance
from models.campaign.campaign import Campaign
from models.campaign.scene import Offer, Procedure
from models.campaign.sheet import S_co, Sheet
from models.events import Event, TakenBack
from models.intents import Intent
from models.questions import Answer, Question
from models.refusal import AgainstTheRules, Refusal
from models.seat import Seat
from models.views import KeptViews, SheetView

Task = Callable[[], None]
Scope = frozenset[int]

_MOST_STEPS = 400  # at one go, where a pack's effects may set each other off without end


class Play(Generic[S_co]):
    """Steps are queued, never nested, so no flow is re-entered while it is running."""

    def __init__(self, game: Game, campaign: Campaign[S_co], views: KeptViews) -> None:
        self.game = game
        self.book = game.book
        self.campaign = campaign
        self.line = campaign.counters.lines + 1
        self.anyway = False
        self.overheard: Overheard | None = None
        self.seat: Seat | None = None  # for a player's line
        self.passed_by: Collection[int] = ()  # flows and offers that a tap on another is not for
        self.reserved: int | None = None  # the id for the next roll or hit, which had it before
        self.resumed: tuple[Intent, ...] = ()  # held back by a question that is now answered
        self.meant: dict[str, str] = {}  # which was picked, by the words that fitted several
        self.script: tuple[str, ...] = ()  # a rulebook's own lines, for the table to read next
        self.scope: Scope = frozenset()
        self._told: list[tuple[Scope, Event]] = []
        self._steps: deque[tuple[Scope, Task]] = deque()
        self._wakes: deque[tuple[Scope, Task]] = deque()
        self._views = views

    @property
    def events(self) -> list[Event]:
        return [event.but(moments=tuple(sorted(scope))) for scope, event in self._told]

    @property
    def busy(self) -> bool:
        return bool(self._steps)

    def view(self, sheet: Sheet) -> SheetView:
        return self.viewer(self.campaign.sheets)(sheet.id)

    def viewer(self, sheets: Mapping[int, Sheet]) -> Callable[[int], SheetView]:
        return self.game.viewer(self.book, sheets, self._views)

    def aside(self) -> "Play[S_co]":
        """Another at the same table, with nothing told yet, in which to try something out."""
        return Play(self.game, self.campaign, self._views)

    def tell(self, events: Event | Iterable[Event]) -> None:
        for event in [events] if isinstance(events, Event) else events:
            self._told.append((self.scope, event))
            self._pass_on(event)

    def file_under(self, moment: int, since: int) -> None:
        """Make the events from this one on part of a moment, so that they go if it does."""
        self._told[since:] = [(scope | {moment}, event) for scope, event in self._told[since:]]

    def untell(self, moment: int) -> None:
        """Leave out of the reply what a replay in the same line has overtaken."""
        self._told = [told for told in self._told if moment not in told[0]]
        self._told.append((frozenset(), TakenBack(moment=moment)))

    def insist(self, reason: str, **values: object) -> None:
        """Refuse on the grounds of the rules, unless the GM has said `anyway`."""
        if not self.anyway:
            raise AgainstTheRules(reason, **values)

    @contextmanager
    def overruling(self) -> Iterator[None]:
        """The block goes as if the GM had said `anyway`."""
        said, self.anyway = self.anyway, True
        try:
            yield
        finally:
            self.anyway = said

    def offer(self, offer: Offer) -> None:
        if all(other.but(id=0) != offer for other in self.campaign.offers.values()):
            self.campaign.put(offer.but(id=self.campaign.next_id()))

    def start(self, flow: Runnable, **place: Any) -> int:
        """Open a flow and return its id. `place` gives the procedure's parent, causes or rank."""
        place = {"id": self.campaign.next_id(), "rank": self.line} | place
        if flow.amendable and self.reserved:
            place["id"], self.reserved = self.reserved, None
        self.restart(procedure := Procedure(kind=flow.kind, data={}, **place), flow)
        return procedure.id

    def start_under(self, parent: Runnable, flow: Runnable) -> None:
        """Open a flow as a step of another, which is woken when it ends."""
        home = parent.procedure
        self.start(flow, parent=home.id, causes=parent.causes, rank=home.rank)

    def restart(self, procedure: Procedure, flow: Runnable) -> None:
        self.queue(lambda: self._advance(self.bind(flow, procedure), None, {}))

    def answer(self, flow: int, answer: Answer) -> None:
        self.queue(lambda: self._resume(flow, "answer", {"answer": answer}))

    def send(self, flow: int, event: TransitionList, **details: Any) -> None:
        """`event` is an attribute of the flow's chart, which the library has made into its name."""
        self.queue(lambda: self._resume(flow, str(event), details))

    def wake(self, flow: int) -> None:
        """Wake a flow once all else is done, unless it still has flows under it."""

        def step() -> None:
            if not any(other.parent == flow for other in self.campaign.procedures.values()):
                self._resume(flow, "wake", {})

        self._wakes.append((self.scope, step))

    def cancel(self, procedure: Procedure) -> None:
        for child in [p for p in self.campaign.procedures.values() if p.parent == procedure.id]:
            self.cancel(child)
        self.campaign.remove(procedure)
        if moment := self.campaign.moments.get(procedure.id):
            self.campaign.remove(moment)
        for offer in [o for o in self.campaign.offers.values() if procedure.id in o.causes]:
            self.campaign.remove(offer)
        if procedure.parent:
            self.wake(procedure.parent)

    def review(self) -> None:
        """Let each flow move on if what it waited for has gone, such as its last candidate."""
        for procedure in self.campaign.procedures.values():
            chart = self.game.engine.flows[procedure.kind].chart
            if chart.ways_out(procedure.data["state"]):
                self.queue(partial(self._resume, procedure.id, None, {}))
        self.drain()

    def queue(self, step: Task) -> None:
        self._steps.append((self.scope, step))

    def drain(self) -> None:
        taken = 0
        while self._steps or self._wakes:
            if (taken := taken + 1) > _MOST_STEPS and self.campaign.packs:
                raise Refusal("endless")
            self.scope, step = (self._steps or self._wakes).popleft()
            with self.campaign.watch() as watch:
                step()
            moments.record(self.campaign, self.scope, watch)
        self.scope = frozenset()

    def load(self, procedure: Procedure) -> Runnable:
        return self.bind(self.game.engine.flows[procedure.kind].restore(procedure.data), procedure)

    def bind(self, flow: Runnable, procedure: Procedure) -> Runnable:
        flow.play, flow.procedure = self, procedure
        return flow

    def flows(self) -> list[Runnable]:
        """The open flows, the one to be answered first at the front."""
        ordered = sorted(self.campaign.procedures.values(), key=lambda p: (-p.rank, p.id))
        return sorted(map(self.load, ordered), key=lambda flow: flow.tacit)

    def questions(self, *, tacit: bool = False) -> list[Question]:
        """Those that this line could answer."""
        flows = (f for f in self.flows() if self.reaches(f.procedure.id) and (tacit or not f.tacit))
        flows = (flow for flow in flows if flow.procedure.id not in self.passed_by)
        asked = (question for flow in flows if (question := flow.question()))
        return self.seat.asked(asked) if self.seat else list(asked)

    def acts_for(self, sheet: int | None) -> bool:
        return self.seat is None or self.seat.owns(sheet)

    def root(self, procedure: Procedure) -> Procedure:
        """The flow that it is a step of, or itself."""
        parent = self.campaign.procedures.get(procedure.parent or 0)
        return self.root(parent) if parent else procedure

    def own_flows(self) -> list[Runnable]:
        """Those that this line may leave or step back in."""
        flows = (flow for flow in self.flows() if flow.procedure.id not in self.passed_by)
        return [flow for flow in flows if self._leads(flow)]

    def _leads(self, flow: Runnable) -> bool:
        if self.seat is None:
            return True
        root = self.load(self.root(flow.procedure))
        return self.seat.owns(root.actor) or self.seat.goes_by(root.for_player)

    def own_offers(self) -> list[Offer]:
        """Those that this line may decline, or let lapse."""
        offers = (offer for offer in self.campaign.offers.values() if self.acts_for(offer.owner))
        return [offer for offer in offers if offer.id not in self.passed_by]

    def reaches(self, flow: int) -> bool:
        """Overheard talk is not about a roll that the table has left behind."""
        return self.overheard is None or flow not in self.overheard.stale

    def _resume(self, id: int, event: str | None, details: dict[str, Any]) -> None:
        if procedure := self.campaign.procedures.get(id):
            self._advance(self.load(procedure), event, details)

    def _advance(self, flow: Runnable, event: str | None, details: dict[str, Any]) -> None:
        self.scope |= {*flow.causes}
        advance(flow, event, details)
        self._store(flow)

    def _store(self, flow: Runnable) -> None:
        procedure = flow.procedure.but(data=flow.dump())
        if procedure == self.campaign.procedures.get(procedure.id):
            return
        if flow.amendable:
            moments.keep(self.campaign, procedure, self.line, settled=flow.has_ended)
        if not flow.has_ended:
            self.campaign.put(procedure)
            return
        self.campaign.remove(procedure)
        if procedure.parent:
            self.wake(procedure.parent)

    def _pass_on(self, event: Event) -> None:
        def deliver() -> None:
            for procedure in list(self.campaign.procedures.values()):
                listens = isinstance(event, self.game.engine.flows[procedure.kind].hears)
                if listens and procedure.id in self.campaign.procedures:
                    self.load(procedure).hear(event)
            for react in self.game.engine.reactions.get(type(event), ()):
                react(self, event)

        if isinstance(event, self.game.engine.heard) or type(event) in self.game.engine.reactions:
            self.queue(deliver)
