"""Adding to a pack that Squire keeps for the campaign, such as the one of its own moves."""

from collections.abc import Iterator, Sequence
from typing import Any

from assistant.errors import SquireError
from assistant.packs import phrases
from assistant.packs.wording import worded
from flows.common.house_rules import keep_pack, pack_named, packs_before
from flows.engine.play import Play
from flows.games import load_game
from lexicon.reader import Reader
from models.events import noted
from models.house_rules.format import FORMAT, SECTIONS, Chapter, Entries, id_of
from models.house_rules.merging import with_chapter
from models.rulebook.book import Rulebook
from models.rulebook.faults import Faulty
from models.rulebook.integrity import faults_in
from models.rulebook.moves import OWN


def add_own(play: Play, pack: str = OWN, **sections: Entries) -> None:
    """Each section's entries are added to the pack, and take the place of any with their ids.

    A trigger that a command already answers to is left off its move, and the GM is told.
    """
    old = pack_named(play, pack)
    chapter = Chapter.model_validate_json(old.chapter) if old else Chapter(format=FORMAT, name=pack)
    merged = {name: _over(getattr(chapter, name), sections.get(name, {})) for name in SECTIONS}
    chapter = Chapter.model_validate(dict(chapter) | merged)
    before = load_game(play.book.id, packs_before(play, pack)).book
    book = _checked(play, before, chapter)
    moves = dict(chapter.moves)
    new = {id_of(name, fields): name for name, fields in sections.get("moves", {}).items()}
    for id, trigger in _taken(Reader(before), book, list(new)):
        name = new[id]
        if trigger == book.moves[id].triggers[0]:
            play.tell(noted("trigger_taken", trigger=trigger, name=book.moves[id].name))
        moves[name] = moves[name] | {
            "triggers": [t for t in moves[name]["triggers"] if t != trigger]
        }
    keep_pack(play, pack, chapter.but(moves=moves).model_dump_json(exclude_defaults=True))


def _over(old: Entries, new: Entries) -> dict[str, dict[str, Any]]:
    ids = {id_of(name, fields) for name, fields in new.items()}
    return {name: fields for name, fields in old.items() if id_of(name, fields) not in ids} | new


def _checked(play: Play, before: Rulebook, chapter: Chapter) -> Rulebook:
    code = play.game.engine.code
    try:
        book = with_chapter(before, chapter)
    except Faulty as faulty:
        raise SquireError(worded(faulty.faults[0])) from None
    known = {fault[:3] for fault in faults_in(before, code)}
    for fault in faults_in(book, code):
        if fault.reason != "orphan" and fault[:3] not in known:
            raise SquireError(worded(fault))
    return book


def _taken(old: Reader, book: Rulebook, ids: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Of two moves that everyone has, the earlier keeps a trigger that they share."""
    shared = {t for move in book.common_moves if move.id not in ids for t in move.triggers}
    for move in (book.moves[id] for id in ids):
        yield from ((move.id, t) for t in move.triggers if t in shared or phrases.is_taken(old, t))
        shared.update(move.triggers if move.kind != "playbook" else ())
