"""Healing that a move or an item gives, with the healer's bonuses."""

from dataclasses import dataclass

from flows.common import healing
from flows.dungeon_world.rolls import follow_up, use_bonuses
from models.dungeon_world.bonuses import Situation
from models.dungeon_world.sheet import DwSheet
from models.rulebook.effects import Bonus
from models.rulebook.needs import Need


@dataclass(kw_only=True)
class Healing(healing.Healing[DwSheet]):
    move: str = ""  # the move or item that heals

    @property
    def now(self) -> Situation:
        return Situation(self.play.book, self.sheet, self.move, targets=self.target_sheets)

    @property
    def applying(self) -> list[Bonus]:
        """Healing that the GM states outright has every bonus in it already."""
        standing = self.now.bonuses("healing") if self.move else []
        return [*(bonus for bonus in standing if not bonus.when), *self.extras]

    def on_enter_healed(self) -> None:
        super().on_enter_healed()
        hooks = self.now.ops("healer") if self.now.holds([Need("helping")]) else ()
        agenda = (*use_bonuses(self.play, self.sheet, self.applying), *hooks)
        follow_up(self, self.sheet, agenda, targets=self.targets)
