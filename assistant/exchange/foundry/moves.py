"""The moves of one class, or those that everybody has, as moves of a pack."""

import re
from collections.abc import Sequence
from itertools import product

from assistant.exchange.foundry.fields import name_key
from assistant.exchange.foundry.items import Entry
from assistant.exchange.foundry.move_fields import only_shown, read_entry
from assistant.exchange.foundry.pack_draft import PackDraft
from models.rulebook.moves import Borrowing, Move
from models.words import slug

_FIRST_ADVANCE = 2  # Foundry's level for any advanced move, which `unlimited` gives at level 1
_SAME_CLASS = 0.8  # the share of its moves' names by which a class is known for the game's own
_REPLACES = re.compile(r"^\W*replaces\b:? *(.+)$", re.I | re.M)
_REQUIRES = re.compile(r"^\W*requires\b:? *(.+)$", re.I | re.M)
_STARTS_WITH = re.compile(
    r"\byou (?:start|begin) with (?:the )?(?:move )?([^.]+?)(?: move)?\.", re.I
)
_BORROWS = re.compile(
    r"\b(?:get|gain|take|choose|pick|learn) (?:one|an?|another) (?:[\w-]+ ){0,2}moves? from "
    r"(?P<lenders>[^.]{0,80})",
    re.I,
)


class Moves:
    """Adds them to the draft. `listed` pairs each entry with its move's id."""

    def __init__(
        self, draft: PackDraft, owner: str, entries: Sequence[Entry], *, whole_class: bool = False
    ) -> None:
        self._draft, self._owner = draft, owner
        self.standing = self._standing()
        known = sum(name_key(entry.name) in self.standing for entry in entries)
        # Another author's class may share a name with the game's, and a few of its moves' names.
        self.is_the_games_own = not whole_class or known >= _SAME_CLASS * len(entries)
        self._ids = {name_key(entry.name): self._id_for(entry.name) for entry in entries}
        self.listed = [(entry, self._ids[name_key(entry.name)]) for entry in entries]
        for entry, id in self.listed:
            if id in draft.book.moves:
                self._keep(entry.name)
            else:
                draft.moves[id] = self._linked(self._read(entry, id), entry)
        self._leave_triggers_to_rolls()

    def get(self, id: str) -> Move:
        return self._draft.moves.get(id) or self._draft.book.moves[id]

    def race(self, name: str, text: str) -> str:
        if (id := self._id_for(name)) in self._draft.book.moves:
            self._keep(name)
            return id
        move = self._read(Entry(type="move", name=name, text=text), id)
        given = (self._find(found) for found in _STARTS_WITH.findall(text))
        self._draft.moves[id] = move.but(grants=tuple(filter(None, given)))
        return id

    def _leave_triggers_to_rolls(self) -> None:
        """A move that repeats a rolled move's trigger improves that move, and is no call."""
        moves = self._draft.moves
        ids = [id for _, id in self.listed if id in moves]
        for rolled, other in product(ids, ids):
            first, second = moves[rolled].triggers, moves[other].triggers
            if moves[rolled].roll and not moves[other].roll and {*first} & {*second}:
                moves[rolled] = moves[rolled].but(triggers=tuple(dict.fromkeys(first + second)))
                moves[other] = moves[other].but(triggers=())

    def _standing(self) -> dict[str, str]:
        """The game's moves that these may be, by name."""
        book = self._draft.book
        ids = [move.id for move in book.common_moves] if not self._owner else []
        if playbook := book.playbooks.get(self._owner):
            ids += [*playbook.starting, *playbook.optional, *playbook.advanced]
            ids += playbook.backgrounds
            ids += [granted for id in ids for granted in book.moves[id].grants]
        return {name_key(book.moves[id].name): id for id in ids}

    def _id_for(self, name: str) -> str:
        if self.is_the_games_own and name_key(name) in self.standing:
            return self.standing[name_key(name)]
        return self._draft.new_id(name, self._owner)

    def _keep(self, name: str) -> None:
        """The game's version does more than any reading of the text could."""
        self._draft.remark(self._owner, "games_own_rules", name)

    def _read(self, entry: Entry, id: str) -> Move:
        draft, owner = self._draft, self._owner
        written, unread_roll, cut_short = read_entry(entry, id, draft.book)
        move = written.move
        draft.owners[id], draft.plain[id] = owner, only_shown(entry, id, draft.book)
        if unread_roll:
            draft.remark(owner, "roll_unread", f"{entry.name} ({unread_roll[:40]})")
        if cut_short:
            draft.remark(owner, "cut_short", entry.name)
        if written.applied:
            words = ", ".join(dict.fromkeys(effect.words for effect in written.applied))
            draft.applied[id] = f"{words}{', and no more' * bool(written.shown)}"
        if not owner:
            move = move.but(kind="basic" if entry.move_type == "basic" else "special")
        return move

    def _linked(self, move: Move, entry: Entry) -> Move:
        replaced, required = _REPLACES.search(entry.text), _REQUIRES.search(entry.text)
        needed = entry.requires or (required[1] if required else "")
        replaces = self._prerequisite(entry, replaced[1] if replaced else "")
        requires = self._prerequisite(entry, needed)
        return move.but(
            from_level=entry.level if entry.level > _FIRST_ADVANCE else 0,
            replaces=replaces,
            requires="" if requires == replaces else requires,
            borrows=self._borrowing(entry.text) if entry.move_type == "advanced" else None,
        )

    def _prerequisite(self, entry: Entry, name: str) -> str:
        id = self._find(name)
        if name and not id:
            self._draft.remark(self._owner, "requirement_unknown", f"{entry.name} ({name[:60]})")
        return "" if id == self._ids[name_key(entry.name)] else id

    def _find(self, name: str) -> str:
        name = name_key(re.sub(r"^\W*(?:replaces|requires)\b", "", name, flags=re.I))
        return self._ids.get(name) or (self.standing.get(name, "") if self.is_the_games_own else "")

    def _borrowing(self, text: str) -> Borrowing | None:
        if not (found := _BORROWS.search(text)):
            return None
        words = slug(found["lenders"]).split("_")
        named = tuple(id for id in self._draft.book.playbooks if id in words and id != self._owner)
        if not named and {"another", "other", "any", "different"}.isdisjoint(words[:2]):
            return None
        lower = bool(re.search(r"\bone (?:level )?lower", text, re.I))
        starting = "advanced" not in found[0].lower()
        return Borrowing(playbooks=named, starting=starting, levels_lower=int(lower))
