"""A procedure is a `Chart` of states, and a `Flow` that holds its data, guards and actions."""

from dataclasses import dataclass
from typing import Any, Generic

from flows.engine.play import Play
from flows.engine.runnable import Runnable
from models.campaign.sheet import S_co
from models.events import Event, Removed, StatusChanged
from models.questions import Question, QuestionKind


class _Playing(Generic[S_co]):
    play: Play[S_co]


@dataclass(kw_only=True)
class Flow(_Playing[S_co], Runnable):
    @property
    def sheet(self) -> S_co:
        assert self.actor is not None
        return self.play.campaign.sheets[self.actor]

    @property
    def target_sheets(self) -> tuple[S_co, ...]:
        sheets = self.play.campaign.sheets
        return tuple(sheets[target] for target in self.targets if target in sheets)

    def ask(self, kind: QuestionKind, prompt: str, **details: Any) -> Question:
        """A question for the flow's own sheet. Details that are not its fields fill the prompt."""
        fields: dict[str, Any] = {
            key: details.pop(key)
            for key in ("options", "pick", "roll", "examples")
            if key in details
        }
        owner = None if self.actor is None else self.sheet.who
        fields |= {"owner": owner, "player": "" if owner else self.for_player}
        return Question(kind=kind, prompt=prompt, values=details, flow=self.procedure.id, **fields)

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
