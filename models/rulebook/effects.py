"""The shared vocabulary of effects: bonuses that bend a number, and operations that happen.

An amount is a formula: a number, dice, or a sum with the sheet's stats, pools and `level` in it.
`needs` are facts that Squire can judge; they are listed in `models.dungeon_world.facts`.
"""

from collections.abc import Iterator
from typing import Any, Literal

from models.dice import Edge
from models.record import Record

Tier = Literal["miss", "partial", "success"]

# `target` is the foe, `ally` one other character, and `anyone` one character or oneself. Squire
# asks who, if the line did not say. `allies` is the rest of the party.
Recipient = Literal["self", "target", "ally", "anyone", "allies", "party"]

MoveHook = Literal["call", "miss", "partial", "success", "great", "hit", "rolled"]  # great: 12+
# `healer` is on having healed somebody else.
HarmHook = Literal["dealt", "harmed", "slew", "healer", "dying", "debilitated"]

Hook = MoveHook | HarmHook | Literal["camp", "scene_end", "level_up", "learned", "prepared"]


class Bonus(Record):
    """Bends a roll, a blow or a derived number. The same shape on a move, an item or a sheet."""

    # `damage` is what the owner deals, `harm` what is dealt to them, `healing` what they give.
    to: Literal["roll", "damage", "harm", "armor", "healing", "load"] = "roll"
    label: str = ""

    # Where it applies.
    moves: tuple[str, ...] = ()  # ids of moves, or of items for `healing`
    stats: tuple[str, ...] = ()
    against: int | None = None
    needs: tuple[str, ...] = ()
    when: str = ""  # a condition that only the GM can judge, so the bonus is offered
    at: tuple[Tier, ...] = ()  # offered only after a roll that lands on one of these

    # How long a granted one stays. `next` goes with the next move, whether or not it applied.
    lasts: Literal["always", "once", "next", "ongoing"] = "always"
    shared: bool = False  # the first of the party to use it uses it for all
    tied: str = ""  # ends when whoever granted it loses this condition
    by: int | None = None  # who granted it

    # What it does.
    amount: str = ""
    edge: Edge | None = None
    die: str = ""  # damage dice in place of the owner's own
    stat: str = ""  # rolled in place of the move's own
    tier: Tier | None = None  # the roll counts as this; with no `at`, there is no roll
    base: bool = False  # "n armor", of which only the best counts
    sole: bool = False  # armor in place of all other armor
    piercing: int = 0
    tags: tuple[str, ...] = ()  # `area` rolls for each target; `halved_first` is before armor
    halve: bool = False
    negate: bool = False
    ignores: Literal["", "clumsy", "hunger", "edge", "one_job"] = ""
    then: tuple["Op", ...] = ()  # its cost or sequel, which happens once it has been used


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
    ask_stat: str = ""  # a prompt's lead, such as "advantage on": the bonus is for a chosen stat
    late: bool = False  # may reach back to a roll that has just been made


class Gain(Record):
    """A negative amount spends. The pool's own limits hold, so a large one fills it."""

    pool: str
    amount: str = "1"
    reset: bool = False  # replaces what was held


class Mark(Record):
    """A condition on a sheet, which the GM can also clear with `unmark`."""

    name: str
    to: Recipient = "self"


class Supply(Record):
    """Uses of an item, or `coins`. A negative amount takes them away."""

    item: str
    amount: str = "1"


class Invitation(Record):
    """Something that the table may do next with one word, and that lapses if it does not."""

    label: str
    text: str = ""
    do: tuple["Op", ...] = ()


class Option(Record):
    label: str  # a short name; the explanation goes in `text`
    text: str = ""
    words: tuple[str, ...] = ()  # other ways to name it
    needs: tuple[str, ...] = ()
    sets: dict[str, int] = {}  # as a pick: numbers that it adds to the sheet's pools
    forges: dict[str, Any] = {}  # as a pick: its name for the signature weapon, or what it adds
    do: tuple["Op", ...] = ()


class Choice(Record):
    """Awaited if any option does something. Otherwise the options are only shown."""

    pick: int | str = 1
    options: tuple[Option, ...] = ()
    of: str = ""  # a pick's id: adds the options that the character has taken from it
    fewer: bool = False  # up to that many, or none
    gm: bool = False  # the GM chooses, not the player


class Op(Record):
    """One thing that happens. Exactly one field besides `needs` and `source` is set."""

    needs: tuple[str, ...] = ()
    source: str = ""  # the name of the move or bonus that it comes from, filled in by Squire

    damage: Blow | None = None
    heal: Mend | None = None
    grant: Grant | None = None
    boost: Bonus | None = None  # bends the roll or blow at hand, even one that is settled
    gain: Gain | None = None
    choose: Choice | None = None
    offer: Invitation | None = None
    mark: Mark | None = None
    unmark: Mark | None = None
    supply: Supply | None = None
    cure: Recipient | None = None  # one debility, chosen if there are several
    debility: Recipient | None = None  # mark one, of the sufferer's choice
    ward: str | None = None  # remember the target under this name, for the fact `warding`
    sunder: int | None = None  # lower the target's armor
    pick: str | None = None  # make or add to one of the character's picks
    ammo: int | None = None
    xp: int | None = None
    remind: str | None = None
    run: str | None = None  # a one-off written in Python, and after a space its argument

    @property
    def kind(self) -> str:
        said = (name for name, value in self.__dict__.items() if value is not None)
        return next(name for name in said if name not in ("needs", "source"))


class Effect(Record):
    """Operations that follow when something happens to the owner."""

    hook: tuple[Hook, ...]
    moves: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    instead: bool = False  # in place of what the tier would do; otherwise before it
    last: bool = False  # after what the tier does
    do: tuple[Op, ...] = ()


def within(value: object) -> Iterator[Record]:
    """Every record nested anywhere in a value."""
    if isinstance(value, Record):
        yield value
        value = tuple(value.__dict__.values())
    if isinstance(value, tuple):
        for member in value:
            if isinstance(member, Record | tuple):
                yield from within(member)
