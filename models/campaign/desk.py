"""What the GM keeps beside the sheets. It stays until it is removed, whatever the scene does.

One paper refers to another by name, since the GM may name a home or a foe before writing it up.
"""

from typing import Literal

from models.campaign.monster import Monster
from models.record import Record

Scope = Literal["adventure", "campaign"]


class Portent(Record):
    text: str
    passed: bool = False


class Danger(Record):
    name: str
    type: str = ""  # a label in the table of dangers, which gives its GM moves
    form: str = ""  # what it is within that type, such as a cult
    impulse: str = ""
    portents: tuple[Portent, ...] = ()
    doom: str = ""
    about: str = ""
    moves: tuple[str, ...] = ()  # the GM's own, beside those of its type
    stirred: int = 0  # higher for one that was made or ticked more recently

    @property
    def passed(self) -> int:
        return sum(portent.passed for portent in self.portents)

    @property
    def doomed(self) -> bool:
        return bool(self.portents) and self.passed == len(self.portents)


class Front(Record):
    id: int
    name: str
    scope: Scope = "adventure"
    dangers: tuple[Danger, ...] = ()
    stakes: tuple[str, ...] = ()
    settled: tuple[str, ...] = ()  # the stakes that play has answered
    cast: str = ""
    about: str = ""

    def with_danger(self, danger: Danger) -> "Front":
        """With this version of the danger of that name."""
        return self.but(dangers=tuple(danger if d.name == danger.name else d for d in self.dangers))


class Place(Record):
    """Somewhere that the party can be."""

    id: int
    name: str
    kind: Literal["site", "dungeon", "room", "steading"] = "site"
    within: int | None = None  # the place that a room is part of
    number: int | None = None  # a room's, on the map
    text: str = ""
    secrets: tuple[str, ...] = ()
    foes: tuple[str, ...] = ()  # each as it follows "add": "3 goblins"
    traps: tuple[str, ...] = ()
    loot: tuple[str, ...] = ()
    # For a game that keeps light and encounters. A room has its dungeon's unless it says.
    setting: str = ""  # wilds, dungeon or town, where its kind would mislead
    light: str = ""
    encounters: str = ""  # "2 in 6, dangerous, every 3 turns"


class Steading(Place):
    kind: Literal["steading"] = "steading"
    size: str = ""
    prosperity: str = ""
    population: str = ""
    defenses: str = ""
    tags: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()  # its feature and its problem, in words


class Note(Record):
    id: int
    text: str
    secret: bool = False
    thread: Literal["", "open", "closed"] = ""  # if the GM has marked it as a loose end
    player: str = ""  # whose own it is. Then it is secret from all but them and the GM.


class Npc(Record):
    """Somebody with a name and no numbers. One who can be hurt is a monster."""

    id: int
    name: str
    about: str = ""
    wants: str = ""
    home: str = ""
    fate: str = ""  # such as "dead", once play has settled it
    secrets: tuple[str, ...] = ()


class Clock(Record):
    id: int
    name: str
    segments: int = 4
    filled: int = 0
    about: str = ""  # what happens when it is full
    public: bool = False  # the players may see how full it is

    @property
    def face(self) -> str:
        return f"[{'#' * self.filled:.<{self.segments}}]"

    @property
    def full(self) -> bool:
        return self.filled >= self.segments


class OwnMonster(Monster):
    """An entry of the campaign's own bestiary. Those in the scene are sheets."""

    id: int
    about: str = ""
    jotted: bool = False  # it came of an "add monster", and the next one of its name replaces it


Named = Front | Place | Npc | Clock | OwnMonster
Prep = Named | Danger


def kind_of_prep(prep: Prep) -> str:
    """In the GM's word for it."""
    if isinstance(prep, Place):
        return prep.kind
    return "monster" if isinstance(prep, OwnMonster) else type(prep).__name__.lower()
