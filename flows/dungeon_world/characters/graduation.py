"""Graduation: a villager who has survived takes up a playbook. So may a veteran past the top."""

from dataclasses import dataclass
from typing import ClassVar

from statemachine import State

from flows.dungeon_world.characters.training import Training
from flows.dungeon_world.characters.villagers import survivors
from flows.dungeon_world.play import DwPlay
from flows.engine import cast
from flows.engine.chart import Chart
from flows.engine.registry import handles, procedure
from models.dungeon_world import numbers, training
from models.dungeon_world.sheet import SINCE, DwSheet
from models.events import Created, Levelled, noted
from models.intents import Intent
from models.questions import NONE, Question
from models.refusal import Refusal


class GraduationChart(Chart):
    choosing_playbook = State(initial=True)
    raising = State()
    choosing_background = State()
    choosing_drive = State()
    choosing_move = State()
    borrowing = State()
    picking = State()
    bonding = State()
    graduated = State(final=True)

    choosing_playbook.to(raising, cond="has_playbook")
    raising.to(choosing_background, unless="owes_a_stat")
    choosing_background.to(choosing_drive, cond="has_background")
    choosing_drive.to(choosing_move, cond="has_drive")
    choosing_move.to(borrowing, cond="has_first_moves")
    borrowing.to(picking, unless="is_borrowing")
    picking.to(bonding, cond="has_picks")
    bonding.to(graduated, cond="has_bonds")

    answer = (
        choosing_playbook.to.itself(on="take_playbook")
        | raising.to.itself(on="take_stat")
        | choosing_background.to.itself(on="take_background")
        | choosing_drive.to.itself(on="take_drive")
        | choosing_move.to.itself(on="take_move")
        | borrowing.to.itself(on="take_loan")
        | picking.to.itself(on="take_picks")
        | bonding.to.itself(on="take_bond")
    )


@dataclass(kw_only=True)
class Graduation(Training):
    kind: ClassVar[str] = "graduation"
    chart: ClassVar[type[Chart]] = GraduationChart

    cost: int

    def title(self) -> str:
        return f"{self.sheet.name}'s graduation"

    def base(self) -> DwSheet:
        """A villager keeps their moves and drops their scores; a veteran gives up their moves."""
        book, old = self.play.book, self.sheet
        sheet = old.but(
            playbook=self.playbook,
            level=1,
            xp=max(0, old.xp - self.cost),
            scores=old.scores if book.rules.scores else {},
        )
        if not numbers.is_villager(book, old):
            tallies = {key: n for key, n in old.tallies.items() if not key.endswith(SINCE)}
            sheet = sheet.but(moves=(), background="", picks={}, pools={}, spent=())
            sheet = sheet.but(tallies=tallies)
        if book.rules.advancement.keeps_body:
            sheet = sheet.but(base_hp=numbers.base_hp(book, old))
        sheet = training.with_moves(book, sheet, *self.record.starting)
        return training.with_hp_following(book, old, sheet)

    def has_background(self) -> bool:
        """A race that stays brings the new playbook's move for it, or else keeps its old one."""
        book, old = self.play.book, self.sheet.background
        if not (book.rules.advancement.keeps_body and old in book.moves):
            return super().has_background()
        alike = (
            id for id in self.record.backgrounds if book.moves[id].name == book.moves[old].name
        )
        self.background = next(alike, old)
        return True

    def owes_a_stat(self) -> bool:
        top = self.play.book.rules.advancement.top_stat
        villager = numbers.is_villager(self.play.book, self.sheet)
        return villager and not self.raised and bool(self.stat_options(top))

    def ask_raising(self) -> Question:
        top = self.play.book.rules.advancement.top_stat
        return self.choose("raise", self.stat_options(top) or [NONE])

    def on_enter_graduated(self) -> None:
        book, before = self.play.book, self.sheet
        sheet = self.commit()
        self.play.tell(Levelled(who=sheet.who, level=1, playbook=sheet.playbook))
        self.play.tell(Created(who=sheet.who))
        left = (id for id in before.moves if id not in (*sheet.moves, before.background))
        if lost := [book.moves[id].name for id in left if id in book.moves]:
            names = "; ".join(lost)
            self.play.tell(noted("moves_left_behind", who=sheet.who, moves=names, move=lost[-1]))


@procedure("graduation")
def call(play: DwPlay, intent: Intent) -> None:
    for sheet in cast.actors(play, intent):
        if not numbers.is_villager(play.book, sheet):
            raise Refusal("not_a_villager", who=sheet.who)
        playbook = intent.playbook if intent.playbook != sheet.playbook else None
        play.start(
            Graduation(actor=sheet.id, cost=checked_cost(play, sheet), playbook=playbook or "")
        )


@handles("become")
def become(play: DwPlay, intent: Intent) -> None:
    if "all" in intent.tags:
        intent = intent.but(actors=tuple(sheet.name for sheet in survivors(play)))
    call(play, intent)


def checked_cost(play: DwPlay, sheet: DwSheet) -> int:
    if any(isinstance(flow, Training) and flow.actor == sheet.id for flow in play.flows()):
        raise Refusal("already_training", who=sheet.who)
    if not sheet.alive:
        play.insist("is_dead", who=sheet.who)
    if sheet.xp < (cost := training.level_cost(play.book, sheet)):
        play.insist("too_little_xp", who=sheet.who, xp=sheet.xp, cost=cost, short=cost - sheet.xp)
    return cost


def tell_gains(flow: Training, before: DwSheet, after: DwSheet) -> None:
    play, book = flow.play, flow.play.book
    for move in (book.moves[id] for id in flow.learned if not book.moves[id].borrows):
        play.tell(noted("learned", who=after.who, move=move.name, text=move.text))
    if flow.raised:
        value = after.scores.get(flow.raised) or f"{after.stats[flow.raised]:+}"
        play.tell(noted("set", who=after.who, field=flow.raised.upper(), value=value))
    if (most := numbers.max_hp(book, after)) != numbers.max_hp(book, before):
        play.tell(noted("set", who=after.who, field="HP", value=f"{after.hp}/{most}"))
    for id, labels in flow.picks.items():
        play.tell(noted("picked", who=after.who, what=book.picks[id].name, labels=labels))
