"""The part of a sheet that every game has. It stores facts; derived numbers are computed."""

from typing import ClassVar, Literal, Self

from typing_extensions import TypeVar

from models.durations import Timer
from models.record import Record
from models.rulebook.effects import Bonus
from models.rulebook.gear import Item

Status = Literal["up", "dying", "stable", "doomed", "dead"]
# `away` ends with the evening, and the last two when the GM says so.
Attendance = Literal["here", "away", "on leave", "retired"]
SheetKind = Literal["character", "monster", "follower", "mount", "stash"]


class Who(Record):
    """A sheet as an event remembers it, which outlives a rename or a removal."""

    id: int
    name: str

    def __str__(self) -> str:
        return self.name


class Bond(Record):
    towards: int
    text: str = ""


class Companion(Record):
    """An animal that goes with a character, and has no sheet of its own."""

    name: str = ""
    species: str = ""

    def __str__(self) -> str:
        species = self.species.lower()
        return f"{self.name} the {species}" if self.name and species else self.name or species


class Overrides(Record):
    """Values set by hand, which stand in for the computed ones until they are reset."""

    max_hp: int | None = None
    armor: int | None = None
    load: int | None = None
    damage: str | None = None
    ac: int | None = None


class Nature(Record):
    """What a monster is like, beyond its numbers."""

    attack: str = ""
    qualities: tuple[str, ...] = ()
    instinct: str = ""
    moves: tuple[str, ...] = ()


class Sheet(Record):
    """Each engine has a subclass, with the fields that are its own."""

    counted: ClassVar[tuple[str, ...]] = ("hp",)  # a correction reports putting these back

    id: int
    name: str
    kind: SheetKind = "character"
    family: str = ""  # the name shared by numbered copies
    role: str = ""  # what sets some copies apart: "archer"
    nature: Nature | None = None
    nicknames: tuple[str, ...] = ()
    player: str = ""
    first_name: str = ""  # if it has been renamed
    about: str = ""  # a villager's gender, race and occupation
    traits: dict[str, str] = {}  # what no rule reads, in the table's own words: look, age
    pet: Companion | None = None  # a companion that no move gives
    hp: int = 0
    status: Status = "up"
    attendance: Attendance = "here"
    stats: dict[str, int] = {}
    scores: dict[str, int] = {}
    overrides: Overrides = Overrides()
    tags: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    timers: tuple[Timer, ...] = ()
    gear: tuple[Item, ...] = ()
    thrown: tuple[Item, ...] = ()  # weapons that lie where they fell, until they are fetched
    coins: int = 0
    bonds: tuple[Bond, ...] = ()
    bonuses: tuple[Bonus, ...] = ()
    moves: tuple[str, ...] = ()
    pools: dict[str, int] = {}
    spent: tuple[str, ...] = ()  # once-in-a-career chances taken, and kinds of gear used
    wards: dict[str, int] = {}  # whom a pool was gained for
    tallies: dict[str, int] = {}  # running counts that nobody at the table needs to see
    on_paper: bool = True  # gear that the sheet does not list is unknown rather than absent

    @property
    def who(self) -> Who:
        return Who(id=self.id, name=self.name)

    @property
    def seat(self) -> str:
        """Whoever plays it. One who was never named goes by the name that the sheet began with."""
        return self.player or self.first_name or self.name

    @property
    def alive(self) -> bool:
        return self.status != "dead"

    @property
    def in_play(self) -> bool:
        return self.alive and self.attendance == "here"

    @property
    def aliases(self) -> tuple[str, ...]:
        """What else the table may call them."""
        return (*self.nicknames, *filter(None, [self.player]))

    @property
    def companion(self) -> Companion | None:
        return self.pet

    def with_companion(self, companion: Companion | None) -> Self:
        return self.but(pet=companion)

    @property
    def names_held(self) -> tuple[str, ...]:
        """What the sheet itself has given a name to, such as a companion or a god."""
        return (self.pet.name,) if self.pet else ()

    @property
    def terms(self) -> dict[str, int]:
        """The numbers that a formula may name."""
        return self.pools | self.stats

    @property
    def rules_held(self) -> set[str]:
        """The ids of the rules that it depends on."""
        return set(self.moves)

    def count(self, tag: str) -> int | None:
        """Uses of all gear with this tag, or None if the sheet does not record any."""
        items = [item for item in self.gear if tag in item.tags]
        return None if self.on_paper and not items else sum(item.quantity for item in items)


S = TypeVar("S", bound=Sheet)
S_co = TypeVar("S_co", bound=Sheet, covariant=True, default=Sheet)
"""An engine's own kind of sheet. Shared code leaves it out, and sees only the common part."""
