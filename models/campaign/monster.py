"""A kind of monster, from which sheets are made."""

from models.campaign.sheet import Nature
from models.record import Record
from models.words import plural, slug


class Monster(Record):
    name: str
    words: tuple[str, ...] = ()  # other names for it
    setting: str = ""
    hp: int = 0  # 0 where the book gives none
    armor: int = 0
    damage: str | None = None
    piercing: int = 0
    tags: tuple[str, ...] = ()
    nature: Nature | None = None

    @property
    def keys(self) -> set[str]:
        names = (self.name, *self.words)
        return {slug(form) for name in names for form in (name, plural(name), f"{name}s")}
