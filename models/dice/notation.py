"""Dice expressions such as `2d6+1`, `b[2d8]+2`, `3d6kl2` and `2d10x10`."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from models.refusal import Refusal
from models.value import Value

MOST_DICE = 100
MOST_SIDES = 1000

Edge = Literal["advantage", "disadvantage"]

_TERM = re.compile(
    r"""(?P<sign>[+-]?)(?:
        (?:(?P<pick>[bw])\[)?
        (?P<count>\d{0,9})d(?P<sides>\d{1,9}|%)
        (?:k(?P<keep>[hl])(?P<kept>\d{0,9}))?
        (?(pick)(?P<inner>[+-]\d{1,9})?\])
        (?:[x*](?P<times>\d{1,9}))?
      | (?P<flat>\d{1,9}))""",
    re.VERBOSE | re.ASCII,
)


def net_edge(edges: Iterable[Edge | None]) -> Edge | None:
    """Edges never stack, and any advantage cancels any disadvantage."""
    kinds = {edge for edge in edges if edge}
    return kinds.pop() if len(kinds) == 1 else None


class Pool(Value):
    """Like dice rolled together, of which the best or worst `keep` count."""

    count: int
    sides: int
    keep: int
    best: bool = True
    times: int = 1  # negative for dice that are subtracted

    @property
    def edge(self) -> Edge | None:
        if self.keep == self.count:
            return None
        return "advantage" if self.best else "disadvantage"

    def with_edge(self, edge: Edge | None) -> "Pool":
        net = net_edge([self.edge, edge])
        if net == self.edge:
            return self
        return self.but(count=self.keep + (net is not None), best=net != "disadvantage")

    def kept(self, faces: Sequence[int]) -> list[int]:
        kept = list(faces)
        for face in sorted(faces, reverse=self.best)[self.keep :]:
            kept.remove(face)
        return kept

    def __str__(self) -> str:
        dice = f"{self.count if self.count > 1 else ''}d{self.sides}"
        if self.edge and self.keep == 1:
            dice = f"{'b' if self.best else 'w'}[{dice}]"
        elif self.edge:
            dice += f"k{'h' if self.best else 'l'}{self.keep}"
        return dice + (f"x{abs(self.times)}" if abs(self.times) != 1 else "")


class Dice(Value):
    pools: tuple[Pool, ...] = ()
    bonus: int = 0

    @property
    def sides(self) -> list[int]:
        """One entry for each die to roll, in the order that faces are given."""
        return [pool.sides for pool in self.pools for _ in range(pool.count)]

    @property
    def span(self) -> tuple[int, int]:
        """The lowest and highest sum of the dice, without the bonus."""
        ends = [
            (pool.keep * pool.times, pool.keep * pool.sides * pool.times) for pool in self.pools
        ]
        return sum(map(min, ends)), sum(map(max, ends))

    @property
    def average(self) -> float:
        return self.bonus + sum(pool.times * _average(pool) for pool in self.pools)

    def with_edge(self, edge: Edge | None) -> "Dice":
        """An edge is one more of the base dice; bonus dice are still rolled once."""
        if not (edge and self.pools):
            return self
        return self.but(pools=(self.pools[0].with_edge(edge), *self.pools[1:]))

    def __add__(self, other: "Dice") -> "Dice":
        return Dice(self.pools + other.pools, self.bonus + other.bonus)

    def __str__(self) -> str:
        terms = "".join(f"{'-' if pool.times < 0 else '+'}{pool}" for pool in self.pools)
        return (terms + (f"{self.bonus:+}" if self.bonus or not terms else "")).removeprefix("+")


@lru_cache(maxsize=512)
def parse_dice(text: str) -> Dice:
    """Read an expression. A plain number is dice with no pools."""
    source = "".join(text.lower().split())
    pools, bonus, at = [], 0, 0
    while at < len(source) or not at:
        term = _TERM.match(source, at)
        if not term or (at and not term["sign"]):
            raise Refusal("not_dice", text=text)
        sign = -1 if term["sign"] == "-" else 1
        bonus += sign * int(term["flat"] or term["inner"] or 0)
        if term["sides"]:
            pools.append(_pool(term, sign))
        at = term.end()
    if (count := sum(pool.count for pool in pools)) > MOST_DICE:
        raise Refusal("too_many_dice", count=count, most=MOST_DICE)
    return Dice(tuple(pools), bonus)


def _pool(term: re.Match[str], sign: int) -> Pool:
    count, times = int(term["count"] or 1), int(term["times"] or 1)
    sides = 100 if term["sides"] == "%" else int(term["sides"])
    keep = int(term["kept"] or 1) if term["pick"] or term["keep"] else count
    if sides > MOST_SIDES:
        raise Refusal("too_many_sides", sides=sides, most=MOST_SIDES)
    if not (sides and times and 0 < keep <= count):
        raise Refusal("not_dice", text=term.string)
    worst = keep < count and (term["pick"] == "w" or term["keep"] == "l")
    return Pool(count, sides, keep, not worst, sign * times)


def _average(pool: Pool) -> float:
    """Exact for a whole pool or one kept die, which is all that damage uses."""
    if not pool.edge:
        return pool.keep * (pool.sides + 1) / 2
    best = sum(1 - (face / pool.sides) ** pool.count for face in range(pool.sides))
    return pool.keep * (best if pool.best else pool.sides + 1 - best)
