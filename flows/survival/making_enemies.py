"""The guided way to an enemy's numbers. The rules have no tables for it, so each is asked for."""

from dataclasses import dataclass
from typing import ClassVar

from statemachine import State

from flows.common import foes
from flows.desk.monsters import keep_made, usable_name
from flows.engine.chart import Chart
from flows.engine.flow import Flow
from flows.engine.registry import handles
from flows.survival.play import SurvivalPlay
from models.campaign.desk import OwnMonster
from models.intents import Intent
from models.prep.stat_blocks import with_stats
from models.questions import NONE, Answer, Question
from models.rulebook.effects import Option
from models.survival.sheet import SurvivalSheet

# In the order asked, each with what "random" draws from.
_SCORES = ("1", "2", "3", "4")
_FIGURES = {"HP": ("3", "6", "9", "12"), "AC": ("10", "12", "14")} | dict.fromkeys(
    ("STR", "DEX", "CON"), _SCORES
)
_DICE = ("d4", "d6", "d8", "d10", "d12")
_NAMES = ("Barrow Hound", "Cave Creeper", "Marsh Stalker", "Tunnel Ghast")


class EnemyMakingChart(Chart):
    naming = State(initial=True)
    numbering = State()
    arming = State()
    made = State(final=True)

    naming.to(numbering, cond="has_name")
    numbering.to(arming, unless="owes_figures")

    answer = (
        naming.to(numbering, on="take_name")
        | numbering.to.itself(on="take_figure")
        | arming.to(made, on="take_die")
    )


@dataclass(kw_only=True)
class EnemyMaking(Flow[SurvivalSheet]):
    kind: ClassVar[str] = "enemy_making"
    chart: ClassVar[type[Chart]] = EnemyMakingChart

    name: str = ""
    said: tuple[str, ...] = ()  # the parts of its stat line so far

    @property
    def monster(self) -> OwnMonster:
        return with_stats(OwnMonster(id=0, name=self.name), ", ".join(self.said))

    @property
    def owed(self) -> str:
        return list(_FIGURES)[len(self.said)]

    def title(self) -> str:
        return f"making {self.name or 'a monster'}"

    def has_name(self) -> bool:
        return bool(self.name)

    def owes_figures(self) -> bool:
        return len(self.said) < len(_FIGURES)

    def ask_naming(self) -> Question:
        return self.ask("text", "enemy_name").but(examples=_NAMES)

    def ask_numbering(self) -> Question:
        question = self.ask("number", "enemy_figure", name=self.name, figure=self.owed)
        return question.but(examples=_FIGURES[self.owed])

    def ask_arming(self) -> Question:
        options = (*(Option(label=die) for die in _DICE), NONE)
        return self.ask("choice", "enemy_damage", name=self.name).but(options=options)

    def take_name(self, answer: Answer) -> None:
        self.name = usable_name(self.play, answer.text)

    def take_figure(self, answer: Answer) -> None:
        figure = f"{self.owed} {answer.number}"
        with_stats(self.monster, figure)  # a number out of range is refused now, not at the end
        self.said += (figure,)

    def take_die(self, answer: Answer) -> None:
        self.said += tuple(die for die in answer.picks if die in _DICE)

    def on_enter_made(self) -> None:
        keep_made(self.play, self.monster)
        foes.add(self.play, Intent(name="add", title=self.name, tags=("monster",)))


@handles("make_monster")
def call(play: SurvivalPlay, intent: Intent) -> None:
    play.start(EnemyMaking(name=usable_name(play, intent.title) if intent.title else ""))
