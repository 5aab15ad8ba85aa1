"""Searching and hiding, which both come down to light against concealment."""

from dataclasses import dataclass
from typing import ClassVar

from statemachine import State

from flows.common.roster import checked
from flows.engine import cast
from flows.engine.chart import Chart
from flows.engine.flow import Flow
from flows.engine.registry import handles
from flows.survival.exploring import groups, time
from flows.survival.play import SurvivalPlay
from models.events import noted
from models.intents import Intent
from models.questions import Answer, Question
from models.survival import clock
from models.survival.sheet import SurvivalSheet

_BEST_CONCEALMENT = 4
_PACE = {"fast": -1, "slow": 1}


@handles("search")
def search(play: SurvivalPlay, intent: Intent) -> None:
    groups.follow(play, intent)
    concealment = _said_concealment(intent)
    level = clock.light(play.campaign)
    look_around(play, intent)
    light = {"light": clock.LIGHT_LEVELS[level], "level": level, "concealment": concealment}
    if "listening" in intent.tags:
        play.tell(noted("listened"))
    elif concealment is None:
        play.tell(noted("searched", **light))
    else:
        play.tell(noted("found" if level >= concealment else "not_found", **light))


def look_around(play: SurvivalPlay, intent: Intent) -> None:
    """A room takes a turn, and a stretch of wilderness a watch."""
    indoors = "room" in intent.options or play.campaign.world.place != "wilds"
    watchful = "watchful" in intent.tags
    usual = time.LONGEST_WAIT if watchful else clock.TURN if indoors else clock.WATCH
    time.spend(play, time.span(intent) or usual, watchful=watchful)


class HidingChart(Chart):
    taking_cover = State(initial=True)
    sought = State()
    hidden = State(final=True)
    seen = State(final=True)

    taking_cover.to(sought, cond="cover_is_known")
    sought.to(seen, cond="is_lit_enough")
    sought.to(hidden)

    answer = taking_cover.to(sought, on="take_cover")


@dataclass(kw_only=True)
class Hiding(Flow[SurvivalSheet]):
    kind: ClassVar[str] = "hiding"
    chart: ClassVar[type[Chart]] = HidingChart

    cover: int | None = None
    pace: int = 0

    @property
    def concealment(self) -> int:
        return max(0, min(_BEST_CONCEALMENT, (self.cover or 0) + self.pace))

    def cover_is_known(self) -> bool:
        return self.cover is not None

    def is_lit_enough(self) -> bool:
        return clock.light(self.play.campaign) >= self.concealment

    def ask_taking_cover(self) -> Question:
        return self.ask("number", "concealment", who=[sheet.who for sheet in self.target_sheets])

    def take_cover(self, answer: Answer) -> None:
        self.cover = _checked(answer.number)

    def on_enter_hidden(self) -> None:
        self._tell("stays_hidden")

    def on_enter_seen(self) -> None:
        self._tell("is_seen")

    def _tell(self, note: str) -> None:
        level, who = clock.light(self.play.campaign), [sheet.who for sheet in self.target_sheets]
        sums = {"cover": self.cover, "pace": self.pace, "concealment": self.concealment}
        self.play.tell(noted(note, who=who, level=level, light=clock.LIGHT_LEVELS[level], **sums))


@handles("hide")
def hide(play: SurvivalPlay, intent: Intent) -> None:
    cover = _said_concealment(intent)
    pace = sum(_PACE.get(word, 0) for word in intent.options)
    play.start(Hiding(targets=cast.ids(groups.doers(play, intent)), cover=cover, pace=pace))


def _said_concealment(intent: Intent) -> int | None:
    """As a number, or as the light that it takes to see through it."""
    named = (level for level, name in enumerate(clock.LIGHT_LEVELS) if name in intent.options)
    return next(named, None) if intent.amount is None else _checked(intent.amount)


def _checked(concealment: int) -> int:
    return checked("Concealment", concealment, (0, _BEST_CONCEALMENT))
