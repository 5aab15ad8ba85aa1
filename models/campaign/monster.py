"""A kind of monster, from which sheets are made."""

from models.campaign.sheet import Nature
from models.intents import Good
from models.record import Record
from models.words import plural, slug

_BARE_AC = 10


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
    ac: int | None = None  # this and what follows are for the survival game
    scores: dict[str, int] = {}
    gear: tuple[Good, ...] = ()

    @property
    def armor_class(self) -> int | None:
        """Armor counts on top of the usual AC, so that one stat block serves every game."""
        return _BARE_AC + self.armor if self.ac is None and self.armor else self.ac

    @property
    def spellings(self) -> set[str]:
        names = (self.name, *self.words)
        return {slug(form) for name in names for form in (name, plural(name), f"{name}s")}
