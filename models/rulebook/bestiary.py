"""The book's monsters, and the tables for making more. Nothing is read until it is asked for."""

from collections.abc import Collection, Container, Iterable
from functools import cache, cached_property
from typing import Literal, TypeVar

from models.campaign.monster import Monster
from models.campaign.sheet import Nature
from models.dice import Edge
from models.record import Record
from models.rulebook.book import Rulebook
from models.rulebook.effects import Option
from models.rulebook.loading import SHELF
from models.words import plural, singular, slug
from models.yaml_files import read_yaml

M = TypeVar("M", bound=Monster)

_FOLDER = SHELF / "bestiary"
OWN = "Your own"  # the setting of the monsters that a campaign keeps
_FILLER = {"a", "an", "the", "of", "and", "that", "are", "monster", "monsters"}
_NEAR_ENOUGH = 75
_MOST_SUGGESTED = 8
_LONGEST_NAME = 5  # words


class Setting(Record):
    id: str
    name: str
    words: tuple[str, ...] = ()
    monsters: tuple[Monster, ...]

    @property
    def keys(self) -> set[str]:
        return {self.id, *self.words, *slug(self.name).split("_")}


class Bestiary(Record):
    settings: tuple[Setting, ...]

    @cached_property
    def monsters(self) -> list[Monster]:
        return [monster for setting in self.settings for monster in setting.monsters]

    @cached_property
    def tags(self) -> list[str]:
        return sorted({tag for monster in self.monsters for tag in monster.tags})

    @cached_property
    def _by_key(self) -> dict[str, Monster]:
        """The campaign's own come last, so as to win a name that is another's nickname."""
        monsters = sorted(self.monsters, key=lambda monster: monster.setting == OWN)
        return {key: monster for monster in monsters for key in monster.spellings}

    def named(self, name: str) -> Monster | None:
        own = (monster for monster in self.monsters if monster.setting == OWN)
        return self._by_key.get(slug(name)) or own_named(own, name)

    def mentioned(self, said: str) -> Monster | None:
        """The first that a sentence names, by its longest name: a goblin orkaster is no goblin."""
        words = slug(said).split("_")
        spans = ((at, at + n) for at in range(len(words)) for n in range(_LONGEST_NAME, 0, -1))
        found = (self._by_key.get("_".join(words[start:end])) for start, end in spans)
        return next(filter(None, found), None)

    def with_own(self, book: Rulebook, own: Collection[Monster]) -> "Bestiary":
        """As a campaign has it: its own monsters first, each in place of any other of its name."""
        others = self.settings if book.rules.bestiary else ()
        if not own:
            return self if others else Bestiary(settings=())
        mine = tuple(monster.but(setting=OWN) for monster in own)
        rest = _without(others, {key for monster in own for key in monster.spellings})
        return Bestiary(settings=(Setting(id="own", name=OWN, words=("my",), monsters=mine), *rest))

    def search(self, query: str) -> list[Monster]:
        """Those of which every word is true: as part of the name, a tag or the setting."""
        pieces = slug(query).replace("ignores_armor", "ignores armor").split("_")
        words = [slug(piece) for piece in pieces if piece not in _FILLER]
        return [
            monster
            for setting in self.settings
            for monster in setting.monsters
            if all(self._describes(word, monster, setting) for word in words)
        ]

    def nearest(self, name: str) -> list[str]:
        """Names that contain this one, or else those that it may be a slip for."""
        from rapidfuzz import fuzz

        key = slug(name)
        parts = {m.name: (*m.spellings, *slug(m.name).split("_")) for m in self.monsters}
        scores = {
            own: max(fuzz.ratio(form, part) for part in forms for form in (key, singular(key)))
            for own, forms in parts.items()
        }
        cutoff = max(_NEAR_ENOUGH, max(scores.values(), default=0) - 10)
        near = [own for own, score in scores.items() if score >= cutoff]
        return sorted(near, key=lambda own: (-scores[own], len(own)))[:_MOST_SUGGESTED]

    def _describes(self, word: str, monster: Monster, setting: Setting) -> bool:
        """A tag means only itself: not every one of the Planar Powers is planar."""
        if word in self.tags:
            return word in monster.tags
        names = slug(" ".join((monster.name, *monster.words))).split("_")
        return word in setting.keys or word in names or singular(word) in names


class Writing(Record):
    """Something that the GM puts in their own words."""

    field: Literal["moves", "qualities"]
    about: str
    examples: tuple[str, ...]


class Trait(Record):
    """One answer to a question about a monster, and what it does to the numbers."""

    label: str
    text: str = ""
    hp: int = 0
    armor: int = 0
    damage: int = 0
    piercing: int = 0
    die: int = 0  # sizes up or down
    edge: Edge | None = None
    tags: tuple[str, ...] = ()
    write: Writing | None = None

    @property
    def option(self) -> Option:
        return Option(label=self.label, text=self.text)


class Making(Record):
    dice: tuple[int, ...]  # the sizes, from the one that `die: 0` gives
    examples: dict[str, tuple[str, ...]]  # what "random" draws from, by step
    questions: dict[str, tuple[Trait, ...]]  # by step


class Circumstance(Record):
    """Something about a monster that bears on its treasure."""

    label: str  # in lower case, also the tag that makes it true
    text: str
    edge: Edge | None = None
    dice: str = ""
    adds: str = ""


class Find(Record):
    text: str
    coins: str = ""
    worth: str = ""
    thing: str = ""  # what the valuable is called among the loot
    gems: str = ""  # how many, each of that worth
    again: bool = False


class Treasures(Record):
    dice: tuple[str, ...]
    circumstances: tuple[Circumstance, ...]
    finds: dict[int, Find]


@cache
def load_bestiary() -> Bestiary:
    settings = []
    for path in sorted(_FOLDER.glob("*.yaml")):
        chapter = read_yaml(path)
        monsters = []
        for name, fields in chapter.pop("monsters").items():
            nature = Nature(**{key: fields.pop(key) for key in Nature.model_fields.keys() & fields})
            monsters.append(Monster(name=name, setting=chapter["name"], nature=nature, **fields))
        settings.append(Setting(id=path.stem, monsters=tuple(monsters), **chapter))
    return Bestiary(settings=tuple(settings))


def bestiary_of(book: Rulebook) -> Bestiary:
    """With the monsters of the book's packs, each in place of any other of its name."""
    if not book.monsters:
        return load_bestiary()
    own, replaced = [], book.monsters
    for fields in map(dict, book.monsters.values()):
        nature = Nature(**{key: fields.pop(key) for key in Nature.model_fields})
        own.append(Monster(nature=nature, **fields))
    kept = _without(load_bestiary().settings, replaced)
    return Bestiary(settings=(*kept, Setting(id="packs", name="House rules", monsters=tuple(own))))


def _without(settings: Iterable[Setting], names: Container[str]) -> list[Setting]:
    return [
        setting.but(monsters=tuple(m for m in setting.monsters if slug(m.name) not in names))
        for setting in settings
    ]


def own_named(own: Iterable[M], name: str) -> M | None:
    """By its name or its plural. One that was made as "Bats" is also "a bat"."""
    forms = {slug(name), slug(plural(name))}
    return next((monster for monster in own if not forms.isdisjoint(monster.spellings)), None)


@cache
def load_making() -> Making:
    return Making(**read_yaml(_FOLDER / "tables" / "making.yaml"))


@cache
def load_treasures() -> Treasures:
    return Treasures(**read_yaml(_FOLDER / "tables" / "treasure.yaml"))
