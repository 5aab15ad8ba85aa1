"""Works through the operations that follow a roll, an offer or a spend, asking where it must."""

from dataclasses import dataclass
from typing import ClassVar

from statemachine import State

from flows.dungeon_world.moves import operations
from flows.engine import cast
from flows.engine.flow import Chart, Flow
from models.campaign.sheet import Sheet
from models.dungeon_world.bonuses import Situation
from models.dungeon_world.move_rolls import weapon_for
from models.events import Listed, noted
from models.questions import Answer, Question
from models.rulebook.effects import Bonus, Op, Option, Recipient
from models.words import slug


class OutcomeChart(Chart):
    working = State(initial=True)
    picking = State()
    naming_ally = State()
    waiting = State()
    done = State(final=True)

    working.to(waiting, cond="others_at_work")
    working.to(done, unless="has_agenda")
    working.to(picking, cond="needs_pick")
    working.to(naming_ally, cond="needs_ally")
    working.to.itself(on="perform")

    answer = picking.to(working, on="take_picks") | naming_ally.to(working, on="take_ally")
    wake = waiting.to(working)


@dataclass(kw_only=True)
class Outcome(Flow):
    kind: ClassVar[str] = "outcome"
    chart: ClassVar[type[Chart]] = OutcomeChart

    agenda: tuple[Op, ...]
    move: str = ""
    label: str = ""  # what the operations come from, if not the move
    weapon: str | None = None
    said: tuple[str, ...] = ()  # options named ahead of the question
    picked: tuple[str, ...] = ()
    riders: tuple[Bonus, ...] = ()  # for the damage that is still to come
    ally: int | None = None

    @property
    def name(self) -> str:
        move = self.play.book.moves.get(self.move)
        return self.label or (move.name if move else "")

    @property
    def now(self) -> Situation:
        book = self.play.book
        move = book.moves.get(self.move)
        weapon = weapon_for(book, self.sheet, move.attack if move else None, self.weapon)
        return Situation(book, self.sheet, self.move, "", self.target_sheets, weapon)

    @property
    def due(self) -> Op | None:
        return self.agenda[0] if self.now.holds(self.agenda[0].needs) else None

    def recipients(self, to: Recipient) -> list[Sheet]:
        party = self.play.campaign.party
        move = self.play.book.moves.get(self.move)
        if to == "target":
            friendly = move is not None and move.target == "ally"
            return [t for t in self.target_sheets if not (friendly and t.kind == "character")]
        if to == "ally":
            said = [sheet for sheet in party if sheet.id in (self.ally, *self.targets)]
            return said or (self._candidates() if len(self._candidates()) == 1 else [])
        others = [sheet for sheet in party if sheet.id != self.actor]
        return {"self": [self.sheet], "allies": others, "party": party}[to]

    def others_at_work(self) -> bool:
        return bool(self.agenda) and self.play.busy

    def has_agenda(self) -> bool:
        return bool(self.agenda)

    def needs_pick(self) -> bool:
        """Options that change no number are shown and never awaited."""
        choice = (op := self.due) and op.choose
        if not choice or not any(option.do for option in choice.options):
            return False
        return 0 < self._picks_left() < len(self._open_options())

    def needs_ally(self) -> bool:
        op = self.due
        for_ally = op is not None and getattr(getattr(op, op.kind), "to", None) == "ally"
        return for_ally and not self.recipients("ally") and bool(self._candidates())

    def ask_picking(self) -> Question:
        options, pick = tuple(self._open_options()), self._picks_left()
        return self.ask("choice", "pick", options=options, pick=pick, move=self.name)

    def ask_naming_ally(self) -> Question:
        return self.ask("who", "whom", options=cast.as_options(self._candidates()), move=self.name)

    def take_picks(self, answer: Answer) -> None:
        self.picked += answer.picks

    def take_ally(self, answer: Answer) -> None:
        self.ally = cast.named(self.play, answer.picks)[0].id

    def on_enter_waiting(self) -> None:
        self.play.wake(self.procedure.id)

    def perform(self) -> None:
        op = self.due
        if op and op.choose:
            self._settle_choice(op.choose.pick, op.choose.options)
            return
        self.agenda = self.agenda[1:]
        if op:
            operations.perform(self, op)

    def _settle_choice(self, pick: int, options: tuple[Option, ...]) -> None:
        chosen = self._chosen()
        if not any(option.do for option in options) and len(chosen) < pick:
            self.play.tell(Listed(who=self.sheet.who, pick=pick, options=options))
        elif self._picks_left():
            chosen += self._open_options()
        for option in chosen:
            self.play.tell(noted("chose", who=self.sheet.who, label=option.label, text=option.text))
        self.agenda = (*(op for option in chosen for op in option.do), *self.agenda[1:])
        self.picked = ()

    def _allowed(self) -> list[Option]:
        choice = self.agenda[0].choose
        return [o for o in choice.options if self.now.holds(o.needs)] if choice else []

    def _chosen(self) -> list[Option]:
        assert self.agenda[0].choose is not None
        named = [o for o in self._allowed() if o.label in self.picked or slug(o.label) in self.said]
        return named[: self.agenda[0].choose.pick]

    def _open_options(self) -> list[Option]:
        chosen = self._chosen()
        return [option for option in self._allowed() if option not in chosen]

    def _picks_left(self) -> int:
        assert self.agenda[0].choose is not None
        return self.agenda[0].choose.pick - len(self._chosen())

    def _candidates(self) -> list[Sheet]:
        """Healing may go to oneself; help goes to somebody else."""
        healing = self.agenda and self.agenda[0].heal
        return [s for s in self.play.campaign.party if healing or s.id != self.actor]
