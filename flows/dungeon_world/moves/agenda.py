"""A list of operations being worked through: whose they are, and whom they are aimed at."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from flows.engine.flow import Flow
from models.campaign.campaign import Campaign
from models.dice import RollResult
from models.dungeon_world.bonuses import Situation
from models.dungeon_world.equipment import weapon_for
from models.dungeon_world.sheet import DwSheet
from models.events import Event
from models.rulebook.book import Rulebook
from models.rulebook.effects import Bonus, Op, Option, Recipient
from models.rulebook.operations import Choice, Grant


@dataclass(kw_only=True)
class Agenda(Flow[DwSheet]):
    agenda: tuple[Op, ...]
    move: str = ""
    label: str = ""  # what the operations come from, if not the move
    source: str = ""  # what the operation at hand comes from, if neither
    weapon: str | None = None
    giver: int | None = None  # whose item it is, when it is used on the actor by another
    tier: str = ""
    result: RollResult | None = None
    said: tuple[str, ...] = ()  # options named ahead of the question
    words: str = ""  # free words from the call, such as a quest's goal
    taken: tuple[str, ...] = ()  # offers that the roll has had already
    picked: tuple[str, ...] = ()
    riders: tuple[Bonus, ...] = ()  # for the damage that is still to come

    @property
    def campaign(self) -> Campaign[DwSheet]:
        return self.play.campaign

    @property
    def book(self) -> Rulebook:
        return self.play.book

    def tell(self, events: Event | Iterable[Event]) -> None:
        self.play.tell(events)

    def do_next(self, *operations: Op, source: str | None = None) -> None:
        source = self.source if source is None else source
        self.agenda = (*(operation.but(source=source) for operation in operations), *self.agenda)

    def recipient_of(self, op: Op) -> Recipient | None:
        counted = isinstance(op, Grant) and op.late and "counted" in self.said
        return None if counted else op.recipient(friendly=self._is_friendly())

    @property
    def name(self) -> str:
        move = self.play.book.moves.get(self.move)
        return self.source or self.label or (move.name if move else "")

    @property
    def now(self) -> Situation:
        book, sheet, targets = self.play.book, self.sheet, self.target_sheets
        move = book.moves.get(self.move)
        weapon = weapon_for(book, sheet, move.attack if move else None, self.weapon)
        return Situation(
            book, sheet, self.move, "", targets, weapon, self.said, self.tier, self.result
        )

    def title(self) -> str:
        return f"{self.sheet.name}'s {self.name}"

    def recipients(self, to: Recipient) -> list[DwSheet]:
        if to in ("target", "ally", "anyone"):
            named = self._named(to)
            return named or (
                only if len(only := self._candidates(to)) == 1 and to != "target" else []
            )
        party = self.play.campaign.party
        others = [sheet for sheet in party if sheet.id != self.actor]
        return {"self": [self.sheet], "allies": others, "party": party}[to]

    def choose_among(self, options: Iterable[Option]) -> None:
        """Put a choice that could not be written down beforehand at the head of the agenda."""
        if listed := tuple(options):
            self.do_next(Choice(options=listed))

    def turn_to(self, named: Sequence[DwSheet]) -> None:
        """They take the place of the targets on their own side."""
        sides = {sheet.kind == "monster" for sheet in named}
        kept = (t for t in self.target_sheets if (t.kind == "monster") not in sides)
        self.targets = tuple(sheet.id for sheet in (*kept, *named))

    def _is_friendly(self) -> bool:
        move = self.play.book.moves.get(self.move)
        return move is not None and move.target == "ally"

    def _named(self, to: str) -> list[DwSheet]:
        if to == "target":
            return [t for t in self.target_sheets if t.kind == "monster" or not self._is_friendly()]
        return [target for target in self.target_sheets if target.kind != "monster"]

    def _candidates(self, to: str) -> list[DwSheet]:
        living = [sheet for sheet in self.play.campaign.sheets.values() if sheet.alive]
        if to == "target":
            return [sheet for sheet in living if sheet.kind == "monster"]
        friends = [sheet for sheet in living if sheet.kind in ("character", "follower")]
        return [sheet for sheet in friends if to == "anyone" or sheet.id != self.actor]
