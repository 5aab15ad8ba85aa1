"""What Squire can judge for itself: the names that a record's `needs` may use.

A need is a name, maybe with `not` before it and an argument after: `not marked frenzy`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from models.dungeon_world import casting, numbers
from models.words import slug

if TYPE_CHECKING:
    from models.dungeon_world.bonuses import Situation

_HIGHEST_WITH_A_ONE = 7


def _can_spend_ammo(now: Situation, _: str) -> bool:
    tags = {*now.weapon.tags} if now.weapon else {"near"}
    thrown = "thrown" in tags or not tags & {"near", "far"}
    return not thrown and now.sheet.count("ammo") != 0


def _carries(now: Situation, what: str) -> bool:
    """An item by id, or any item with this tag, and after it how many."""
    name, _, count = what.partition(" ")
    held = sum(item.quantity for item in now.sheet.gear if name in (item.id, *item.tags))
    return held >= int(count or 1)


def _picked(now: Situation, label: str) -> bool:
    return any(slug(label) == slug(own) for labels in now.sheet.picks.values() for own in labels)


def _may_show_a_one(now: Situation, _: str) -> bool:
    """On a kept die. With only a total to go by, whenever the sum allows it."""
    if now.result is None:
        return False
    return 1 in now.result.kept if now.result.kept else now.result.natural <= _HIGHEST_WITH_A_ONE


def _wields(now: Situation, tags: str) -> bool:
    """A weapon with any of these tags or ids."""
    return now.weapon is not None and bool({now.weapon.id, *now.weapon.tags} & {*tags.split()})


def _attacks(now: Situation, kind: str) -> bool:
    """`melee` or `ranged`. Damage dealt without a move counts as melee."""
    move = now.book.moves.get(now.move)
    return (move.attack if move else "melee") == kind


FACTS: dict[str, Callable[[Situation, str], bool]] = {
    # The sheet
    "ammo": _can_spend_ammo,
    "armored": lambda now, _: any(item.armor for item in now.sheet.gear),
    "carries": _carries,
    "debilitated": lambda now, _: bool(now.sheet.debilities),
    "encumbered": lambda now, _: numbers.over_load(now.book, now.sheet) > 0,
    "holds": lambda now, pool: now.sheet.pools.get(pool, 0) > 0,
    "knows": lambda now, move: move in now.sheet.moves,
    "level": lambda now, level: now.sheet.level >= int(level),
    "marked": lambda now, condition: slug(condition) in map(slug, now.sheet.conditions),
    "picked": _picked,
    "playbook": lambda now, id: now.sheet.playbook == id,
    # Spells
    "casts_as": lambda now, spells: casting.list_for(now.book, now.sheet, now.said) == spells,
    "prepared": lambda now, _: casting.has_prepared(now.book, now.sheet),
    "spell_level": lambda now, level: casting.best_level(now.book, now.sheet) >= int(level),
    "spell_ongoing": lambda now, _: bool(casting.ongoing(now.book, now.sheet)),
    "taxed": lambda now, n: sum(s.taxing for s in casting.ongoing(now.book, now.sheet)) >= int(n),
    # The move
    "attacks": _attacks,
    "making": lambda now, moves: now.move in moves.split(),
    "may_show_a_one": _may_show_a_one,
    "said": lambda now, words: any(word in now.said for word in words.split()),
    "tier": lambda now, tiers: now.tier in tiers.split(),
    "total": lambda now, least: now.result is not None and now.result.total >= int(least),
    "wields": _wields,
    # Its targets
    "helping": lambda now, _: any(target.id != now.sheet.id for target in now.targets),
    "target_marked": lambda now, mark: any(mark in t.conditions for t in now.targets),
    "target_up": lambda now, _: any(target.status == "up" for target in now.targets),
    "warding": lambda now, name: any(t.id == now.sheet.wards.get(name) for t in now.targets),
}
