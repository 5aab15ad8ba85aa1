"""The exact chance of each sum of some dice."""

from collections import Counter
from itertools import combinations_with_replacement
from math import factorial, prod

from models.dice.notation import Dice, Pool


def ways_of(dice: Dice) -> Counter[int]:
    """How many throws give each sum, before the bonus."""
    ways = Counter({0: 1})
    for pool in dice.pools:
        parts = [pool] if pool.edge else [Pool(1, pool.sides, 1, times=pool.times)] * pool.count
        for part in parts:
            ways = _combined(ways, _ways_of_pool(part))
    return ways


def _ways_of_pool(pool: Pool) -> Counter[int]:
    ways: Counter[int] = Counter()
    for faces in combinations_with_replacement(range(1, pool.sides + 1), pool.count):
        orders = factorial(pool.count) // prod(map(factorial, Counter(faces).values()))
        ways[sum(pool.kept(faces)) * pool.times] += orders
    return ways


def _combined(first: Counter[int], second: Counter[int]) -> Counter[int]:
    ways: Counter[int] = Counter()
    for one, times in first.items():
        for other, more in second.items():
            ways[one + other] += times * more
    return ways
