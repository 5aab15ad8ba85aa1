"""Making a drafted pack safe to play with, at the least cost to what its author wrote."""

from assistant.errors import SquireError
from assistant.exchange.foundry.pack_draft import PackDraft
from assistant.packs import phrases
from assistant.packs.wording import worded
from flows.games import load_game
from lexicon.reader import Reader
from models.house_rules.format import Chapter
from models.house_rules.merging import with_chapter
from models.rulebook.faults import Fault, Faulty
from models.rulebook.integrity import faults_in


def settled(draft: PackDraft, name: str) -> Chapter:
    """A move that cannot work as it was read is only shown, and none takes a command's words."""
    for id in {str(f.place[1]) for f in _faults(draft, name) if f.place[0] == "moves"}:
        draft.only_show(id)
    for fault in _faults(draft, name):
        raise SquireError(f"{worded(fault)} Nothing was imported.")
    reader = Reader(draft.book)
    for id, move in draft.moves.items():
        free = tuple(t for t in move.triggers if not phrases.is_taken(reader, t))
        draft.moves[id] = move.but(triggers=free)
        if move.triggers[:1] != free[:1] and not move.but(triggers=()).is_passive:
            draft.remark(draft.owners[id], "by_name_only", move.name)
    book = with_chapter(draft.book, draft.chapter(name))
    thieves = (
        fault.place[-1] for fault in phrases.reading_faults(draft.book, book, [*draft.moves])
    )
    for id in {str(id) for id in thieves} & draft.owners.keys():
        move, owner = draft.moves[id], draft.owners[id]
        draft.moves[id] = move.but(name=f"{(owner or 'our').replace('_', ' ').title()} {move.name}")
        draft.remark(owner, "renamed", f"{move.name} is {draft.moves[id].name}")
    return draft.chapter(name)


def _faults(draft: PackDraft, name: str) -> list[Fault]:
    code = load_game(draft.book.id).engine.code
    try:
        faults = faults_in(with_chapter(draft.book, draft.chapter(name)), code)
    except Faulty as faulty:
        return list(faulty.faults)
    standing = {fault[:3] for fault in faults_in(draft.book, code)} if faults else set()
    return [fault for fault in faults if fault.reason != "orphan" and fault[:3] not in standing]
