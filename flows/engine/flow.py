"""A procedure is a `Chart` of states, and a `Flow` that holds its data, guards and actions."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar

from pydantic import TypeAdapter
from statemachine import StateChart

from models.campaign.scene import Procedure
from models.campaign.sheet import Sheet
from models.events import Event, Removed, StatusChanged
from models.questions import Question

if TYPE_CHECKING:
    from flows.engine.play import Play


class Chart(StateChart[Any]):
    """The library's defaults swallow errors and unknown events; Squire's charts do not.

    Two events are common to all charts. `answer` brings the reply to the flow's question, and
    `wake`, where a state takes it, says that the flows it started have ended.
    """

    catch_errors_as_events = False
    allow_event_without_transition = False
    atomic_configuration_update = True
    enable_self_transition_entries = False  # an internal transition must not enter its state again

    @classmethod
    @cache
    def guarded_states(cls) -> frozenset[str]:
        """Those that can be left with no event. In any other, `look` would find nothing."""
        return frozenset(s.id for s in cls.states if any(t.is_eventless for t in s.transitions))

    def look(self) -> None:
        """Take any eventless transition that is open. A restored chart does not by itself."""
        self.allow_event_without_transition = True
        self.send("nothing")
        self.allow_event_without_transition = False


class _Running:
    """What a flow is lent while it runs, and which is not saved with it."""

    play: Play
    procedure: Procedure


@dataclass(kw_only=True)
class Flow(_Running):
    kind: ClassVar[str]
    chart: ClassVar[type[Chart]]
    amendable: ClassVar[bool] = False  # each run of it is a moment that can be replayed
    of_the_moment: ClassVar[bool] = False  # left unanswered, it goes when the scene ends
    hears: ClassVar[tuple[type[Event], ...]] = (Removed, StatusChanged)

    state: str | None = None
    actor: int | None = None
    targets: tuple[int, ...] = ()

    @property
    def sheet(self) -> Sheet:
        assert self.actor is not None
        return self.play.campaign.sheets[self.actor]

    @property
    def target_sheets(self) -> tuple[Sheet, ...]:
        sheets = self.play.campaign.sheets
        return tuple(sheets[target] for target in self.targets if target in sheets)

    @property
    def causes(self) -> tuple[int, ...]:
        """The moments that whatever this flow does belongs to."""
        own = (self.procedure.id,) if self.amendable else ()
        return self.procedure.causes + own

    def title(self) -> str:
        """What to call it on screen, in names only."""
        return self.kind.replace("_", " ")

    def question(self) -> Question | None:
        """What the current state waits for: the method `ask_<state>`, if there is one."""
        ask = getattr(self, f"ask_{self.state}", None)
        return ask() if ask else None

    def ask(self, kind: Any, prompt: str, **details: Any) -> Question:
        """A question for the flow's own sheet. Details that are not its fields fill the prompt."""
        fields = {
            key: details.pop(key)
            for key in ("options", "pick", "roll", "examples")
            if key in details
        }
        owner = None if self.actor is None else self.sheet.who
        return Question(
            kind=kind, prompt=prompt, values=details, owner=owner, flow=self.procedure.id, **fields
        )

    def hear(self, event: Event) -> None:
        """It closes when its own sheet goes, or the last of those whom it was aimed at."""
        if not isinstance(event, Removed | StatusChanged):
            return
        who, sheets = event.who.id, self.play.campaign.sheets
        gone = who not in sheets or (self.of_the_moment and not sheets[who].alive)
        if gone and (who == self.actor or (who in self.targets and self.is_moot())):
            self.play.cancel(self.procedure)

    def is_moot(self) -> bool:
        """Whether there is nothing left to ask, now that a target is dead or gone."""
        return False

    def abandon(self) -> None:
        """The GM has cancelled it. Most flows have changed nothing yet."""

    def dump(self) -> dict[str, Any]:
        return dict(_adapter(type(self)).dump_python(self, mode="json", exclude_defaults=True))

    @classmethod
    def restore(cls, data: dict[str, Any]) -> Flow:
        flow: Flow = _adapter(cls).validate_python(data)
        return flow


def _adapter(flow: type[Flow]) -> TypeAdapter[Any]:
    if flow not in _ADAPTERS:
        _ADAPTERS[flow] = TypeAdapter(flow)
    return _ADAPTERS[flow]


_ADAPTERS: dict[type[Flow], TypeAdapter[Any]] = {}
