"""A Dungeon World sheet."""

from typing import ClassVar, Self

from models.campaign.sheet import Companion, Sheet

SINCE = "_since"  # ends the tally of the level at which a borrowed playbook or magic was begun
_COMPANION_MOVE = "animal_companion"
COMPANION_PICKS = ("companion_name", "species")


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
        picked = (label for labels in self.picks.values() for label in labels)
        return (*super().names_held, *picked)

    @property
    def companion(self) -> Companion | None:
        """A ranger's is among the picks of the move that gives it."""
        name, species = (" ".join(self.picks.get(id, ())) for id in COMPANION_PICKS)
        return Companion(name=name, species=species) if name or species else self.pet

    def with_companion(self, companion: Companion | None) -> Self:
        if _COMPANION_MOVE not in self.moves:
            return super().with_companion(companion)
        picks = {id: made for id, made in self.picks.items() if id not in COMPANION_PICKS}
        labels = (companion.name, companion.species) if companion else ("", "")
        picks |= {id: (label,) for id, label in zip(COMPANION_PICKS, labels, strict=True) if label}
        return self.but(picks=picks, pet=None)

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
