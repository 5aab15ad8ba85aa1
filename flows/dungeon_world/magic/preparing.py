"""Prepare Spells and Commune: a fresh set of spells, within the caster's level + 1."""

from dataclasses import dataclass
from itertools import accumulate
from typing import ClassVar

from statemachine import State

from flows.dungeon_world.play import DwPlay
from flows.dungeon_world.rolls import follow_up
from flows.engine import cast
from flows.engine.chart import Chart
from flows.engine.flow import Flow
from flows.engine.registry import procedure
from models.dungeon_world import casting
from models.dungeon_world.bonuses import Situation
from models.dungeon_world.sheet import DwSheet
from models.events import noted
from models.intents import Intent
from models.questions import NONE, Answer, Question
from models.rulebook.effects import Option
from models.words import slug


class PreparingChart(Chart):
    choosing = State(initial=True)
    prepared = State(final=True)

    choosing.to(prepared, cond="is_finished")

    answer = choosing.to.itself(on="take_spells")


@dataclass(kw_only=True)
class Preparing(Flow[DwSheet]):
    kind: ClassVar[str] = "preparing"
    chart: ClassVar[type[Chart]] = PreparingChart

    move: str
    chosen: tuple[str, ...] = ()
    done: bool = False

    @property
    def costs(self) -> dict[str, int]:
        return casting.known(self.play.book, self.sheet, self.play.book.moves[self.move])

    @property
    def room(self) -> int:
        limit = casting.caster_level(self.sheet, self.play.book.moves[self.move]) + 1
        return limit - sum(self.costs.get(id, 0) for id in self.chosen)

    @property
    def fitting(self) -> list[str]:
        costs, room = self.costs, self.room
        fits = (id for id, cost in costs.items() if 0 < cost <= room and id not in self.chosen)
        return sorted(fits, key=lambda id: costs[id])

    def title(self) -> str:
        return f"{self.sheet.name}'s spells"

    def is_finished(self) -> bool:
        return self.done or not self.fitting

    def ask_choosing(self) -> Question:
        costs, room, fitting = self.costs, self.room, self.fitting
        spells = [self.play.book.spells[id] for id in fitting]
        options = [
            Option(label=s.name, text=f"({costs[s.id]}) {s.text}", words=s.words) for s in spells
        ]
        spent = accumulate(costs[id] for id in fitting)
        most = sum(total <= room for total in spent)
        return self.ask("choice", "prepare", options=(*options, NONE), pick=most, room=room)

    def take_spells(self, answer: Answer) -> None:
        self.done = NONE.label in answer.picks
        self.add(tuple(slug(label) for label in answer.picks if label != NONE.label))

    def add(self, ids: tuple[str, ...]) -> None:
        for spell in (self.play.book.spells[id] for id in ids if id not in self.costs):
            level, lists = min(spell.levels.values()), [*spell.levels]
            self.play.insist(
                "spell_unknown", who=self.sheet.who, spell=spell.name, level=level, lists=lists
            )
        room = self.room
        self.chosen += ids
        if self.room < 0:
            self.play.insist(
                "too_many_spells", who=self.sheet.who, asked=room - self.room, room=room
            )

    def on_enter_prepared(self) -> None:
        """Spells from another source stay prepared. The strain of casting is lifted."""
        play, sheet, own = self.play, self.sheet, self.costs
        names = tuple(play.book.spells[id].name for id in self.chosen)
        others = {
            key: tuple(name for name in sheet.picks.get(key, ()) if slug(name) not in own)
            for key in (casting.PREPARED, casting.FORGOTTEN)
        }
        others[casting.PREPARED] += names
        bonuses = tuple(bonus for bonus in sheet.bonuses if bonus.label != casting.STRAIN)
        sheet = play.campaign.update(sheet, picks=sheet.picks | others, bonuses=bonuses)
        free = [play.book.spells[id].name for id, cost in own.items() if not cost]
        play.tell(noted("spells_ready", who=sheet.who, spells=names or "nothing", free=free))
        follow_up(
            self, sheet, Situation(play.book, sheet, self.move).ops("prepared"), move=self.move
        )


@procedure("preparing")
def call(play: DwPlay, intent: Intent) -> None:
    """Either move's name will do: the caster uses the one that they have."""
    for sheet in cast.actors(play, intent):
        own = [move.id for move, _ in casting.sources(play.book, sheet)]
        move = intent.move if intent.move in own or not own else own[0]
        if not own:
            play.insist("lacks_move", who=sheet.who, move=play.book.moves[move or ""].name)
        for earlier in play.flows():
            if isinstance(earlier, Preparing) and earlier.actor == sheet.id:
                play.cancel(earlier.procedure)
        said = tuple(id for id in intent.options if id in play.book.spells)
        preparing = Preparing(actor=sheet.id, move=move or "", done=bool(said))
        preparing.play = play
        preparing.add(said)
        play.start(preparing)
