"""Level Up: pay XP for a move or a stat, and make the picks that the new level brings."""

from dataclasses import dataclass
from typing import ClassVar

from statemachine import State

from flows.common.attendance import sit_out
from flows.dungeon_world.characters import graduation
from flows.dungeon_world.characters.training import Training, as_options
from flows.dungeon_world.play import DwPlay
from flows.dungeon_world.rolls import follow_up
from flows.engine import cast
from flows.engine.chart import Chart
from flows.engine.registry import procedure, reacts_to
from models.campaign.scene import Offer
from models.dungeon_world import numbers, training
from models.dungeon_world.bonuses import Situation
from models.dungeon_world.sheet import DwSheet
from models.events import Levelled, MarkedXp, noted
from models.intents import Intent
from models.questions import NONE, Answer, Question
from models.refusal import Refusal
from models.rulebook.effects import Option
from models.rulebook.moves import Move, Pick
from models.rulebook.operations import MakePick

_PEAK = "peak stat"
_MENTOR = "mentor"
_RETIRE = Option(label="Retire", text="they settle somewhere safe, and leave play")
_APPRENTICE = Option(label="Apprentice", text="they stop gaining XP, and train a new character")
_NEW_PLAYBOOK = Option(label="New playbook", text="level 1 again, keeping stats, gear and bonds")
_SAME_BODY = "level 1 again, keeping scores, race, HP, gear and bonds"


class LevelUpChart(Chart):
    reflecting = State(initial=True)
    beyond_the_top = State()
    advancing = State()
    borrowing = State()
    raising = State()
    picking = State()
    levelled = State(final=True)
    moved_on = State(final=True)

    reflecting.to(beyond_the_top, cond="is_at_the_top")
    reflecting.to(advancing)
    advancing.to(borrowing, cond="has_advanced")
    borrowing.to(raising, unless="is_borrowing")
    raising.to(picking, unless="owes_a_stat")
    picking.to(levelled, cond="has_picks")

    answer = (
        beyond_the_top.to(moved_on, on="move_on")
        | advancing.to.itself(on="take_advance")
        | borrowing.to.itself(on="take_loan")
        | raising.to.itself(on="take_stat")
        | picking.to.itself(on="take_picks")
    )


@dataclass(kw_only=True)
class LevelUp(Training):
    kind: ClassVar[str] = "level_up"
    chart: ClassVar[type[Chart]] = LevelUpChart

    level: int  # the new one
    cost: int

    def title(self) -> str:
        return f"{self.sheet.name}'s level up"

    def base(self) -> DwSheet:
        return self.sheet.but(level=self.level, xp=max(0, self.sheet.xp - self.cost))

    def is_due(self, move: Move, pick: Pick) -> bool:
        return move.id in self.learned or self.level in pick.more_at

    def is_at_the_top(self) -> bool:
        return self.level > self.play.book.rules.advancement.top_level

    def has_advanced(self) -> bool:
        return bool(self.learned or self.raised) or not self._advances()

    def owes_a_stat(self) -> bool:
        both = self.play.book.rules.advancement.move_and_stat
        return both and not self.raised and bool(self._stats())

    def ask_beyond_the_top(self) -> Question:
        keeps = self.play.book.rules.advancement.keeps_body
        anew = _NEW_PLAYBOOK.but(text=_SAME_BODY) if keeps else _NEW_PLAYBOOK
        return self.choose("beyond", [_RETIRE, _APPRENTICE, anew])

    def ask_advancing(self) -> Question:
        both = self.play.book.rules.advancement.move_and_stat
        options = self._advances() or [NONE]
        return self.choose("new_move" if both else "advance", options, level=self.level)

    def ask_raising(self) -> Question:
        return self.choose("raise", self._stats() or [NONE])

    def take_advance(self, answer: Answer) -> None:
        if answer.picks[0] in (option.label for option in self._stats()):
            self.take_stat(answer)
        elif answer.picks[0] != NONE.label:
            self.take_move(answer)

    def move_on(self, answer: Answer) -> None:
        play, sheet = self.play, self.sheet
        if answer.picks[0] == _NEW_PLAYBOOK.label:
            again = graduation.Graduation(actor=sheet.id, cost=self.cost)
            play.start(again, rank=self.procedure.rank)
            return
        retires = answer.picks[0] == _RETIRE.label
        if retires:
            sit_out(play, sheet, "retired")
        else:
            conditions = tuple(dict.fromkeys((*sheet.conditions, _MENTOR)))
            play.campaign.update(sheet, xp=max(0, sheet.xp - self.cost), conditions=conditions)
        play.tell(noted("career_ends", who=sheet.who, condition="retired" if retires else _MENTOR))

    def on_enter_levelled(self) -> None:
        play, before = self.play, self.sheet
        sheet = self.commit()
        top = play.book.rules.advancement.top_stat
        if self.raised and (sheet.scores or sheet.stats)[self.raised] > top:
            sheet = play.campaign.update(sheet, spent=(*sheet.spent, _PEAK))
        play.tell(Levelled(who=sheet.who, level=self.level, playbook=sheet.playbook))
        graduation.tell_gains(self, before, sheet)
        follow_up(self, sheet, Situation(play.book, sheet).ops("level_up"))
        for pick in play.book.picks.values():
            if pick.swap_once and sheet.picks.get(pick.id) and pick.id not in sheet.spent:
                swap = (MakePick(id=pick.id, swap=True),)
                text = f"trade one of their {pick.name}, once ever"
                play.offer(Offer(owner=sheet.id, label="Swap", text=text, do=swap))

    def _stats(self) -> list[Option]:
        rules = self.play.book.rules.advancement
        peak = rules.peak_from_level is not None and self.level >= rules.peak_from_level
        return self.stat_options(rules.top_stat + (peak and _PEAK not in self.sheet.spent))

    def _advances(self) -> list[Option]:
        moves = as_options(training.open_moves(self.play.book, self.base()))
        return moves if self.play.book.rules.advancement.move_and_stat else moves + self._stats()


@procedure("level_up")
def call(play: DwPlay, intent: Intent) -> None:
    for sheet in cast.actors(play, intent):
        if numbers.is_villager(play.book, sheet):
            graduation.call(play, intent.but(actors=(sheet.name,)))
            continue
        if not sheet.playbook:
            raise Refusal("no_levels", who=sheet.who)
        cost = graduation.checked_cost(play, sheet)
        play.start(LevelUp(actor=sheet.id, level=sheet.level + 1, cost=cost))


def earns_xp(sheet: DwSheet) -> bool:
    return bool(sheet.playbook) and _MENTOR not in sheet.conditions


@reacts_to(MarkedXp)
def announce(play: DwPlay, event: MarkedXp) -> None:
    """Say so when a mark of XP is the one that makes a level affordable."""
    sheet = play.campaign.sheets.get(event.who.id)
    if sheet and event.total - event.amount < training.level_cost(play.book, sheet) <= sheet.xp:
        say_ready(play, sheet)


def say_ready(play: DwPlay, sheet: DwSheet) -> None:
    villager = numbers.is_villager(play.book, sheet)
    if earns_xp(sheet):
        play.tell(noted("may_graduate" if villager else "may_level", who=sheet.who))
