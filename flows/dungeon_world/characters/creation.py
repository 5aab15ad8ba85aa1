"""Character creation, a step at a time."""

from dataclasses import dataclass, field
from typing import ClassVar

from statemachine import State

from flows.common.roster import free_name, unclaimed_name, unused_names
from flows.dungeon_world.characters.training import Training
from flows.dungeon_world.play import DwPlay
from flows.engine.chart import Chart
from flows.engine.registry import handles
from models.dungeon_world import numbers, training
from models.dungeon_world.outfitting import outfit
from models.dungeon_world.sheet import DwSheet
from models.events import Created, noted
from models.intents import Intent
from models.questions import Answer, Question
from models.refusal import Refusal
from models.rulebook.effects import Option
from models.rulebook.playbooks import Bundle
from models.words import slug

_SUGGESTED = "Suggested"


class CreationChart(Chart):
    naming = State(initial=True)
    choosing_playbook = State()
    assigning_stats = State()
    choosing_background = State()
    choosing_drive = State()
    choosing_move = State()
    borrowing = State()
    picking = State()
    choosing_gear = State()
    bonding = State()
    created = State(final=True)

    naming.to(choosing_playbook, cond="has_name")
    choosing_playbook.to(assigning_stats, cond="has_playbook")
    assigning_stats.to(choosing_background, cond="has_stats")
    choosing_background.to(choosing_drive, cond="has_background")
    choosing_drive.to(choosing_move, cond="has_drive")
    choosing_move.to(borrowing, cond="has_first_moves")
    borrowing.to(picking, unless="is_borrowing")
    picking.to(choosing_gear, cond="has_picks")
    choosing_gear.to(bonding, cond="has_gear")
    bonding.to(created, cond="has_bonds")

    answer = (
        naming.to.itself(on="take_name")
        | choosing_playbook.to.itself(on="take_playbook")
        | assigning_stats.to.itself(on="take_stats")
        | choosing_background.to.itself(on="take_background")
        | choosing_drive.to.itself(on="take_drive")
        | choosing_move.to.itself(on="take_move")
        | borrowing.to.itself(on="take_loan")
        | picking.to.itself(on="take_picks")
        | choosing_gear.to.itself(on="take_gear")
        | bonding.to.itself(on="take_bond")
    )


@dataclass(kw_only=True)
class Creation(Training):
    kind: ClassVar[str] = "character_creation"
    chart: ClassVar[type[Chart]] = CreationChart

    called: str = ""
    player: str = ""
    id: int = 0  # kept for the sheet to come
    assigned: dict[str, int] = field(default_factory=dict)
    kits: tuple[tuple[str, ...], ...] = ()  # the labels chosen from each gear list so far

    def name(self) -> str:
        return self.called

    @property
    def for_player(self) -> str:
        return self.player

    @property
    def claims(self) -> str:
        return self.called

    def title(self) -> str:
        return f"creating {self.called or 'a character'}"

    def base(self) -> DwSheet:
        book = self.play.book
        scored = book.rules.scores
        values = {stat: self.assigned.get(stat, 0) for stat in book.rules.stats}
        sheet = DwSheet(
            id=self.id,
            name=self.called,
            player=self.player,
            playbook=self.playbook,
            stats={s: numbers.modifier_of(v) for s, v in values.items()} if scored else values,
            scores=values if scored else {},
            on_paper=False,
        )
        sheet = training.with_moves(book, sheet, *self.record.starting)
        return sheet.but(hp=numbers.max_hp(book, sheet))

    def has_name(self) -> bool:
        return bool(self.called)

    def ask_naming(self) -> Question:
        return self.ask("text", "name", examples=unused_names(self.play) or ("Stranger",))

    def take_name(self, answer: Answer) -> None:
        self.called = unclaimed_name(self.play, answer.text)

    def has_stats(self) -> bool:
        return not self._to_assign()

    def ask_assigning_stats(self) -> Question:
        book, left = self.play.book, self._to_assign()
        form = "" if book.rules.scores else "+"
        options = [
            Option(label=stat.upper(), words=(name,))
            for stat, name in book.rules.stats.items()
            if stat not in self.assigned
        ]
        if not self.assigned:
            spread = " ".join(f"{s.upper()} {v:{form}}" for s, v in self.record.stats.items())
            options.append(Option(label=_SUGGESTED, text=spread))
        return self.choose("assign", options, left.count(left[0]), value=f"{left[0]:{form}}")

    def take_stats(self, answer: Answer) -> None:
        if _SUGGESTED in answer.picks:
            self.assigned = dict(self.record.stats)
            return
        value = self._to_assign()[0]
        self.assigned |= {stat.lower(): value for stat in answer.picks}
        if len(left := self._to_assign()) == 1:
            self.assigned = dict.fromkeys(self.play.book.rules.stats, left[0]) | self.assigned

    def has_gear(self) -> bool:
        return self._open_kit() is None

    def ask_choosing_gear(self) -> Question:
        place = self._open_kit() or 0
        kit, chosen = self.record.kits[place], self._chosen(place)
        left = [bundle for bundle in kit.options if bundle.label not in chosen]
        options = [Option(label=bundle.label, text=self._contents(bundle)) for bundle in left]
        return self.choose("picks", options, kit.pick - len(chosen), what=kit.name)

    def take_gear(self, answer: Answer) -> None:
        place = self._open_kit() or 0
        self.kits = (*self.kits[:place], self._chosen(place) + answer.picks)

    def on_enter_created(self) -> None:
        play = self.play
        self.called = free_name(play, self.called)
        sheet = self.commit()
        stocks = [
            stock
            for kit, labels in zip(self.record.kits, self.kits, strict=True)
            for bundle in kit.options
            if bundle.label in labels
            for stock in bundle.items
        ]
        outfit(play.campaign, play.book, sheet, [*self.record.gear, *stocks])
        play.tell(Created(who=sheet.who))

    def _to_assign(self) -> list[int]:
        left = list(self.play.book.rules.advancement.spread)
        for value in self.assigned.values():
            left.remove(value)
        return left

    def _chosen(self, place: int) -> tuple[str, ...]:
        return self.kits[place] if place < len(self.kits) else ()

    def _open_kit(self) -> int | None:
        kits = enumerate(self.record.kits)
        return next((place for place, kit in kits if len(self._chosen(place)) < kit.pick), None)

    def _contents(self, bundle: Bundle) -> str:
        if moves := [self.play.book.moves[stock.move] for stock in bundle.items if stock.move]:
            return " ".join(move.text for move in moves)
        names = [f"{s.count} {s.as_item(self.play.book.items).name}".strip() for s in bundle.items]
        return "" if names == [bundle.label.lower()] else ", ".join(names)


@handles("create")
def create(play: DwPlay, intent: Intent) -> None:
    if intent.playbook and play.book.playbooks[intent.playbook].villager:
        raise Refusal("villagers_are_rolled")
    creation = Creation(
        id=play.campaign.next_id(),
        called=unclaimed_name(play, intent.title) if intent.title else "",
        playbook=intent.playbook or "",
        player=intent.text or "",
    )
    if intent.role and intent.playbook:
        backgrounds = play.book.playbooks[intent.playbook].backgrounds
        names = {slug(play.book.moves[id].name): id for id in backgrounds}
        creation.background = names.get(slug(intent.role), "")
        play.tell([noted("passed_over", words=intent.role)] * (not creation.background))
    play.start(creation)
    if "random" in intent.tags:
        play.resumed = (Intent(name="random", tags=("all",)),)
