"""A Dungeon World sheet."""

from typing import ClassVar

from models.campaign.sheet import Sheet

SINCE = "_since"  # ends the tally of the level at which a borrowed playbook or magic was begun


class DwSheet(Sheet):
    counted: ClassVar[tuple[str, ...]] = ("hp", "xp")

    playbook: str = ""
    background: str = ""  # a move's id
    drive: str = ""
    level: int = 1
    xp: int = 0
    base_hp: int | None = None  # kept from an earlier playbook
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
        begun = (key.removesuffix(SINCE) for key in self.tallies if key.endswith(SINCE))
        levels = {f"{id}_level": self.level_in(id) for id in begun}
        return super().terms | levels | {"level": self.level}

    def level_in(self, id: str) -> int:
        """In a playbook, a way of casting or a spellbook. A latecomer starts from level 1."""
        since = self.tallies.get(id + SINCE)
        return self.level if since is None else max(1, self.level - since + 1)

    @property
    def rules_held(self) -> set[str]:
        return super().rules_held | {self.playbook, self.background}
