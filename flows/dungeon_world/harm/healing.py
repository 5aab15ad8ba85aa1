"""Healing, from its dice to HP."""

from dataclasses import dataclass
from typing import ClassVar

from statemachine import State

from flows.dungeon_world.rolls import follow_up, use_bonuses
from flows.engine.flow import Chart
from flows.engine.rolling import Rolling
from models.bookkeeping.tallies import heal
from models.dice import Roll, Throw
from models.dungeon_world import numbers
from models.dungeon_world.bonuses import Situation, as_parts
from models.events import DiceRolled
from models.questions import Question
from models.rulebook.effects import Bonus


class HealingChart(Chart):
    rolling = State(initial=True)
    healed = State(final=True)

    rolling.to(healed, cond="thrown")

    answer = rolling.to(healed, on="take_throw")


@dataclass(kw_only=True)
class Healing(Rolling):
    """`actor` rolls the dice, and `targets` are healed."""

    kind: ClassVar[str] = "healing"
    chart: ClassVar[type[Chart]] = HealingChart

    amount: str
    move: str = ""  # the move or item that heals

    @property
    def now(self) -> Situation:
        return Situation(self.play.book, self.sheet, self.move, targets=self.target_sheets)

    @property
    def applying(self) -> list[Bonus]:
        """Healing that the GM states outright has every bonus in it already."""
        standing = self.now.bonuses("healing") if self.move else []
        return [*(bonus for bonus in standing if not bonus.when), *self.extras]

    def title(self) -> str:
        return f"the healing of {', '.join(target.name for target in self.target_sheets)}"

    def roll(self) -> Roll:
        return Roll(base=self.amount, parts=tuple(as_parts(self.sheet, self.applying)), floor=0)

    def ask_rolling(self) -> Question:
        targets = [target.who for target in self.target_sheets]
        return self.ask("roll", "healing_roll", roll=self.wanted(), targets=targets)

    def on_enter_rolling(self) -> None:
        super().on_enter_rolling()
        if not (roll := self.roll()).dice.pools:
            self.result = roll.settle(Throw(natural=0))

    def on_enter_healed(self) -> None:
        assert self.result is not None
        play = self.play
        if self.result.roll.dice.pools or self.result.roll.parts:
            play.tell(DiceRolled(who=self.sheet.who, purpose="healing", result=self.result))
        for target in self.target_sheets:
            if target.alive:
                most = numbers.max_hp(play.book, target)
                play.tell(heal(play.campaign, target, self.result.total, most))
        hooks = self.now.ops("healer") if self.now.holds(["helping"]) else ()
        agenda = (*use_bonuses(play, self.sheet, self.applying), *hooks)
        follow_up(self, self.sheet, agenda, targets=self.targets)
