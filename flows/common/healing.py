"""Healing, from its dice to HP."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from statemachine import State

from flows.engine import cast
from flows.engine.chart import Chart
from flows.engine.play import Play
from flows.engine.registry import handles
from flows.engine.rolling import Rolling
from models.bookkeeping import tallies
from models.bookkeeping.formulas import as_parts
from models.bookkeeping.tallies import shift_status
from models.campaign.sheet import S_co, Sheet
from models.dice import Roll
from models.events import DiceRolled
from models.intents import Intent
from models.questions import Question
from models.refusal import Refusal
from models.rulebook.effects import Bonus


class HealingChart(Chart):
    rolling = State(initial=True)
    healed = State(final=True)

    rolling.to(healed, cond="thrown")

    answer = rolling.to(healed, on="take_throw")


@dataclass(kw_only=True)
class Healing(Rolling[S_co]):
    """`actor` rolls the dice, and `targets` are healed."""

    kind: ClassVar[str] = "healing"
    chart: ClassVar[type[Chart]] = HealingChart
    role: ClassVar[Literal["healing"]] = "healing"

    amount: str

    @property
    def applying(self) -> list[Bonus]:
        return list(self.extras)

    def title(self) -> str:
        return f"the healing of {', '.join(target.name for target in self.target_sheets)}"

    def roll(self) -> Roll:
        return Roll(base=self.amount, parts=tuple(as_parts(self.sheet, self.applying)), floor=0)

    def ask_rolling(self) -> Question:
        targets = [target.who for target in self.target_sheets]
        return self.ask("roll", "healing_roll", roll=self.wanted(), targets=targets)

    def on_enter_healed(self) -> None:
        assert self.result is not None
        play = self.play
        if self.result.roll.dice.pools or self.result.roll.parts:
            play.tell(DiceRolled(who=self.sheet.who, purpose="healing", result=self.result))
        for target in (target for target in self.target_sheets if target.alive):
            play.tell(tallies.heal(play.campaign, target, self.result.total, _most(play, target)))


def _most(play: Play, sheet: Sheet) -> int:
    return play.view(sheet).max_hp


@handles("heal")
def heal(play: Play, intent: Intent) -> None:
    """ "Lux heals 4" heals Lux; "Avon heals Lux for 4" names her as the target."""
    healed = cast.named(play, intent.targets) or cast.actors(play, intent)
    for sheet in healed:
        if not sheet.alive:
            raise Refusal("heal_the_dead", who=sheet.who)
    if "unmeasured" in intent.tags:
        raise Refusal("heal_how_much", names=[sheet.who for sheet in healed])
    if intent.amount is not None and intent.amount < 0:
        raise Refusal("negative", what="healing")
    healer = (cast.named(play, intent.actors) or healed)[0]
    if intent.dice or intent.amount is not None:
        amount = intent.dice or str(intent.amount)
        play.start(Healing(actor=healer.id, targets=cast.ids(healed), amount=amount))
        return
    for sheet in healed:
        missing = _most(play, sheet) - sheet.hp
        play.start(Healing(actor=healer.id, targets=(sheet.id,), amount=str(missing)))


@handles("revive")
def revive(play: Play, intent: Intent) -> None:
    for sheet in cast.actors(play, intent):
        if sheet.status == "up":
            raise Refusal("is_up", who=sheet.who)
        play.campaign.update(sheet, hp=max(1, sheet.hp))
        play.tell(shift_status(play.campaign, sheet, "revive"))
