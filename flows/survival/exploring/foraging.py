"""Foraging: a watch of gathering, hunting or fishing, for food that will spoil."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from statemachine import State

from flows.engine import cast
from flows.engine.chart import Chart
from flows.engine.flow import Flow
from flows.engine.registry import handles
from flows.survival.exploring import groups, time
from flows.survival.play import SurvivalPlay
from models.bookkeeping.inventory import stow
from models.dice import Roll
from models.events import noted
from models.intents import Intent
from models.questions import Answer, Question
from models.rulebook.effects import Option
from models.survival import clock
from models.survival.sheet import SurvivalSheet


class Way(NamedTuple):
    tools: tuple[str, ...]  # tags, any of which will do
    needs: str
    food: str
    keeps: str  # dice, of `unit`
    unit: int


WAYS = {
    "gather": Way(("bag",), "a bag and thick growth", "green_rations", "d6", clock.DAY),
    "hunt": Way(
        ("trap", "ranged"), "a trap, bow or sling, and game", "red_rations", "d6", clock.WATCH
    ),
    "fish": Way(("fishing",), "a fishing set and water", "blue_rations", "2d6", clock.HOUR),
}
_YIELD = Roll(base="d6")


class ForagingChart(Chart):
    choosing = State(initial=True)
    setting_out = State()
    counting = State()
    back = State(final=True)

    choosing.to(setting_out, cond="way_is_known")
    setting_out.to(counting, on="spend_the_watch")
    counting.to(back, unless="anyone_to_roll")

    answer = choosing.to.itself(on="take_way") | counting.to.itself(on="take_yield")


@dataclass(kw_only=True)
class Foraging(Flow[SurvivalSheet]):
    """Several can forage in the same watch. `targets` are those who have still to roll."""

    kind: ClassVar[str] = "foraging"
    chart: ClassVar[type[Chart]] = ForagingChart

    way: str = ""

    @property
    def foragers(self) -> list[SurvivalSheet]:
        return [sheet for sheet in self.target_sheets if sheet.alive]

    def way_is_known(self) -> bool:
        return bool(self.way)

    def anyone_to_roll(self) -> bool:
        return bool(self.foragers)

    def ask_choosing(self) -> Question:
        options = tuple(
            Option(label=n.capitalize(), text=f"needs {w.needs}") for n, w in WAYS.items()
        )
        return self.ask("choice", "forage_how", options=options)

    def ask_counting(self) -> Question:
        asked = self.ask("roll", "forage_yield", roll=_YIELD, way=self.way)
        return asked.but(owner=self.foragers[0].who)

    def take_way(self, answer: Answer) -> None:
        self.way = answer.picks[0].lower()

    def spend_the_watch(self) -> None:
        way = WAYS[self.way]
        for sheet in self.foragers:
            if not sheet.on_paper and not any(sheet.count(tool) for tool in way.tools):
                self.play.insist("no_tool", who=sheet.who, way=self.way, needs=way.needs)
        time.spend(self.play, clock.WATCH)

    def take_yield(self, answer: Answer) -> None:
        assert answer.throw is not None
        campaign, way, sheet = self.play.campaign, WAYS[self.way], self.foragers[0]
        count = _YIELD.settle(answer.throw).total
        spoils = campaign.world.clock + campaign.total_of(way.keeps) * way.unit
        food = self.play.book.items[way.food].but(expires=spoils)
        self.play.tell(stow(campaign, sheet, food, count))
        self.play.tell(noted("keeps_until", time=clock.time_of(spoils)))
        self.targets = tuple(id for id in self.targets if id != sheet.id)


@handles("forage")
def call(play: SurvivalPlay, intent: Intent) -> None:
    way = next((way for way in intent.options if way in WAYS), "")
    if "camp" in intent.options:  # made by the others, in the same watch
        groups.follow(play, intent)
        time.pitch_camp(play)
    play.start(Foraging(targets=cast.ids(groups.doers(play, intent)), way=way))
