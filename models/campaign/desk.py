"""What the GM keeps beside the sheets: fronts, steadings, notes and NPCs."""

from typing import Literal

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
    stirred: int = 0  # higher for one that was made or ticked more recently

    @property
    def passed(self) -> int:
        return sum(portent.passed for portent in self.portents)

    @property
    def doomed(self) -> bool:
        return self.passed == len(self.portents)


class Front(Record):
    id: int
    name: str
    scope: Scope = "adventure"
    dangers: tuple[Danger, ...] = ()
    stakes: tuple[str, ...] = ()
    cast: str = ""

    def with_danger(self, danger: Danger) -> "Front":
        """With this version of the danger of that name."""
        return self.but(dangers=tuple(danger if d.name == danger.name else d for d in self.dangers))


class Steading(Record):
    id: int
    name: str
    size: str
    prosperity: str
    population: str
    defenses: str
    tags: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()  # its feature and its problem, in words


class Note(Record):
    id: int
    text: str
    secret: bool = False


class Npc(Record):
    """Somebody with a name and no numbers. One who can be hurt is a monster."""

    id: int
    name: str
    about: str = ""
    wants: str = ""
