"""A move as a record."""

from typing import Literal

from models.record import Record
from models.rulebook.effects import Bonus, Op, Option, Tier

TIERS: tuple[Tier, ...] = ("miss", "partial", "success")


class Outcome(Record):
    text: str = ""
    pick: int = 0  # how many of the move's options, before `do` happens
    do: tuple[Op, ...] = ()


class Pool(Record):
    """Hold, or a counter like it, and what a point of it buys."""

    id: str
    name: str = "hold"
    spend: tuple[Option, ...] = ()
    lost_on_attack: bool = False


class Move(Record):
    id: str
    name: str
    source: str = ""
    kind: Literal["basic", "special", "job", "playbook"] = "playbook"
    text: str = ""

    phrases: tuple[str, ...] = ()  # patterns that name it, besides its name
    plain: tuple[str, ...] = ()  # those that are everyday words too, and need a clear frame
    fiction: tuple[str, ...] = ()  # patterns for the action that triggers it
    examples: tuple[str, ...] = ()
    counterexamples: tuple[str, ...] = ()

    roll: str | None = None  # a stat, `any`, `bond` or `nothing`; None for a move with no roll
    attack: Literal["melee", "ranged"] | None = None
    target: Literal["foe", "ally"] = "foe"
    procedure: str | None = None  # the flow that plays it, if not the move machine

    success: Outcome = Outcome()
    partial: Outcome = Outcome()
    miss: Outcome = Outcome()
    options: tuple[Option, ...] = ()
    pool: Pool | None = None
    bonuses: tuple[Bonus, ...] = ()

    def outcome(self, tier: Tier) -> Outcome:
        return {"success": self.success, "partial": self.partial, "miss": self.miss}[tier]


def tier_of(total: int) -> Tier:
    return "success" if total >= 10 else "partial" if total >= 7 else "miss"
