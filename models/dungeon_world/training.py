"""How a sheet gains moves, picks and stats."""

from collections import Counter
from typing import Any

from models.dungeon_world import numbers
from models.dungeon_world.sheet import SINCE, DwSheet
from models.rulebook.book import Rulebook
from models.rulebook.effects import Option
from models.rulebook.gear import Item
from models.rulebook.moves import Borrowing, Move, Pick

SIGNATURE_WEAPON = "signature_weapon"
_FIRST_ADVANCE = 2  # a level lower than this, only starting moves can be borrowed


def with_moves(book: Rulebook, sheet: DwSheet, *ids: str) -> DwSheet:
    for move in (book.moves[id] for id in ids):
        if move.id in sheet.moves:
            continue
        sheet = sheet.but(moves=(*(id for id in sheet.moves if id != move.replaces), move.id))
        if move.pool and move.pool.starts_full:
            full = numbers.pool_most(book, sheet, move.pool.id) or 0
            sheet = sheet.but(pools=sheet.pools | {move.pool.id: full})
        sheet = sheet.but(tallies=sheet.tallies | _late_starts(book, sheet, move))
        sheet = with_moves(book, sheet, *move.grants)
    return sheet


def _late_starts(book: Rulebook, sheet: DwSheet, move: Move) -> dict[str, int]:
    """Levels in another playbook count from its first move, and in magic from its start."""
    own = book.playbooks[sheet.playbook]
    if move.id in (*own.starting, *own.advanced):
        return {}
    lenders = [p.id for p in book.playbooks.values() if move.id in (*p.starting, *p.advanced)]
    firsts = [id for id in lenders if not lenders[1:] and id + SINCE not in sheet.tallies]
    magic = [move.id, move.casting.book] if move.casting else []
    return {id + SINCE: sheet.level for id in (*firsts, *magic) if id}


def with_background(book: Rulebook, sheet: DwSheet, id: str) -> DwSheet:
    others = tuple(move for move in sheet.moves if move != sheet.background)
    return with_moves(book, sheet.but(moves=others, background=id), id)


def with_stat(book: Rulebook, sheet: DwSheet, stat: str, value: int) -> DwSheet:
    """`value` is a score if the sheet has scores. Current HP follows the maximum."""
    changed = sheet.but(
        stats=sheet.stats | {stat: numbers.modifier_of(value) if sheet.scores else value},
        scores=sheet.scores and sheet.scores | {stat: value},
    )
    return with_hp_following(book, sheet, changed)


def with_hp_following(book: Rulebook, before: DwSheet, after: DwSheet) -> DwSheet:
    most = numbers.max_hp(book, after)
    gained = max(0, most - numbers.max_hp(book, before)) if before.hp else 0
    return after.but(hp=min(most, before.hp + gained))


def with_picks(book: Rulebook, sheet: DwSheet, picks: dict[str, tuple[str, ...]]) -> DwSheet:
    """A pool whose size is the number of picks shrinks to fit."""
    sheet = _with_what_picks_bring(book, sheet, sheet.but(picks=sheet.picks | picks))
    limits = {id: numbers.pool_most(book, sheet, id) for id in sheet.pools}
    pools = {
        id: n if (most := limits[id]) is None else min(n, most) for id, n in sheet.pools.items()
    }
    return sheet.but(pools=pools)


def _with_what_picks_bring(book: Rulebook, before: DwSheet, sheet: DwSheet) -> DwSheet:
    """An animal companion's numbers, and the signature weapon, follow from the picks."""
    old, new = _picked(book, before), _picked(book, sheet)
    pools = Counter(sheet.pools)
    for option in old:
        pools.subtract(option.sets)
    for option in new:
        pools.update(option.sets)
    sheet = sheet.but(pools={id: max(0, count) for id, count in pools.items()})
    forged = [option.forges for option in new if option.forges]
    if forged == [option.forges for option in old if option.forges]:
        return sheet
    others = tuple(item for item in sheet.gear if item.id != SIGNATURE_WEAPON)
    return sheet.but(gear=(_forge(forged), *others))


def _picked(book: Rulebook, sheet: DwSheet) -> list[Option]:
    made = ((book.picks[id], labels) for id, labels in sheet.picks.items() if id in book.picks)
    return [option for pick, labels in made for option in pick.options if option.label in labels]


def _forge(parts: list[dict[str, Any]]) -> Item:
    name = next((part["name"] for part in parts if "name" in part), "weapon")
    sums = {
        key: sum(part.get(key, 0) for part in parts) for key in ("weight", "damage", "piercing")
    }
    tags = tuple(dict.fromkeys(tag for part in parts for tag in part.get("tags", ())))
    return Item(id=SIGNATURE_WEAPON, name=f"signature {name}", tags=tags).but(**sums)


def picks_due(sheet: DwSheet, pick: Pick) -> int:
    """How many of a pick the sheet may have at its level."""
    return numbers.amount(sheet, str(pick.count)).bonus + sum(
        level <= sheet.level_in(pick.id) for level in pick.more_at
    )


def options_of(book: Rulebook, sheet: DwSheet, id: str) -> list[Option]:
    """Those that were picked. While any are unmade, every option may turn out to be one."""
    if not id:
        return []
    pick, made = book.picks[id], sheet.picks.get(id, ())
    if len(made) < picks_due(sheet, pick) and not (made and pick.fewer):
        return list(pick.options)
    return [option for option in pick.options if option.label in made]


def with_pick(book: Rulebook, sheet: DwSheet, id: str, used: Option) -> DwSheet:
    """Using an option while picks are unmade settles one of them."""
    made = sheet.picks.get(id, ())
    if used not in book.picks[id].options or used.label in made:
        return sheet
    return with_picks(book, sheet, {id: (*made, used.label)})


def level_cost(book: Rulebook, sheet: DwSheet) -> int:
    if book.funnel and numbers.is_villager(book, sheet):
        return book.funnel.graduation_cost
    return sheet.level + book.rules.advancement.level_cost


def obstacle(book: Rulebook, sheet: DwSheet, move: Move, levels_lower: int = 0) -> str | None:
    """Why the sheet may not take a move: `known`, `level` or `requires`."""
    replaced = any(book.moves[id].replaces == move.id for id in sheet.moves if id in book.moves)
    if move.id in sheet.moves or replaced:
        return "known"
    too_late = move.until_level is not None and sheet.level > move.until_level
    advanced = levels_lower and any(move.id in p.advanced for p in book.playbooks.values())
    earliest = max(move.from_level, _FIRST_ADVANCE if advanced else 0)
    if too_late or earliest > sheet.level - levels_lower:
        return "level"
    needed = move.requires or move.replaces
    outgrown = any(book.moves[id].replaces == needed for id in sheet.moves if id in book.moves)
    return "requires" if needed and needed not in sheet.moves and not outgrown else None


def own_version(book: Rulebook, sheet: DwSheet, move: Move) -> Move:
    """The sheet's move of that name, or the one that has replaced it."""
    own = (book.moves[id] for id in sheet.moves if id in book.moves)
    return next((m for m in own if move.name == m.name or move.id == m.replaces), move)


def open_moves(book: Rulebook, sheet: DwSheet) -> list[Move]:
    moves = (book.moves[id] for id in book.playbooks[sheet.playbook].advanced)
    return [move for move in moves if obstacle(book, sheet, move) is None]


def borrowable(book: Rulebook, sheet: DwSheet, terms: Borrowing) -> dict[str, list[Move]]:
    """By playbook. A capstone, or a move that itself borrows, stays with its own playbook."""
    found = {}
    for playbook in book.playbooks.values():
        if playbook.id == sheet.playbook or playbook.id not in (terms.playbooks or [playbook.id]):
            continue
        ids = playbook.advanced + (playbook.starting + playbook.optional if terms.starting else ())
        moves = [book.moves[id] for id in ids if not playbook.villager]
        brought = {id for move in moves for id in move.grants if not book.moves[id].grants}
        moves = [move for move in moves if move.id not in brought]  # these come with another
        found[playbook.id] = [
            move
            for move in moves
            if not (move.borrows or move.id.endswith("_capstone"))
            and obstacle(book, sheet, move, terms.levels_lower) is None
        ]
    return {playbook: moves for playbook, moves in found.items() if moves}


def lacks_pool(book: Rulebook, sheet: DwSheet, move: Move) -> str | None:
    """The name of a pool that the move needs and the sheet has no way to fill."""
    pools = {pool.id for id in sheet.moves if id in book.moves and (pool := book.moves[id].pool)}
    return book.pools[move.needs_pool].name if move.needs_pool not in ("", *pools) else None
