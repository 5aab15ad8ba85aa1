"""Last Breath: a character at 0 HP stands before Death."""

from dataclasses import dataclass
from typing import ClassVar

from statemachine import State

from flows.dungeon_world.play import DwPlay
from flows.dungeon_world.rolls import follow_up, use_bonuses
from flows.engine import cast
from flows.engine.chart import Chart
from flows.engine.registry import procedure, reacts_to
from flows.engine.rolling import Rolling
from models.bookkeeping.formulas import as_parts
from models.bookkeeping.tallies import shift_status
from models.dice import Roll
from models.dungeon_world.bonuses import Situation
from models.dungeon_world.harm import fall, mark_xp
from models.dungeon_world.sheet import DwSheet
from models.events import Event, Removed, Rolled, StatusChanged, noted
from models.intents import Intent
from models.questions import Answer, Question
from models.refusal import Refusal
from models.rulebook.effects import Option, Tier
from models.rulebook.moves import tier_of

_BARGAIN = (
    Option(label="Accept", text="they live, on Death's terms", words=("yes", "take", "deal")),
    Option(label="Refuse", text="they die", words=("no", "decline", "reject")),
)


class LastBreathChart(Chart):
    fallen = State(initial=True)
    reprieve = State()
    rolling = State("At the gates")
    judged = State()
    bargaining = State()
    haggling = State()
    spared = State(final=True)
    stable = State(final=True)
    doomed = State(final=True)
    dead = State(final=True)

    fallen.to(reprieve, cond="has_a_way_out")
    fallen.to(rolling)
    rolling.to(judged, cond="thrown")
    rolling.to(judged, cond="foregone")
    judged.to(stable, cond="cheats_death")
    judged.to(bargaining, cond="is_offered_a_bargain")
    judged.to(doomed)

    answer = (
        reprieve.to(judged, cond="gives_throw", on="take_throw")
        | reprieve.to(spared, cond="agrees")
        | reprieve.to(rolling)
        | rolling.to(judged, on="take_throw")
        | bargaining.to(stable, cond="accepts")
        | bargaining.to(dead, cond="refuses")
        | bargaining.to(haggling)
        | haggling.to(stable, cond="agrees")
        | haggling.to(dead)
    )


@dataclass(kw_only=True)
class LastBreath(Rolling[DwSheet]):
    kind: ClassVar[str] = "last_breath"
    chart: ClassVar[type[Chart]] = LastBreathChart
    hears: ClassVar[tuple[type[Event], ...]] = (Removed, StatusChanged)
    takes_bonuses: ClassVar[bool] = False

    required: bool = True

    @property
    def tier(self) -> Tier:
        ruled = [bonus.tier for bonus in self.extras if bonus.tier]
        return ruled[-1] if ruled else tier_of(self.result.total if self.result else 0)

    @property
    def now(self) -> Situation:
        return Situation(self.play.book, self.sheet, self.kind)

    def title(self) -> str:
        return f"{self.sheet.name}'s Last Breath"

    def roll(self) -> Roll:
        """Only a move that is about Last Breath bends it unasked."""
        own = [
            b for b in self.now.bonuses("roll") if b.moves and b.lasts == "always" and not b.when
        ]
        return Roll(base="2d6", parts=tuple(as_parts(self.sheet, [*own, *self.extras])))

    def foregone(self) -> bool:
        return any(bonus.tier for bonus in self.extras)

    def cheats_death(self) -> bool:
        return self.tier == "success"

    def is_offered_a_bargain(self) -> bool:
        return self.tier == "partial"

    def accepts(self, answer: Answer) -> bool:
        return answer.picks == ("Accept",)

    def refuses(self, answer: Answer) -> bool:
        return answer.picks == ("Refuse",)

    def agrees(self, answer: Answer) -> bool:
        return answer.yes

    def has_a_way_out(self) -> bool:
        return bool(self.now.ops("dying")) and self.earlier is None

    def ask_reprieve(self) -> Question:
        name = self.now.ops("dying")[0].source if self.has_a_way_out() else ""
        return self.ask("confirm", "reprieve", move=name, roll=self.roll())

    def ask_haggling(self) -> Question:
        return self.ask("confirm", "haggle")

    def on_enter_spared(self) -> None:
        if not (way_out := self.now.ops("dying")):
            raise Refusal("no_way_out", who=self.sheet.who)
        follow_up(self, self.sheet, way_out)

    def ask_rolling(self) -> Question:
        return self.ask("roll", "last_breath", roll=self.wanted())

    def ask_bargaining(self) -> Question:
        added = (option for addition in self.now.additions() for option in addition.options)
        return self.ask("choice", "bargain", options=(*_BARGAIN, *added))

    def on_enter_rolling(self) -> None:
        super().on_enter_rolling()
        for sheet in self.play.campaign.party:
            bonuses = Situation(self.play.book, sheet, self.kind).bonuses("roll")
            own = sheet.id == self.actor
            self.offer_bonuses(sheet.id, [b for b in bonuses if b.moves and b.shared != own])

    def on_enter_judged(self) -> None:
        move = self.play.book.moves[self.kind]
        rolled = Rolled(who=self.sheet.who, move=move.id, name=move.name, result=self.result)
        text = move.outcome(self.tier).text
        self.play.tell(rolled.but(id=self.procedure.id, tier=self.tier, text=text))

    def on_exit_judged(self) -> None:
        follow_up(self, self.sheet, use_bonuses(self.play, self.sheet, self.extras))

    def on_enter_stable(self) -> None:
        self.play.tell(shift_status(self.play.campaign, self.sheet, "stabilise"))

    def on_enter_doomed(self) -> None:
        self.play.tell(mark_xp(self.play.campaign, self.sheet, 1))
        self.play.tell(shift_status(self.play.campaign, self.sheet, "doom"))

    def on_enter_dead(self) -> None:
        self.play.tell(shift_status(self.play.campaign, self.sheet, "die"))

    def hear(self, event: Event) -> None:
        super().hear(event)
        mine = isinstance(event, StatusChanged) and event.who.id == self.actor
        if mine and self.sheet.status != "dying":
            self.play.cancel(self.procedure)


@reacts_to(StatusChanged)
def open_for_the_dying(play: DwPlay, event: StatusChanged) -> None:
    if event.after == "dying":
        play.start(LastBreath(actor=event.who.id))


@procedure("last_breath")
def call(play: DwPlay, intent: Intent) -> None:
    """Called by hand: after a cancel, or for a death that no damage caused."""
    dying = [sheet for sheet in play.campaign.party if sheet.status == "dying"]
    facing = {flow.actor for flow in play.flows() if isinstance(flow, LastBreath)}
    for sheet in dying if dying and not intent.actors else cast.actors(play, intent):
        if sheet.id in facing:
            play.tell(noted("at_the_gates", who=sheet.who))
        elif sheet.status == "dying":
            play.start(LastBreath(actor=sheet.id))
        elif sheet.kind == "character" and sheet.status in ("up", "stable"):
            play.insist("not_dying", who=sheet.who, hp=sheet.hp)
            play.campaign.update(sheet, hp=0)
            play.tell(fall(play.campaign, play.book, sheet))
        else:
            raise Refusal("no_last_breath", who=sheet.who)
