"""A sheet's derived numbers."""

from collections.abc import Iterable
from math import ceil

from models.bookkeeping.formulas import amount as amount
from models.dungeon_world.sheet import DwSheet
from models.rulebook.book import Rulebook
from models.rulebook.gear import Item

COINS_PER_WEIGHT = 100
_AT_HAND = {"worn", "ammo", "hand", "close", "reach", "near", "far"}
_SCORE_OF = {-3: 3, -2: 5, -1: 8, 0: 10, 1: 13, 2: 16, 3: 18}
_LOWEST_SCORE = {3: 18, 2: 16, 1: 13, 0: 9, -1: 6, -2: 4}


def modifier_of(score: int) -> int:
    return next((modifier for modifier, lowest in _LOWEST_SCORE.items() if score >= lowest), -3)


def score_of(modifier: int) -> int:
    """A typical score, for a rule that wants one from a sheet that has only modifiers."""
    return _SCORE_OF[max(-3, min(3, modifier))]


def max_hp(book: Rulebook, sheet: DwSheet) -> int:
    if sheet.overrides.max_hp is not None:
        return sheet.overrides.max_hp
    if is_villager(book, sheet):
        return ceil(sheet.scores["con"] / 4)
    con = sheet.scores["con"] if book.rules.scores else sheet.stats["con"]
    return max(1, base_hp(book, sheet) + con)


def base_hp(book: Rulebook, sheet: DwSheet) -> int:
    return book.playbooks[sheet.playbook].hp if sheet.base_hp is None else sheet.base_hp


def is_villager(book: Rulebook, sheet: DwSheet) -> bool:
    return bool(sheet.playbook) and book.playbooks[sheet.playbook].villager


def load(book: Rulebook, sheet: DwSheet) -> int:
    if sheet.overrides.load is not None or not sheet.playbook:
        return sheet.overrides.load or 0
    return book.playbooks[sheet.playbook].load + sheet.stats["str"]


def weight(sheet: DwSheet) -> int:
    """A bottomless bag is taken to hold whatever is not worn or wielded."""
    gear, coins = sheet.gear, sheet.coins
    if any("bottomless" in item.tags and item.quantity for item in gear):
        gear, coins = tuple(item for item in gear if _is_at_hand(item)), 0
    return int(sum(item.carried_weight for item in gear)) + coins // COINS_PER_WEIGHT


def _is_at_hand(item: Item) -> bool:
    return bool(item.armor or item.armor_bonus or _AT_HAND & {*item.tags})


def best_skill(sheets: Iterable[DwSheet], skill: str) -> int:
    """Among the hirelings who are on their feet."""
    return max((sheet.stats.get(skill, 0) for sheet in sheets if sheet.status == "up"), default=0)


def over_load(book: Rulebook, sheet: DwSheet) -> int:
    has_load = sheet.playbook or sheet.overrides.load is not None
    return max(0, weight(sheet) - load(book, sheet)) if has_load else 0


def damage(book: Rulebook, sheet: DwSheet) -> str | None:
    """The sheet's own damage dice, if it has any."""
    if sheet.overrides.damage or not sheet.playbook:
        return sheet.overrides.damage
    return book.playbooks[sheet.playbook].damage


def pool_most(book: Rulebook, sheet: DwSheet, id: str) -> int | None:
    """A pick that has not been made yet counts as made in full."""
    if not (pool := book.pools.get(id)) or not pool.most:
        return None
    named = {key: pick for key, pick in book.picks.items() if key in pool.most}
    picks = {key: len(sheet.picks.get(key, ())) or int(pick.count) for key, pick in named.items()}
    return max(pool.most_at_least, amount(sheet, pool.most, **picks).bonus)
