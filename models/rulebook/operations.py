"""The operations of the effects vocabulary. Each says how it is written, whom and what it names,
and what it does. What takes dice or a game's own rules, it leaves to the `Performer`.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Any, Literal, Protocol, Self

from pydantic import PositiveInt

from models.bookkeeping.formulas import amount
from models.bookkeeping.inventory import use_up
from models.bookkeeping.tallies import end_condition
from models.campaign.campaign import Campaign
from models.campaign.sheet import Sheet
from models.events import Event, noted
from models.rulebook.book import Rulebook
from models.rulebook.effects import Bonus, Op, Operation, Option, Recipient, Someone
from models.rulebook.references import (
    Condition,
    Defines,
    Formula,
    PickId,
    PoolId,
    Reference,
    Refers,
)


class Performer(Protocol):
    """The flow that works through a list of operations for one sheet."""

    @property
    def campaign(self) -> Campaign: ...
    @property
    def book(self) -> Rulebook: ...
    @property
    def sheet(self) -> Sheet: ...
    @property
    def name(self) -> str: ...
    def recipients(self, to: Recipient) -> list[Any]: ...
    def tell(self, events: Event | Iterable[Event]) -> None: ...
    def deal(self, blow: "Blow") -> None: ...
    def heal(self, mend: "Mend") -> None: ...
    def grant(self, grant: "Grant") -> None: ...
    def boost(self, bonus: Bonus) -> None: ...
    def gain(self, gain: "Gain") -> None: ...
    def supply(self, item: str, count: int) -> None: ...
    def offer(self, invitation: "Invitation") -> None: ...
    def choose_debility(self, sheet: Any, *, marked: bool) -> None: ...
    def aim(self, aim: "Aim") -> None: ...
    def ward(self, name: str) -> None: ...
    def sunder(self, points: int) -> None: ...
    def make_pick(self, id: str, *, swap: bool) -> None: ...
    def mark_xp(self, points: int) -> None: ...
    def run(self, one_off: str, words: tuple[str, ...]) -> None: ...


class Aimed(Operation):
    to: Recipient = "self"

    def recipient(self, *, friendly: bool) -> Recipient | None:
        return self.to


class AtTarget(Operation):
    def recipient(self, *, friendly: bool) -> Recipient | None:
        return "ally" if friendly else "target"


class Blow(Aimed):
    key = "damage"

    amount: str = "own"
    by: Literal["self", "target", "nobody"] = "self"
    to: Recipient = "target"
    tags: tuple[str, ...] = ()
    bonuses: tuple[Bonus, ...] = ()

    def recipient(self, *, friendly: bool) -> Recipient | None:
        """Damage can wait for its target."""
        return None if self.to == "target" else self.to

    def references(self) -> Iterator[Reference]:
        yield from super().references()
        if self.amount != "own":
            yield Reference(self.place_of("amount"), "formula", self.amount)

    def perform(self, at: Performer) -> None:
        at.deal(self)


class Mend(Aimed):
    key = "heal"

    amount: Formula

    def perform(self, at: Performer) -> None:
        at.heal(self)


class Grant(Aimed):
    key = "grant"

    bonus: Bonus
    against_target: bool = False
    ask_stat: str = ""  # a prompt's lead, such as "advantage on": the bonus is for a chosen stat
    late: bool = False  # may reach back to a roll that has just been made

    def perform(self, at: Performer) -> None:
        at.grant(self)


class Boost(Operation):
    """Bends the roll or blow at hand, even one that is settled."""

    key = "boost"
    only = "bonus"

    bonus: Bonus

    def perform(self, at: Performer) -> None:
        at.boost(self.bonus)


class Gain(Operation):
    """A negative amount spends. The pool's own limits hold, so a large one fills it."""

    key = "gain"

    pool: PoolId
    amount: Formula = "1"
    reset: bool = False  # replaces what was held
    theirs: bool = False  # whoever was named holds it, on the one who made the move

    def perform(self, at: Performer) -> None:
        at.gain(self)


class Choice(Operation):
    """Awaited if any option does something, and otherwise only shown. The performer asks it."""

    key = "choose"

    pick: Annotated[int | str, Refers("formula")] = 1
    options: tuple[Option, ...] = ()
    of: PickId = ""  # adds the options that the character has taken from this pick
    fewer: bool = False  # up to that many, or none
    gm: bool = False  # the GM chooses, not the player
    aim: Someone | None = None  # what is picked has one target, and more if an option `widens` it


class Aim(Operation):
    """What follows reaches only so many of the targets. The performer asks for a missing second."""

    key = "aim"

    to: Someone = "target"
    count: PositiveInt = 1
    fewer: bool = False  # up to that many, so nobody is asked for

    def perform(self, at: Performer) -> None:
        at.aim(self)


class Invitation(Operation):
    """Something that the table may do next with one word, and that lapses if it does not."""

    key = "offer"

    label: str
    text: str = ""
    do: tuple[Op, ...] = ()

    def perform(self, at: Performer) -> None:
        at.offer(self)


class Mark(Aimed):
    """A condition on a sheet, which the GM can also clear with `unmark`."""

    key = "mark"

    name: Annotated[str, Defines("condition")]

    def perform(self, at: Performer) -> None:
        for sheet in at.recipients(self.to):
            if self.name not in sheet.conditions:
                at.campaign.update(sheet, conditions=(*sheet.conditions, self.name))
                at.tell(noted("marked", who=sheet.who, condition=self.name))


class Unmark(Aimed):
    key = "unmark"

    name: Condition

    def perform(self, at: Performer) -> None:
        for sheet in at.recipients(self.to):
            at.tell(end_condition(at.campaign, at.book, sheet, self.name))


class Supply(Operation):
    """Uses of an item, or `coins`. A negative amount takes them away."""

    key = "supply"

    item: Annotated[str, Refers("item")]
    amount: Formula = "1"

    def perform(self, at: Performer) -> None:
        at.supply(self.item, at.campaign.total_of(str(amount(at.sheet, self.amount))))


class Cure(Aimed):
    """Ends one debility, chosen if there are several."""

    key = "cure"
    only = "to"

    to: Recipient

    def perform(self, at: Performer) -> None:
        for sheet in at.recipients(self.to):
            at.choose_debility(sheet, marked=False)


class Debilitate(Aimed):
    """Marks one debility, of the sufferer's choice."""

    key = "debility"
    only = "to"

    to: Recipient

    def perform(self, at: Performer) -> None:
        for sheet in at.recipients(self.to):
            at.choose_debility(sheet, marked=True)


class Ward(AtTarget):
    """Remembers the target under a name, for the fact `warding`."""

    key = "ward"
    only = "name"

    name: Annotated[str, Defines("ward")]

    def perform(self, at: Performer) -> None:
        at.ward(self.name)


class Sunder(AtTarget):
    """Lowers the target's armor."""

    key = "sunder"
    only = "points"

    points: int

    def perform(self, at: Performer) -> None:
        at.sunder(self.points)


class MakePick(Operation):
    """Makes or adds to one of the character's picks. `swap ID` trades one of its options."""

    key = "pick"
    only = "id"

    id: PickId
    swap: bool = False

    @classmethod
    def fields_from(cls, written: Any) -> Any:
        swap = isinstance(written, str) and written.startswith("swap ")
        return {"id": written.removeprefix("swap ") if swap else written, "swap": swap}

    def as_written(self, fields: dict[str, Any]) -> Any:
        return f"swap {self.id}" if self.swap else self.id

    def perform(self, at: Performer) -> None:
        at.make_pick(self.id, swap=self.swap)


class SpendAmmo(Operation):
    key = "ammo"
    only = "count"

    count: int

    def perform(self, at: Performer) -> None:
        if at.sheet.count("ammo") is None:
            at.tell(noted("unrecorded", who=at.sheet.who, count=self.count, what="ammo"))
        at.tell(use_up(at.campaign, at.sheet, "ammo", self.count))


class MarkXp(Operation):
    key = "xp"
    only = "points"

    points: int

    def perform(self, at: Performer) -> None:
        at.mark_xp(self.points)


class Remind(Operation):
    key = "remind"
    only = "text"

    text: str

    def perform(self, at: Performer) -> None:
        at.tell(noted("reminder", who=at.sheet.who, move=at.name, text=self.text))


class Run(Operation):
    """A function written in Python, for what the other operations cannot say, and its words."""

    key = "run"
    only = "name"

    name: Annotated[str, Refers("one_off")]
    words: tuple[str, ...] = ()

    @classmethod
    def of(cls, one_off: Callable[..., None], *words: str) -> Self:
        return cls(name=one_off.__name__, words=tuple(w for each in words for w in each.split()))

    @classmethod
    def fields_from(cls, written: Any) -> Any:
        name, *words = (isinstance(written, str) and written.split()) or [written]
        return {"name": name, "words": words}

    def as_written(self, fields: dict[str, Any]) -> Any:
        return " ".join((self.name, *self.words))

    def recipient(self, *, friendly: bool) -> Recipient | None:
        return "anyone" if self.words[-1:] == ("anyone",) else None

    def perform(self, at: Performer) -> None:
        at.run(self.name, self.words)
