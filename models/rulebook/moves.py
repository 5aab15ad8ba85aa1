"""A move as a record."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator

from models.rulebook.effects import Bonus, Effect, Needy, Op, Option, Tier
from models.rulebook.faults import Fault
from models.rulebook.references import (
    Condition,
    Defines,
    Formula,
    GrantedMoves,
    MoveId,
    PickId,
    PoolId,
    Refers,
    Rule,
)
from models.words import slug

GREAT = 12
OWN = "Own Content"  # the pack of what was typed at the table or read from prep
UNROLLED = "unrolled"  # the option in a call that passes up the roll


class TierEffects(Rule):
    text: str = ""
    pick: int = 0  # how many of the move's options, before `do` happens
    gm: bool = False  # the GM picks
    do: tuple[Op, ...] = ()


class Pool(Rule):
    """Hold, or a counter like it, and what a point of it buys."""

    id: Annotated[str, Defines("pool", once=True)]
    name: str = "hold"
    spend: tuple[Option, ...] = ()
    of: PickId = ""  # a pick's id: a point buys one of the options taken from it
    most: Formula = ""  # a formula, in which a pick's id is how many were taken
    most_at_least: int = 0
    starts_full: bool = False
    lost_on_attack: bool = False
    ends_with_scene: bool = False
    for_self: bool = False  # it softens only hits on the holder
    tied: Condition = ""  # emptied when this condition ends


class Pick(Rule):
    """A lasting choice on the sheet: songs, a land, a deity's name. No options means free text."""

    id: Annotated[str, Defines("pick", once=True)]
    name: str
    count: Annotated[int | str, Refers("formula")] = 1  # a number or a formula
    more_at: tuple[int, ...] = ()  # levels that each bring one more
    fewer: bool = False
    swap_once: bool = False  # one may be traded at one level up
    options: tuple[Option, ...] = ()
    numbers: dict[str, str] = {}  # what its options may set: ids, and the names they are shown by
    spells: Annotated[str, Refers("spell_list")] = (
        ""  # a spell list, or `any`: its spells above level 0 are the options
    )
    lowers: bool = False  # a spell picked here is prepared a level lower; otherwise it is learned
    examples: tuple[str, ...] = ()  # for free text, and what "random" draws from


class Addition(Needy):
    """What a move adds to another move's options, or to what its hold buys."""

    move: MoveId
    options: tuple[Option, ...] = ()
    more: dict[Tier, int] = {}  # extra picks
    free: tuple[str, ...] = ()  # labels of spends that cost no hold


class Borrowing(Rule):
    """The move is another playbook's, chosen when this one is taken."""

    playbooks: Annotated[tuple[str, ...], Refers("playbook")] = ()  # none named means any other
    starting: bool = False
    levels_lower: int = 0


class Casting(Rule):
    """What a move that prepares spells draws on."""

    spells: Annotated[str, Refers("spell_list")]  # the list
    book: PickId = ""  # the pick that holds the spells known; without one, all of the list are


class Spell(Rule):
    id: str
    name: str
    levels: dict[str, int]  # by list; 0 is a cantrip or a rote
    text: str
    words: tuple[str, ...] = ()
    ongoing: bool = False  # it becomes a condition on the caster, named as the spell is
    taxing: bool = False  # -1 to cast while it is ongoing
    bars_casting: bool = False  # no other spell while it is ongoing
    ends_on_cast: bool = False
    ends_with_scene: bool = False  # it lasts only while the fight does
    do: tuple[Op, ...] = ()


class Move(Rule):
    id: str
    name: str
    source: str = ""
    kind: Literal["basic", "special", "job", "playbook", "skill"] = "playbook"
    text: str = ""
    written: str = ""  # the whole of it in the book's form, if it was read from that

    triggers: tuple[str, ...] = ()  # deeds in plain words, which call it in any person and tense
    phrases: tuple[str, ...] = ()  # patterns that name it, besides its name
    plain: tuple[str, ...] = ()  # those that are everyday words too, and need a clear frame
    fiction: tuple[str, ...] = ()  # patterns for the action that triggers it
    examples: tuple[str, ...] = ()
    counterexamples: tuple[str, ...] = ()

    # A stat, `any`, `bond`, `nothing`, or a follower's `loyalty` or `quality`. A move with no
    # roll shows its text when it is called, and then does what `success` says.
    roll: Annotated[Annotated[str, AfterValidator(str.lower)] | None, Refers("roll")] = None
    attack: Literal["melee", "ranged"] | None = None
    target: Literal["foe", "ally"] = "foe"
    procedure: Annotated[str | None, Refers("procedure")] = (
        None  # the flow that plays it, if not the move machine
    )
    casts: bool = False  # the spell named in the call must be prepared
    via: MoveId = ""  # calling it calls this move instead, with these bonuses taken up
    stake: int = 0  # coins paid to roll; each further such sum is +1

    success: TierEffects = TierEffects()
    partial: TierEffects = TierEffects()
    miss: TierEffects = TierEffects()
    unrolled: TierEffects | None = None  # what it does if it may be made without its roll, and is
    options: tuple[Option, ...] = ()

    # What having the move does.
    bonuses: tuple[Bonus, ...] = ()
    effects: tuple[Effect, ...] = ()
    adds: tuple[Addition, ...] = ()
    pool: Pool | None = None
    picks: tuple[Pick, ...] = ()
    grants: GrantedMoves = ()  # other moves that come with it
    casting: Casting | None = None
    rotes: Annotated[tuple[str, ...], Refers("spell")] = ()  # spells that are level 0 for the owner
    borrows: Borrowing | None = None

    # Who may take it.
    from_level: int = 0
    until_level: int | None = None
    requires: MoveId = ""
    replaces: MoveId = ""
    needs_pool: PoolId = ""  # borrowing it without this pool earns a warning

    @property
    def is_own(self) -> bool:
        return self.source == OWN and bool(self.written) and self.kind == "special"

    @property
    def is_phrased(self) -> bool:
        return bool(self.triggers or self.phrases or self.fiction)

    @property
    def is_passive(self) -> bool:
        named = self.roll or self.is_phrased or self.procedure
        called = named or self.success != TierEffects()
        spoken = any(slug(pattern) != slug(self.name) for pattern in self.plain)  # "smites"
        return self.kind == "playbook" and not (called or spoken)

    def faults(self) -> Iterator[Fault]:
        for tier in get_args(Tier):
            if self.outcome(tier).pick and not self.options:
                yield Fault((tier, "pick"), "nothing_to_pick")

    def outcome(self, tier: Tier) -> TierEffects:
        return {"success": self.success, "partial": self.partial, "miss": self.miss}[tier]


UNNAMED = Move(id="", name="unnamed move", kind="basic", roll="any")
"""What is rolled when dice were asked for and nobody named a move."""


def tier_of(total: int) -> Tier:
    return "success" if total >= 10 else "partial" if total >= 7 else "miss"
