"""A Dungeon World sheet."""

from typing import ClassVar

from models.campaign.sheet import Sheet


class DwSheet(Sheet):
    counted: ClassVar[tuple[str, ...]] = ("hp", "xp")

    playbook: str = ""
    background: str = ""  # a move's id
    drive: str = ""
    level: int = 1
    xp: int = 0
    piercing: int = 0
    debilities: tuple[str, ...] = ()
    picks: dict[str, tuple[str, ...]] = {}
    wielding: tuple[str, ...] = ()  # ids of the weapons that were taken in hand
    unloaded: tuple[str, ...] = ()  # ids of the weapons that have shot and not been reloaded

    @property
    def aliases(self) -> tuple[str, ...]:
        return (*super().aliases, *([f"the {self.playbook}"] if self.playbook else []))

    @property
    def names_held(self) -> tuple[str, ...]:
        return tuple(label for labels in self.picks.values() for label in labels)

    @property
    def terms(self) -> dict[str, int]:
        return super().terms | {"level": self.level}

    @property
    def rules_held(self) -> set[str]:
        return super().rules_held | {self.playbook, self.background}
