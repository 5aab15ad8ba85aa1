"""The moves that a table has written for itself: listing them, and taking one out."""

from collections.abc import Collection

from flows.common.house_rules import keep_pack, pack_named, remove_pack
from flows.engine.play import Play
from flows.engine.registry import handles
from models.events import noted
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.moves import Move
from models.words import slug


def plays_moves(play: Play) -> bool:
    return play.book.engine == "dungeon_world"


def check_has_tiers(play: Play) -> None:
    if not plays_moves(play):
        raise Refusal("no_moves_here")


def own_moves(play: Play) -> list[Move]:
    return [move for move in play.book.moves.values() if move.is_own]


@handles("own_moves")
def list_all(play: Play, intent: Intent) -> None:
    check_has_tiers(play)
    for move in (moves := own_moves(play)):
        play.tell(noted("own_move", name=move.name, text=move.text.partition(". ")[0].rstrip(".")))
    play.tell(noted("own_moves_hint", name=moves[0].name) if moves else noted("no_own_moves"))


@handles("remove_move")
def remove(play: Play, intent: Intent) -> None:
    from models.house_rules.format import SECTIONS, Chapter  # a table with no packs never waits

    check_has_tiers(play)
    said, moves = intent.move or slug(intent.text or ""), own_moves(play)
    found = [m for m in moves if m.id == said] or [m for m in moves if said in m.id]
    pack = pack_named(play, found[0].source) if len(found) == 1 else None
    if pack is None:
        raise Refusal("which_own_move" if moves else "no_own_moves", names=[m.name for m in moves])
    move, chapter = found[0], Chapter.model_validate_json(pack.chapter)
    drop_hold(play, [move.id])
    chapter = chapter.but(
        moves={name: it for name, it in chapter.moves.items() if name != move.name}
    )
    if any(getattr(chapter, section) for section in SECTIONS):
        keep_pack(play, pack.name, chapter.model_dump_json(exclude_defaults=True))
    else:
        remove_pack(play, pack)
    play.tell(noted("own_move_removed", name=move.name))


def drop_hold(play: Play, pools: Collection[str]) -> None:
    """Hold goes with the move that gave it."""
    for sheet in list(play.campaign.sheets.values()):
        if any(pool in sheet.pools for pool in pools):
            if held := sum(sheet.pools.get(pool, 0) for pool in pools):
                play.tell(noted("own_hold_dropped", who=sheet.who, count=held))
            kept = {pool: count for pool, count in sheet.pools.items() if pool not in pools}
            play.campaign.update(sheet, pools=kept)
