"""The questions that make a village, a town, a keep or a city."""

from dataclasses import dataclass
from typing import ClassVar

from statemachine import State

from flows.desk import lookup
from flows.engine.chart import Chart
from flows.engine.flow import Flow
from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign.desk import Steading
from models.intents import Intent
from models.questions import NONE, Answer, Question
from models.refusal import Refusal
from models.rulebook.desk import Size, Twist, steading_tables
from models.rulebook.effects import Option


class SteadingChart(Chart):
    naming = State(initial=True)
    sizing = State()
    featuring = State()
    troubling = State()
    filling = State()
    made = State(final=True)

    naming.to(sizing, cond="has_name")
    sizing.to(featuring, cond="has_size")
    filling.to(made, unless="has_blanks")

    answer = (
        naming.to(sizing, on="take_name")
        | sizing.to(featuring, on="take_size")
        | featuring.to(troubling, on="take_feature")
        | troubling.to(filling, on="take_problem")
        | filling.to.itself(on="take_detail")
    )


@dataclass(kw_only=True)
class SteadingMaking(Flow):
    kind: ClassVar[str] = "steading_making"
    chart: ClassVar[type[Chart]] = SteadingChart

    written: int | None = None  # the steading that one line made, which an answer takes up again
    name: str = ""
    size: str = ""
    feature: str = ""
    problem: str = ""
    details: tuple[str, ...] = ()  # one for each of `blanks`, and empty if it was passed up

    @property
    def table(self) -> Size:
        return steading_tables().sizes[self.size]

    @property
    def twists(self) -> list[Twist]:
        chosen = (self.table.features.get(self.feature), self.table.problems.get(self.problem))
        return [twist for twist in chosen if twist]

    @property
    def tags(self) -> list[str]:
        tags = (*self.table.tags, *(tag for twist in self.twists for tag in twist.tags))
        return [tag for tag in tags if all(tag != twist.removes for twist in self.twists)]

    @property
    def blanks(self) -> list[str]:
        return [tag.removesuffix("?") for tag in self.tags if tag.endswith("?")]

    @property
    def tacit(self) -> bool:
        return self.written is not None

    def abandon(self) -> None:
        if steading := self.play.campaign.steadings.get(self.written or 0):
            self.play.campaign.remove(steading)
        self.written = None

    def title(self) -> str:
        return f"making {self.name or 'a steading'}"

    def has_name(self) -> bool:
        return bool(self.name)

    def has_size(self) -> bool:
        return bool(self.size)

    def has_blanks(self) -> bool:
        return len(self.details) < len(self.blanks)

    def ask_naming(self) -> Question:
        names = lookup.free_names(self.play, steading_tables().examples["name"])
        return self.ask("text", "steading_name", examples=names)

    def ask_sizing(self) -> Question:
        sizes = steading_tables().sizes.items()
        options = tuple(Option(label=label, text=size.text) for label, size in sizes)
        return self.ask("choice", "steading_size", name=self.name, options=options)

    def ask_featuring(self) -> Question:
        options, when = (*_options(self.table.features), NONE), self.table.connected
        return self.ask("choice", "steading_feature", name=self.name, when=when, options=options)

    def ask_troubling(self) -> Question:
        options = _options(self.table.problems)
        return self.ask("choice", "steading_problem", name=self.name, options=options)

    def ask_filling(self) -> Question:
        tables, tag = steading_tables(), self.blanks[len(self.details)]
        again = " (another)" if tag in self.blanks[: len(self.details)] else ""
        question = self.ask("text", "steading_tag", name=self.name, what=tables.blanks[tag] + again)
        unused = tuple(text for text in tables.examples[tag] if text not in self.details)
        return question.but(options=(NONE,), examples=unused or tables.examples[tag])

    def take_name(self, answer: Answer) -> None:
        self.name = lookup.free_name(self.play, answer.text)

    def take_size(self, answer: Answer) -> None:
        self.abandon()
        self.size = answer.picks[0]

    def take_feature(self, answer: Answer) -> None:
        self.abandon()
        self.feature = answer.picks[0]

    def take_problem(self, answer: Answer) -> None:
        self.problem = answer.picks[0]

    def take_detail(self, answer: Answer) -> None:
        own, said = lookup.key(self.name), lookup.key(answer.text)
        if f"_{own}_" in f"_{said}_" and said.count("_") > own.count("_") + 1:
            raise Refusal("steading_unfinished", name=self.name)  # it is a sentence about it
        self.details += (answer.text,)

    def on_enter_made(self) -> None:
        details = iter(self.details)
        tags = (_filled(tag, next(details)) if tag.endswith("?") else tag for tag in self.tags)
        steading = Steading(
            id=self.play.campaign.next_id(),
            name=lookup.free_name(self.play, self.name),
            size=self.size.lower(),
            prosperity=self._rating("prosperity"),
            population=self._rating("population"),
            defenses=self._rating("defenses"),
            tags=tuple(dict.fromkeys(tags)),
            traits=tuple(twist.text for twist in self.twists),
        )
        self.play.campaign.put(steading)
        self.play.tell(lookup.page_of(steading))

    def _rating(self, scale: str) -> str:
        steps = steading_tables().scales[scale]
        shift = sum(twist.shifts.get(scale, 0) for twist in self.twists)
        return steps[max(0, min(len(steps) - 1, steps.index(self.table.starts[scale]) + shift))]


def _options(twists: dict[str, Twist]) -> tuple[Option, ...]:
    return tuple(Option(label=label, text=twist.text) for label, twist in twists.items())


def _filled(blank: str, detail: str) -> str:
    return blank.removesuffix("?") + (f" ({detail})" if detail else "")


@handles("make_steading")
def make_steading(play: Play, intent: Intent) -> None:
    name = lookup.free_name(play, intent.text) if intent.text else ""
    play.start(SteadingMaking(name=name, size=(lookup.kind_said(intent) or "").capitalize()))
