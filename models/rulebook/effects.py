"""The shared vocabulary of effects: bonuses that bend a number, and operations that happen."""

from typing import Literal

from models.dice import Edge
from models.record import Record

Tier = Literal["miss", "partial", "success"]
Recipient = Literal["self", "target", "ally", "allies", "party"]


class Bonus(Record):
    """Bends a roll, a blow or a derived number. The same shape on a move, an item or a sheet."""

    to: Literal["roll", "damage", "harm", "armor"] = "roll"  # damage is dealt; harm is taken
    label: str = ""

    # Where it applies.
    moves: tuple[str, ...] = ()
    stats: tuple[str, ...] = ()
    against: int | None = None
    needs: tuple[str, ...] = ()  # facts that Squire can judge
    when: str = ""  # a condition that only the GM can judge, so the bonus is offered
    at: tuple[Tier, ...] = ()  # offered only after a roll that lands on one of these
    lasts: Literal["always", "once", "ongoing"] = "always"

    # What it does.
    amount: str = ""  # a number, dice, or a sum with names in it: `1d6+level`
    edge: Edge | None = None
    tier: Tier | None = None  # the roll counts as this; with no `at`, there is no roll
    base: bool = False  # "n armor", of which only the best counts
    piercing: int = 0
    tags: tuple[str, ...] = ()
    halve: bool = False
    ignores: str = ""  # a tag that does not hinder the owner
    then: tuple["Op", ...] = ()  # happens once the bonus has been used


class Blow(Record):
    amount: str = "own"
    by: Literal["self", "target", "nobody"] = "self"
    to: Recipient = "target"
    tags: tuple[str, ...] = ()
    bonuses: tuple[Bonus, ...] = ()


class Mend(Record):
    amount: str
    to: Recipient = "self"


class Grant(Record):
    bonus: Bonus
    to: Recipient = "self"
    against_target: bool = False
    late: bool = False  # may reach back to a roll that has just been made


class Gain(Record):
    pool: str
    amount: str = "1"
    reset: bool = False  # replaces what was held


class Invitation(Record):
    """Something that the table may do next, and that lapses if it does not."""

    label: str
    text: str = ""
    do: tuple["Op", ...] = ()


class Option(Record):
    label: str
    text: str = ""
    words: tuple[str, ...] = ()  # other ways to name it
    needs: tuple[str, ...] = ()
    do: tuple["Op", ...] = ()


class Choice(Record):
    pick: int = 1
    options: tuple[Option, ...] = ()


class Op(Record):
    """One thing that happens. Exactly one field besides `needs` is set."""

    needs: tuple[str, ...] = ()

    damage: Blow | None = None
    heal: Mend | None = None
    grant: Grant | None = None
    boost: Bonus | None = None  # bends the blow at hand, even one that has landed
    gain: Gain | None = None
    choose: Choice | None = None
    offer: Invitation | None = None
    ammo: int | None = None
    remind: str | None = None
    run: str | None = None  # a one-off, written in Python

    @property
    def kind(self) -> str:
        return next(name for name, value in self if value is not None and name != "needs")
