"""What the step queue needs of a flow: its chart, its data, and how that is stored."""

from dataclasses import dataclass
from typing import Any, ClassVar, Self

from pydantic import TypeAdapter

from flows.engine.chart import Chart
from models.campaign.scene import Procedure
from models.events import Event, Removed, StatusChanged
from models.questions import Question


class _Lent:
    """What a flow has while it runs, and which is not saved with it."""

    play: Any  # `Flow` gives it its type
    procedure: Procedure


@dataclass(kw_only=True)
class Runnable(_Lent):
    kind: ClassVar[str]
    chart: ClassVar[type[Chart]]
    amendable: ClassVar[bool] = False  # each run of it is a moment that can be replayed
    of_the_moment: ClassVar[bool] = False  # left unanswered, it goes when the scene ends
    hears: ClassVar[tuple[type[Event], ...]] = (Removed, StatusChanged)

    state: str | None = None
    actor: int | None = None
    targets: tuple[int, ...] = ()

    @property
    def has_ended(self) -> bool:
        return self.state is not None and self.chart.states_map[self.state].final

    @property
    def causes(self) -> tuple[int, ...]:
        """The moments that whatever this flow does belongs to."""
        own = (self.procedure.id,) if self.amendable else ()
        return self.procedure.causes + own

    @property
    def for_player(self) -> str:
        """Who answers it, if it has no sheet yet to say so."""
        return ""

    @property
    def claims(self) -> str:
        """The name of the sheet that it is going to make."""
        return ""

    @property
    def tacit(self) -> bool:
        """Its question is not shown, but an answer to it is taken."""
        return False

    @property
    def lapses(self) -> bool:
        """Like an offer, it goes at the next line that changes something else."""
        return self.tacit

    def title(self) -> str:
        """What to call it on screen, in names only."""
        return self.kind.replace("_", " ")

    def question(self) -> Question | None:
        """What the current state waits for: the method `ask_<state>`, if there is one."""
        ask = getattr(self, f"ask_{self.state}", None)
        return ask() if ask else None

    def hear(self, event: Event) -> None:
        """One of the events in `hears` has happened."""

    def abandon(self) -> None:
        """The GM has cancelled it. Most flows have changed nothing yet."""

    def dump(self) -> dict[str, Any]:
        return dict(_adapter(type(self)).dump_python(self, mode="json", exclude_defaults=True))

    @classmethod
    def restore(cls, data: dict[str, Any]) -> Self:
        flow: Self = _adapter(cls).validate_python(data)
        return flow


def _adapter(flow: type[Runnable]) -> TypeAdapter[Any]:
    if flow not in _ADAPTERS:
        _ADAPTERS[flow] = TypeAdapter(flow)
    return _ADAPTERS[flow]


_ADAPTERS: dict[type[Runnable], TypeAdapter[Any]] = {}
