"""How a sheet gains moves, picks and stats."""

from models.campaign.sheet import Sheet
from models.dungeon_world import numbers
from models.rulebook.book import Rulebook
from models.rulebook.effects import Option
from models.rulebook.moves import Borrowing, Move, Pick


def with_moves(book: Rulebook, sheet: Sheet, *ids: str) -> Sheet:
    for move in (book.moves[id] for id in ids if id not in sheet.moves):
        sheet = sheet.but(moves=(*(id for id in sheet.moves if id != move.replaces), move.id))
        if move.pool and move.pool.starts_full:
            full = numbers.pool_most(book, sheet, move.pool.id) or 0
            sheet = sheet.but(pools=sheet.pools | {move.pool.id: full})
    return sheet


def with_background(book: Rulebook, sheet: Sheet, id: str) -> Sheet:
    others = tuple(move for move in sheet.moves if move != sheet.background)
    return with_moves(book, sheet.but(moves=others, background=id), id)


def with_stat(book: Rulebook, sheet: Sheet, stat: str, value: int) -> Sheet:
    """`value` is a score if the sheet has scores. Current HP follows the maximum."""
    changed = sheet.but(
        stats=sheet.stats | {stat: numbers.modifier_of(value) if sheet.scores else value},
        scores=sheet.scores and sheet.scores | {stat: value},
    )
    return with_hp_following(book, sheet, changed)


def with_hp_following(book: Rulebook, before: Sheet, after: Sheet) -> Sheet:
    most = numbers.max_hp(book, after)
    gained = max(0, most - numbers.max_hp(book, before)) if before.hp else 0
    return after.but(hp=min(most, before.hp + gained))


def with_picks(book: Rulebook, sheet: Sheet, picks: dict[str, tuple[str, ...]]) -> Sheet:
    """A pool whose size is the number of picks shrinks to fit."""
    sheet = sheet.but(picks=sheet.picks | picks)
    limits = {id: numbers.pool_most(book, sheet, id) for id in sheet.pools}
    pools = {
        id: n if (most := limits[id]) is None else min(n, most) for id, n in sheet.pools.items()
    }
    return sheet.but(pools=pools)


def picks_due(sheet: Sheet, pick: Pick) -> int:
    """How many of a pick the sheet may have at its level."""
    return pick.count + sum(level <= sheet.level for level in pick.more_at)


def options_of(book: Rulebook, sheet: Sheet, id: str) -> list[Option]:
    """Those that were picked. While any are unmade, every option may turn out to be one."""
    if not id:
        return []
    pick, made = book.picks[id], sheet.picks.get(id, ())
    if len(made) < picks_due(sheet, pick) and not (made and pick.fewer):
        return list(pick.options)
    return [option for option in pick.options if option.label in made]


def with_pick(book: Rulebook, sheet: Sheet, id: str, used: Option) -> Sheet:
    """Using an option while picks are unmade settles one of them."""
    made = sheet.picks.get(id, ())
    if used not in book.picks[id].options or used.label in made:
        return sheet
    return sheet.but(picks=sheet.picks | {id: (*made, used.label)})


def level_cost(book: Rulebook, sheet: Sheet) -> int:
    if book.funnel and numbers.is_villager(book, sheet):
        return book.funnel.graduation_cost
    return sheet.level + book.rules.advancement.level_cost


def obstacle(book: Rulebook, sheet: Sheet, move: Move, levels_lower: int = 0) -> str | None:
    """Why the sheet may not take a move: `known`, `level` or `requires`."""
    replaced = any(book.moves[id].replaces == move.id for id in sheet.moves if id in book.moves)
    if move.id in sheet.moves or replaced:
        return "known"
    if move.from_level > sheet.level - levels_lower:
        return "level"
    needed = move.requires or move.replaces
    return "requires" if needed and needed not in sheet.moves else None


def open_moves(book: Rulebook, sheet: Sheet) -> list[Move]:
    moves = (book.moves[id] for id in book.playbooks[sheet.playbook].advanced)
    return [move for move in moves if obstacle(book, sheet, move) is None]


def borrowable(book: Rulebook, sheet: Sheet, terms: Borrowing) -> dict[str, list[Move]]:
    """By playbook. A capstone, or a move that itself borrows, stays with its own playbook."""
    found = {}
    for playbook in book.playbooks.values():
        if playbook.id == sheet.playbook or playbook.id not in (terms.playbooks or [playbook.id]):
            continue
        ids = playbook.advanced + (playbook.starting if terms.starting else ())
        moves = [book.moves[id] for id in ids if not playbook.villager]
        found[playbook.id] = [
            move
            for move in moves
            if not (move.borrows or move.id.endswith("_capstone"))
            and obstacle(book, sheet, move, terms.levels_lower) is None
        ]
    return {playbook: moves for playbook, moves in found.items() if moves}


def lacks_pool(book: Rulebook, sheet: Sheet, move: Move) -> str | None:
    """The name of a pool that the move needs and the sheet has no way to fill."""
    pools = {pool.id for id in sheet.moves if id in book.moves and (pool := book.moves[id].pool)}
    return book.pools[move.needs_pool].name if move.needs_pool not in ("", *pools) else None
