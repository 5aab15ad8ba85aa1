"""Works through the operations that follow a roll, an offer or a spend, asking where it must."""

from dataclasses import dataclass
from typing import ClassVar

from statemachine import State

from flows.dungeon_world.moves.mastery import OVERRULED
from flows.dungeon_world.moves.performing import Performing
from flows.engine import cast
from flows.engine.chart import Chart
from models.dungeon_world import numbers, training
from models.dungeon_world.sheet import DwSheet
from models.events import Listed, noted
from models.questions import NONE, Answer, Question
from models.rulebook.effects import Op, Option
from models.rulebook.operations import Aim, Blow, Choice
from models.words import slug


class OutcomeChart(Chart):
    working = State(initial=True)
    picking = State()
    naming = State()
    widening = State()
    waiting = State()
    done = State(final=True)

    working.to(waiting, cond="others_at_work")
    working.to(done, unless="has_agenda")
    working.to(picking, cond="needs_pick")
    working.to(naming, cond="needs_name")
    working.to(widening, cond="needs_more_targets")
    working.to.itself(on="perform")

    answer = (
        picking.to(working, on="take_picks")
        | naming.to(working, on="take_name")
        | widening.to(working, on="take_more_targets")
    )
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

    @property
    def aiming(self) -> Aim:
        assert isinstance(self.agenda[0], Aim)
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

    def needs_more_targets(self) -> bool:
        aim = self.due
        if not isinstance(aim, Aim) or aim.fewer or aim.count == 1:
            return False
        return self._targets_left() > 0 and bool(self._unreached())

    def ask_picking(self) -> Question:
        options, name = tuple(self._open_options()), self.name
        pick = max(1, min(self._picks_left(), len(options)))
        prompt = "pick_up_to" if self.choice.fewer else "gm_picks" if self.choice.gm else "pick"
        options += (NONE,) if self.choice.fewer or not options else ()
        return self.ask("choice", prompt, options=options, pick=pick, move=name).but(aimed=True)

    def ask_naming(self) -> Question:
        to = self.recipient_of(self.agenda[0]) or "ally"
        options = cast.as_options(self._candidates(to)) or (NONE,)
        return self.ask("who", "whom", options=options, move=self.name)

    def ask_widening(self) -> Question:
        options, left = (*cast.as_options(self._unreached()), NONE), self._targets_left()
        prompt = "whom_else" if self._named(self.aiming.to) else "which_targets"
        return self.ask("who", prompt, options=options, pick=left, move=self.name)

    def take_picks(self, answer: Answer) -> None:
        self.picked += answer.picks
        self.turn_to(self._with_earlier(cast.named(self.play, answer.targets), answer))

    def take_more_targets(self, answer: Answer) -> None:
        names = tuple(name for name in answer.picks if name != NONE.label)
        self.targets += cast.ids(cast.named(self.play, names))
        if NONE.label in answer.picks:
            self.agenda = (self.aiming.but(fewer=True), *self.agenda[1:])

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
                note = "gm_chose" if choice.gm else "chose"
                self.play.tell(noted(note, who=who, label=option.label, text=option.text))
            if option in training.options_of(self.play.book, self.sheet, choice.of):
                self.play.campaign.put(
                    training.with_pick(self.play.book, self.sheet, choice.of, option)
                )
        ops = [op.but(source=op.source or self.source) for option in chosen for op in option.do]
        if len(chosen) > 1:  # one pick may bend the blow that another deals
            ops.sort(key=lambda op: isinstance(op, Blow))
        self.agenda, self.picked = (*self._aim(chosen), *ops, *self.agenda[1:]), ()

    def _aim(self, chosen: list[Option]) -> list[Aim]:
        """How many targets the picks pay for. Picks that are only shown may pay for the most."""
        if not (to := self.choice.aim) or any(option.widens == "area" for option in chosen):
            return []
        if self._is_awaited():
            return [Aim(to=to, count=1 + sum(bool(option.widens) for option in chosen))]
        more = sum(bool(option.widens) for option in self._options())
        return [Aim(to=to, count=max(1, min(self._pick(), 1 + more)), fewer=True)]

    def _with_earlier(self, named: list[DwSheet], answer: Answer) -> list[DwSheet]:
        """Somebody who is named with a second target joins the first."""
        widens = any(o.widens and o.label in answer.picks for o in self._options())
        earlier = self._named(self.choice.aim) if self.choice.aim and widens and named else []
        return [*earlier, *(sheet for sheet in named if sheet not in earlier)]

    def _targets_left(self) -> int:
        return self.aiming.count - len(self._named(self.aiming.to))

    def _unreached(self) -> list[DwSheet]:
        return [s for s in self._candidates(self.aiming.to) if s.id not in self.targets]

    def _is_awaited(self) -> bool:
        """Options that change no number are shown and never awaited."""
        unmade = self.choice.of and not self.sheet.picks.get(self.choice.of)
        return any(option.do for option in self._options()) or bool(unmade)

    def _options(self) -> list[Option]:
        known = training.options_of(self.play.book, self.sheet, self.choice.of)
        if self.choice.of and OVERRULED in self.said:
            every = self.play.book.picks[self.choice.of].options
            known = [
                option for option in every if option in known or slug(option.label) in self.said
            ]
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
