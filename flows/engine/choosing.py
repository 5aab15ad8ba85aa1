"""Asking which was meant, when some words fit several things."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from statemachine import State

from flows.engine.chart import Chart
from flows.engine.flow import Flow
from flows.engine.play import Play
from models.intents import Intent
from models.questions import Answer, Question
from models.refusal import Refusal
from models.rulebook.effects import Option

T = TypeVar("T")
_MOST_OPTIONS = 9


class Ambiguous(Refusal):
    """The intent is rolled back, and played again once the GM has picked."""

    def __init__(self, said: str, labels: Sequence[str]) -> None:
        super().__init__("desk_which", names=labels[:_MOST_OPTIONS])
        self.said, self.labels = said, tuple(labels)


def one(play: Play, said: str, fitting: Mapping[str, T]) -> T:
    """The only one that fits, or the one whose label was picked."""
    if len(fitting) == 1:
        return next(iter(fitting.values()))
    if (picked := play.meant.get(said, "")) in fitting:
        return fitting[picked]
    raise Ambiguous(said, [*fitting])


def ask(play: Play, doubt: Ambiguous, intents: Sequence[Intent]) -> None:
    if play.overheard or play.seat is not None or len(doubt.labels) > _MOST_OPTIONS:
        raise doubt
    play.start(
        Choosing(intents=tuple(intents), said=doubt.said, labels=doubt.labels, meant=play.meant)
    )
    play.drain()


class ChoosingChart(Chart):
    asking = State(initial=True)
    chosen = State(final=True)

    answer = asking.to(chosen, on="go_on")


@dataclass(kw_only=True)
class Choosing(Flow):
    """Holds the rest of a line until the GM has picked."""

    kind: ClassVar[str] = "which"
    chart: ClassVar[type[Chart]] = ChoosingChart

    intents: tuple[Intent, ...]
    said: str
    labels: tuple[str, ...]
    meant: dict[str, str]  # what was settled before, in a line with two such names

    @property
    def lapses(self) -> bool:
        return True

    def title(self) -> str:
        return "asking which"

    def ask_asking(self) -> Question:
        options = tuple(Option(label=label) for label in self.labels)
        return self.ask("choice", "which_one", said=self.said, options=options)

    def go_on(self, answer: Answer) -> None:
        self.play.meant = self.meant | {self.said: answer.picks[0]}
        self.play.resumed = self.intents
