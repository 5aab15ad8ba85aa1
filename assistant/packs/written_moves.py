"""Taking in moves that are written in the book's form, and saying what Squire will do with them."""

from collections.abc import Iterator, Sequence

from assistant.narration.wording import sentence
from assistant.packs import phrases
from assistant.packs.own import add_own
from flows.common.house_rules import packs_before
from flows.common.own_moves import check_has_tiers, drop_hold, own_moves
from flows.engine.play import Play
from flows.games import load_game
from lexicon.reader import Reader
from models.events import Noted, noted
from models.house_rules.written import layout
from models.house_rules.written.reading import LONGEST_NAME, WrittenMove, read_move
from models.refusal import Refusal
from models.rulebook.moves import OWN
from models.words import slug, stat_label

MOST_MOVES = 200


def add_typed(play: Play, text: str) -> None:
    check_has_tiers(play)
    name, body = layout.name_and_body(layout.tidied(text))
    if not (layout.has_trigger(body) or layout.added_to_roll(body)):
        raise Refusal("move_unwritten")
    add_written(play, [read_move(body, play.book, name)])


def add_written(play: Play, moves: Sequence[WrittenMove]) -> None:
    """They are everyone's, and each takes the place of one of the same name."""
    standing = {move.id: move for move in own_moves(play)}
    reader = Reader(load_game(play.book.id, packs_before(play, OWN)).book)
    named = {one.move.id: one for one in (_freely_named(play, reader, one) for one in moves)}
    if len(standing | named) > MOST_MOVES:
        raise Refusal("many_own_moves", most=MOST_MOVES)
    for id, one in named.items():
        play.tell(list(_account(one, replaces=id in standing)))
    drop_hold(play, [id for id, one in named.items() if id in standing and not one.move.pool])
    add_own(play, moves={one.move.name: one.entry | {"kind": "special"} for one in named.values()})
    play.tell(noted("own_move_help", name=next(iter(named.values())).move.name))


def _freely_named(play: Play, reader: Reader, written: WrittenMove) -> WrittenMove:
    """Its name calls it, so the name may not mean anything else."""
    move, book = written.move, play.book
    others = {*book.moves, *book.pools} - {own.id for own in own_moves(play)}
    others |= {slug(sheet.name) for sheet in play.campaign.sheets.values()}
    if move.id not in others and not phrases.is_taken(reader, move.name):
        return written
    name = f"House {move.name}"[:LONGEST_NAME]
    play.tell(noted("move_name_taken", name=move.name, instead=name))
    return read_move(move.written, book, name)


def _account(written: WrittenMove, *, replaces: bool) -> Iterator[Noted]:
    move = written.move
    roll = {None: "no roll", "any": "roll the stat that fits", "nothing": "roll 2d6"}.get(
        move.roll, f"roll+{stat_label(move.roll or '')}"
    )
    yield noted("own_move_replaced" if replaces else "own_move_added", name=move.name, roll=roll)
    for where in dict.fromkeys(effect.where for effect in written.applied):
        words = "; ".join(effect.words for effect in written.applied if effect.where == where)
        yield noted("own_move_applies", where=sentence(f"own_move_{where}"), words=words)
    if not written.applied:
        yield noted("own_move_only_shown")
    yield from (noted("own_move_shows", words=words) for words in written.shown)
    if written.unadded:
        yield noted("own_move_unadded", words=written.unadded)
    if move.roll and not (move.success.text and move.partial.text):
        yield noted("own_move_lacks", tier="7-9" if move.success.text else "10+")
