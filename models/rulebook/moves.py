"""A move as a record."""

from typing import Annotated, Literal

from pydantic import AfterValidator

from models.record import Record
from models.rulebook.effects import Bonus, Effect, Op, Option, Tier
from models.words import slug

GREAT = 12


class TierEffects(Record):
    text: str = ""
    pick: int = 0  # how many of the move's options, before `do` happens
    gm: bool = False  # the GM picks
    do: tuple[Op, ...] = ()


class Pool(Record):
    """Hold, or a counter like it, and what a point of it buys."""

    id: str
    name: str = "hold"
    spend: tuple[Option, ...] = ()
    of: str = ""  # a pick's id: a point buys one of the options taken from it
    most: str = ""  # a formula, in which a pick's id is how many were taken
    most_at_least: int = 0
    starts_full: bool = False
    lost_on_attack: bool = False
    ends_with_scene: bool = False
    tied: str = ""  # emptied when this condition ends


class Pick(Record):
    """A lasting choice on the sheet: songs, a land, a deity's name. No options means free text."""

    id: str
    name: str
    count: int | str = 1  # a number or a formula
    more_at: tuple[int, ...] = ()  # levels that each bring one more
    fewer: bool = False
    swap_once: bool = False  # one may be traded at one level up
    options: tuple[Option, ...] = ()
    numbers: dict[str, str] = {}  # what its options may set: ids, and the names they are shown by
    spells: str = ""  # a spell list, or `any`: its spells above level 0 are the options
    lowers: bool = False  # a spell picked here is prepared a level lower; otherwise it is learned
    examples: tuple[str, ...] = ()  # for free text, and what "random" draws from


class Addition(Record):
    """What a move adds to another move's options, or to what its hold buys."""

    move: str
    needs: tuple[str, ...] = ()
    options: tuple[Option, ...] = ()
    more: dict[Tier, int] = {}  # extra picks
    free: tuple[str, ...] = ()  # labels of spends that cost no hold


class Borrowing(Record):
    """The move is another playbook's, chosen when this one is taken."""

    playbooks: tuple[str, ...] = ()  # none named means any other
    starting: bool = False
    levels_lower: int = 0


class Casting(Record):
    """What a move that prepares spells draws on."""

    spells: str  # the list
    book: str = ""  # the pick that holds the spells known; without one, all of the list are


class Spell(Record):
    id: str
    name: str
    levels: dict[str, int]  # by list; 0 is a cantrip or a rote
    text: str
    words: tuple[str, ...] = ()
    ongoing: bool = False  # it becomes a condition on the caster, named as the spell is
    taxing: bool = False  # -1 to cast while it is ongoing
    bars_casting: bool = False  # no other spell while it is ongoing
    ends_on_cast: bool = False
    do: tuple[Op, ...] = ()


class Move(Record):
    id: str
    name: str
    source: str = ""
    kind: Literal["basic", "special", "job", "playbook", "skill"] = "playbook"
    text: str = ""

    phrases: tuple[str, ...] = ()  # patterns that name it, besides its name
    plain: tuple[str, ...] = ()  # those that are everyday words too, and need a clear frame
    fiction: tuple[str, ...] = ()  # patterns for the action that triggers it
    examples: tuple[str, ...] = ()
    counterexamples: tuple[str, ...] = ()

    # A stat, `any`, `bond`, `nothing`, or a follower's `loyalty` or `quality`. A move with no
    # roll shows its text when it is called, and then does what `success` says.
    roll: Annotated[str, AfterValidator(str.lower)] | None = None
    attack: Literal["melee", "ranged"] | None = None
    target: Literal["foe", "ally"] = "foe"
    procedure: str | None = None  # the flow that plays it, if not the move machine
    casts: bool = False  # the spell named in the call must be prepared
    via: str = ""  # calling it calls this move instead, with these bonuses taken up
    stake: int = 0  # coins paid to roll; each further such sum is +1

    success: TierEffects = TierEffects()
    partial: TierEffects = TierEffects()
    miss: TierEffects = TierEffects()
    options: tuple[Option, ...] = ()

    # What having the move does.
    bonuses: tuple[Bonus, ...] = ()
    effects: tuple[Effect, ...] = ()
    adds: tuple[Addition, ...] = ()
    pool: Pool | None = None
    picks: tuple[Pick, ...] = ()
    grants: tuple[str, ...] = ()  # other moves that come with it
    casting: Casting | None = None
    rotes: tuple[str, ...] = ()  # spells that are level 0 for the owner
    borrows: Borrowing | None = None

    # Who may take it.
    from_level: int = 0
    until_level: int | None = None
    requires: str = ""
    replaces: str = ""
    needs_pool: str = ""  # borrowing it without this pool earns a warning

    @property
    def is_passive(self) -> bool:
        called = (
            self.roll
            or self.phrases
            or self.fiction
            or self.procedure
            or self.success != TierEffects()
        )
        spoken = any(slug(pattern) != slug(self.name) for pattern in self.plain)  # "smites"
        return self.kind == "playbook" and not (called or spoken)

    def outcome(self, tier: Tier) -> TierEffects:
        return {"success": self.success, "partial": self.partial, "miss": self.miss}[tier]


UNNAMED = Move(id="", name="unnamed move", kind="basic", roll="any")
"""What is rolled when dice were asked for and nobody named a move."""


def tier_of(total: int) -> Tier:
    return "success" if total >= 10 else "partial" if total >= 7 else "miss"
