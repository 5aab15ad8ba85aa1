"""Works through the operations that follow a roll, an offer or a spend, asking where it must."""

from dataclasses import dataclass
from typing import ClassVar

from statemachine import State

from flows.dungeon_world.moves.performing import Performing
from flows.engine import cast
from flows.engine.chart import Chart
from models.dungeon_world import numbers, training
from models.events import Listed, noted
from models.questions import NONE, Answer, Question
from models.rulebook.effects import Op, Option
from models.rulebook.operations import Blow, Choice
from models.words import slug


class OutcomeChart(Chart):
    working = State(initial=True)
    picking = State()
    naming = State()
    waiting = State()
    done = State(final=True)

    working.to(waiting, cond="others_at_work")
    working.to(done, unless="has_agenda")
    working.to(picking, cond="needs_pick")
    working.to(naming, cond="needs_name")
    working.to.itself(on="perform")

    answer = picking.to(working, on="take_picks") | naming.to(working, on="take_name")
    wake = waiting.to(working)


@dataclass(kw_only=True)
class Outcome(Performing):
    kind: ClassVar[str] = "outcome"
    chart: ClassVar[type[Chart]] = OutcomeChart
    of_the_moment: ClassVar[bool] = True

    @property
    def due(self) -> Op | None:
        return self.agenda[0] if self.now.holds(self.agenda[0].needs) else None

    @property
    def choice(self) -> Choice:
        assert isinstance(self.agenda[0], Choice)
        return self.agenda[0]

    def others_at_work(self) -> bool:
        return bool(self.agenda) and self.play.busy

    def has_agenda(self) -> bool:
        return bool(self.agenda)

    def needs_pick(self) -> bool:
        if not (isinstance(self.due, Choice) and self._is_awaited()):
            return False
        left, offered = self._picks_left(), len(self._open_options())
        if self.choice.fewer:
            return not self.picked and left > 0 and offered > 0
        return 0 < left < offered

    def needs_name(self) -> bool:
        to = (op := self.due) and self.recipient_of(op)
        if to not in ("target", "ally", "anyone") or self._named(to):
            return False
        return len(self._candidates(to)) > 1

    def ask_picking(self) -> Question:
        options, name = tuple(self._open_options()), self.name
        pick = max(1, min(self._picks_left(), len(options)))
        prompt = "pick_up_to" if self.choice.fewer else "gm_picks" if self.choice.gm else "pick"
        options += (NONE,) if self.choice.fewer or not options else ()
        return self.ask("choice", prompt, options=options, pick=pick, move=name)

    def ask_naming(self) -> Question:
        to = self.recipient_of(self.agenda[0]) or "ally"
        options = cast.as_options(self._candidates(to)) or (NONE,)
        return self.ask("who", "whom", options=options, move=self.name)

    def take_picks(self, answer: Answer) -> None:
        self.picked += answer.picks

    def take_name(self, answer: Answer) -> None:
        if answer.picks != (NONE.label,):
            self.targets += cast.ids(cast.named(self.play, answer.picks))

    def on_enter_working(self) -> None:
        self.source = self.agenda[0].source if self.agenda else ""

    def on_enter_waiting(self) -> None:
        self.play.wake(self.procedure.id)

    def perform(self) -> None:
        op = self.due
        if isinstance(op, Choice):
            self._settle_choice()
            return
        self.agenda = self.agenda[1:]
        if op and self.recipient_of(op) == "target" and not self._named("target"):
            self.targets += cast.ids(self._candidates("target"))  # at most one, or it was asked
        if op:
            op.perform(self)

    def _settle_choice(self) -> None:
        chosen, choice, who = self._chosen(), self.choice, self.sheet.who
        if self._is_awaited() and self._picks_left() and not choice.fewer:
            chosen += self._open_options()
        elif not self._is_awaited() and self._picks_left() > 0 and self._open_options():
            options = tuple(self._open_options())
            self.play.tell(
                Listed(
                    who=who,
                    pick=self._picks_left(),
                    gm=choice.gm,
                    fewer=choice.fewer,
                    options=options,
                )
            )
        for option in chosen:
            if len(self._options()) > 1 and (option.text or not option.do):
                self.play.tell(noted("chose", who=who, label=option.label, text=option.text))
            if choice.of:
                self.play.campaign.put(
                    training.with_pick(self.play.book, self.sheet, choice.of, option)
                )
        ops = [op.but(source=op.source or self.source) for option in chosen for op in option.do]
        if len(chosen) > 1:  # one pick may bend the blow that another deals
            ops.sort(key=lambda op: isinstance(op, Blow))
        self.agenda, self.picked = (*ops, *self.agenda[1:]), ()

    def _is_awaited(self) -> bool:
        """Options that change no number are shown and never awaited."""
        unmade = self.choice.of and not self.sheet.picks.get(self.choice.of)
        return any(option.do for option in self._options()) or bool(unmade)

    def _options(self) -> list[Option]:
        known = training.options_of(self.play.book, self.sheet, self.choice.of)
        return [option for option in (*self.choice.options, *known) if self.now.holds(option.needs)]

    def _pick(self) -> int:
        return max(0, numbers.amount(self.sheet, str(self.choice.pick)).bonus)

    def _chosen(self) -> list[Option]:
        named = [o for o in self._options() if o.label in self.picked or slug(o.label) in self.said]
        return named[: self._pick()]

    def _open_options(self) -> list[Option]:
        chosen = self._chosen()
        return [option for option in self._options() if option not in chosen]

    def _picks_left(self) -> int:
        return self._pick() - len(self._chosen())
