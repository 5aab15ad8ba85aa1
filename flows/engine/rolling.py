"""Flows that wait for dice, and the one way to amend them: take back, change, replay."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, ClassVar, TypeVar

from flows.engine import moments
from flows.engine.bounds import restoring
from flows.engine.flow import Flow
from flows.engine.play import Play
from models.campaign.review import Lack
from models.campaign.scene import Offer
from models.campaign.sheet import S_co
from models.dice import Roll, RollResult, Throw
from models.events import noted
from models.questions import Answer, Question, Role
from models.rulebook.effects import Bonus


@dataclass(kw_only=True)
class Rolling(Flow[S_co]):
    amendable: ClassVar[bool] = True
    takes_bonuses: ClassVar[bool] = True
    aimed: ClassVar[bool] = False  # its outcome depends on whom it is against
    role: ClassVar[Role] = "check"

    extras: tuple[Bonus, ...] = ()  # said in the line, taken from an offer, or added late
    result: RollResult | None = None
    earlier: RollResult | None = None  # what came up before a correction
    keep_total: bool = False
    required: bool = False  # a procedure needs it, so forgetting it asks again

    def roll(self) -> Roll:
        raise NotImplementedError

    @property
    def tier(self) -> str:
        """How the result counts, for a check."""
        raise NotImplementedError

    @property
    def lacks(self) -> Lack | None:
        """What it was settled without, and can still be told."""
        return "target" if self.role == "blow" and not self.targets else None

    def question(self) -> Question | None:
        asked = super().question()
        move = getattr(self, "move", self.kind)
        return asked and asked.but(role=self.role, move=move, tiers=self.tiers())

    def tiers(self) -> dict[str, int]:
        return {"success": 10, "partial": 7, "miss": 6} if self.role == "check" else {}

    def is_moot(self) -> bool:
        return not self.required and not any(target.alive for target in self.target_sheets)

    def recast(self, sheet: Any) -> dict[str, Any]:
        """What must change for this to have been another's roll. Refuses if it cannot be."""
        targets = tuple(self.actor if target == sheet.id else target for target in self.targets)
        extras = tuple(bonus for bonus in self.extras if not bonus.when)  # offers were their own
        return {"actor": sheet.id, "targets": targets, "extras": extras}

    def wanted(self) -> Roll:
        """The roll to ask for, less any dice that stand from before a correction."""
        carried = self._carried()
        return carried if isinstance(carried, Roll) else self.roll()

    def on_enter_rolling(self) -> None:
        if not (roll := self.roll()).dice.pools:  # a plain number
            self.result = roll.settle(Throw(natural=0))
        elif isinstance(carried := self._carried(), RollResult):
            self.result = carried
        elif carried and not carried.thrown:
            self.play.tell(noted("roll_again", what=self.title()))

    def take_throw(self, answer: Answer) -> None:
        assert answer.throw is not None
        self.result = self.wanted().settle(answer.throw)

    def gives_throw(self, answer: Answer) -> bool:
        return answer.throw is not None

    def thrown(self) -> bool:
        return self.result is not None

    def offer_bonuses(self, owner: int, bonuses: Iterable[Bonus]) -> None:
        """Show the bonuses that only the GM can judge, each to be used with one word."""
        had = {(bonus.label, bonus.to, bonus.against) for bonus in self.extras if not bonus.when}
        for bonus in bonuses:
            bought = bonus.then and (bonus.label, bonus.to, bonus.against) in had  # by a spend
            if bonus.when and bonus not in self.extras and not bought:
                label = bonus.label or "bonus"
                self.play.offer(Offer(owner=owner, label=label, causes=self.causes, bonus=bonus))

    def _carried(self) -> RollResult | Roll | None:
        return self.earlier and self.earlier.replayed(self.roll(), keep_total=self.keep_total)


R = TypeVar("R", bound=Rolling)


def recent(play: Play, kind: type[R], within: int | None = None) -> Iterator[R]:
    """Rolls and hits that can be amended, newest first: open, or at most `within` lines old."""
    for moment in moments.at_hand(play.campaign):
        fresh = within is None or not moment.settled or play.line - moment.line <= within
        fresh = fresh and play.reaches(moment.id)
        if fresh and isinstance(flow := play.load(moment.procedure), kind):
            present = flow.actor is None or flow.actor in play.campaign.sheets
            if present:
                yield flow


def is_open(flow: Flow) -> bool:
    return flow.procedure.id in flow.play.campaign.procedures


def take_back(flow: Rolling) -> None:
    play = flow.play

    def step() -> None:
        play.scope |= {*flow.procedure.causes}
        play.untell(flow.procedure.id)
        with restoring(play):
            moments.revert(play.campaign, play.campaign.moments[flow.procedure.id])

    play.queue(step)


def amend(flow: Rolling, **changes: Any) -> None:
    """Take a roll or hit back and play it again with other inputs and the same dice."""
    fresh: dict[str, Any] = {"state": None, "result": None, "keep_total": False}
    fresh["earlier"] = flow.result or flow.earlier
    take_back(flow)
    flow.play.restart(flow.procedure, replace(flow, **fresh | changes))


def add_bonuses(flow: Rolling, *bonuses: Bonus) -> None:
    if not flow.takes_bonuses and not all(bonus.when for bonus in bonuses):
        flow.play.insist("no_bonuses")
    amend(flow, extras=(*flow.extras, *bonuses))
