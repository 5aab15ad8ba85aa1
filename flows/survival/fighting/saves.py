"""A save: d20 plus a score against a number, with one reroll for stress."""

from dataclasses import dataclass
from typing import ClassVar

from statemachine import State

from flows.common.spoken_bonuses import said_edges, said_modifier
from flows.engine import cast
from flows.engine.chart import Chart
from flows.engine.registry import handles
from flows.engine.rolling import Rolling, amend, is_open, recent
from flows.survival.play import SurvivalPlay
from models.campaign.scene import Offer
from models.dice import Roll
from models.events import Event, Removed, Rolled, StatusChanged
from models.intents import Intent
from models.questions import Answer, Question
from models.refusal import Refusal
from models.rulebook.effects import Bonus, Option
from models.survival import harm, numbers, saves
from models.survival.sheet import SurvivalSheet

# The rules make a save harder or easier by its dice. A number from the GM takes their place.
_DIFFICULTIES = (Bonus(label="hard", edge="disadvantage"), Bonus(label="easy", edge="advantage"))


class SaveChart(Chart):
    called = State(initial=True)
    choosing_stat = State()
    rolling = State()
    judged = State()
    passed = State(final=True)
    failed = State(final=True)

    called.to(choosing_stat, unless="has_stat")
    called.to(rolling)
    rolling.to(judged, cond="thrown")
    judged.to(passed, cond="reaches_the_mark")
    judged.to(failed)

    answer = choosing_stat.to(rolling, on="take_stat") | rolling.to(judged, on="take_throw")


@dataclass(kw_only=True)
class Save(Rolling[SurvivalSheet]):
    kind: ClassVar[str] = "save"
    chart: ClassVar[type[Chart]] = SaveChart
    of_the_moment: ClassVar[bool] = True
    opposed: ClassVar[bool] = False
    hears: ClassVar[tuple[type[Event], ...]] = (Removed, StatusChanged)

    stat: str = ""
    purpose: str = ""  # such as initiative, for a save that a procedure asks for
    mark: int = saves.PASS
    rerolled: bool = False

    @property
    def name(self) -> str:
        save = f"{self.stat.upper()} save".strip()
        return f"{save} ({self.purpose})" if self.purpose else save

    @property
    def needed(self) -> int:
        return self.mark

    @property
    def tier(self) -> str:
        return "pass" if self.reaches_the_mark() else "fail"

    def title(self) -> str:
        return f"{self.sheet.name}'s {self.name}"

    def roll(self) -> Roll:
        book, stress = self.play.book, int(self.rerolled)
        return saves.save_roll(book, self.sheet, self.stat, self.extras, new_stress=stress)

    def tiers(self) -> dict[str, int]:
        return {} if self.opposed else {"success": self.needed, "miss": self.needed - 1}

    def has_stat(self) -> bool:
        return bool(self.stat)

    def reaches_the_mark(self) -> bool:
        return self.result is not None and self.result.total >= self.needed

    def ask_choosing_stat(self) -> Question:
        options = tuple(
            Option(label=stat.upper(), text=f"{numbers.score(self.sheet, stat):+}", words=(name,))
            for stat, name in self.play.book.rules.stats.items()
        )
        return self.ask("choice", "save_stat", options=options)

    def ask_rolling(self) -> Question:
        asked = self.ask(
            "roll", "save_roll", roll=self.wanted(), save=self.name, needed=self.needed
        )
        return asked.but(opposed=self.opposed)

    def take_stat(self, answer: Answer) -> None:
        self.stat = answer.picks[0].lower()

    def on_enter_called(self) -> None:
        if self.rerolled:
            self.play.tell(harm.strain(self.play.campaign, self.sheet, "stress", 1, "rerolled"))

    def on_enter_passed(self) -> None:
        self._tell("pass")

    def on_enter_failed(self) -> None:
        self._tell("fail")
        if self.sheet.kind == "character" and not self.rerolled:
            again = Intent(name="reroll", actors=(self.sheet.name,))
            offer = Offer(owner=self.sheet.id, label="Reroll", text="for 1 stress", intent=again)
            self.play.offer(offer)

    def hear(self, event: Event) -> None:
        super().hear(event)
        if isinstance(event, StatusChanged) and event.who.id == self.actor and not self.sheet.alive:
            self.play.cancel(self.procedure)

    def _tell(self, tier: str) -> None:
        rolled = Rolled(
            who=self.sheet.who,
            move=self.kind,
            name=self.name,
            result=self.result,
            opposed=self.opposed,
        )
        id, parent = self.procedure.id, self.procedure.parent or 0
        self.play.tell(rolled.but(id=id, tier=tier, needed=self.needed, flow=parent))


@handles("save")
def call(play: SurvivalPlay, intent: Intent) -> None:
    if "no_such_score" in intent.tags:
        raise Refusal("three_scores")
    sheets = cast.actors(play, intent)
    for sheet in sheets:
        if not sheet.stats:
            raise Refusal("no_saves", who=sheet.who)
        if not sheet.alive:
            play.insist("is_dead", who=sheet.who)
        if not {"first", "then"} & {*intent.tags}:
            _drop_unrolled(play, sheet)
        extras = said_edges(intent) + said_modifier(intent)
        if "swimming" in intent.options and numbers.equipped(sheet, "over gambeson"):
            extras += (Bonus(label="swimming in mail", edge="disadvantage"),)
        if intent.amount is None:
            extras += tuple(edge for edge in _DIFFICULTIES if edge.label in intent.tags)
        mark = saves.PASS if intent.amount is None else intent.amount
        play.start(Save(actor=sheet.id, stat=intent.stat or "", extras=extras, mark=mark))
    cast.give_spotlight(play, sheets[0] if len(sheets) == 1 else None)


def _drop_unrolled(play: SurvivalPlay, sheet: SurvivalSheet) -> None:
    """A save that is called again, in a later line, takes the place of the one still open."""
    for earlier in play.flows():
        theirs = type(earlier) is Save and not earlier.required and earlier.actor == sheet.id
        if theirs and earlier.procedure.rank < play.line:
            play.cancel(earlier.procedure)


@handles("difficulty")
def set_difficulty(play: SurvivalPlay, intent: Intent) -> None:
    """For every save of the last call."""
    latest = list(recent(play, Save))
    if not latest or type(latest[0]) is not Save or latest[0].opposed:
        raise Refusal("no_save_to_change")
    for save in reversed([s for s in latest if s.procedure.rank == latest[0].procedure.rank]):
        kept = tuple(bonus for bonus in save.extras if save.result or bonus not in _DIFFICULTIES)
        amend(save, mark=intent.amount, extras=kept)


@handles("reroll")
def reroll(play: SurvivalPlay, intent: Intent) -> None:
    """The new roll stands, better or worse."""
    owners = cast.ids(cast.named(play, intent.actors))
    theirs = (save for save in recent(play, Save) if not owners or save.actor in owners)
    save = next((save for save in theirs if not is_open(save) or save.rerolled), None)
    if save is None or save.sheet.kind != "character":
        raise Refusal("no_save_to_reroll")
    if save.rerolled:
        raise Refusal("rerolled_already", who=save.sheet.who)
    amend(save, rerolled=True, earlier=None)


@handles("take")
def take_offer(play: SurvivalPlay, intent: Intent) -> None:
    offer = play.campaign.offers[intent.ref or 0]
    play.campaign.remove(offer)
    play.resumed = (offer.intent,) if offer.intent else ()
