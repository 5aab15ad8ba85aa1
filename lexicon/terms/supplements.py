"""The words of a supplement's classes, which must not get in the way of a table without them."""

from collections.abc import Iterable

from lexicon.terms.fiction_triggers import FictionTriggers
from lexicon.terms.vocabulary import NamedMove, Vocabulary, supplement_vocabulary
from lexicon.text.compiler import Compiler
from lexicon.text.line import Line
from models.rulebook.book import Rulebook

_NOT_A_CHARACTER = {"monster", "enemy", "foe", "creature", "hireling", "follower", "npc"}
_A_FOES_FIGURES = {"hp", "max_hp", "armor", "damage"}
_ONLY_A_CHARACTER = {"level", "played", "character"}


class Supplements:
    """A move that nobody has is only a name, which is enough to learn it or to ask about it."""

    def __init__(self, book: Rulebook, had: Iterable[str], compiler: Compiler) -> None:
        moves = [move for move in book.moves.values() if move.id in book.supplementary_moves]
        awake = [move for move in moves if move.id in had]
        self.vocabulary = supplement_vocabulary(book, awake, compiler)
        self.fiction = FictionTriggers(awake, compiler)
        self._names, self._classes = Vocabulary(), Vocabulary()
        for move in (move for move in moves if move not in awake):
            self._names.add("passive", move.name, NamedMove(move.id))
        for id in book.supplements:
            self._classes.add("playbook", book.playbooks[id].name, id)

    def spot(self, line: Line) -> None:
        """After the game's own words."""
        self.vocabulary.spot(line)
        self._names.spot(line, start=1)  # alone, "what are you waiting for" is only a remark
        if not _adds_a_foe(line):
            self._classes.spot(line)


def _adds_a_foe(line: Line) -> bool:
    """ "Add a barbarian with 8 hp" is a foe. With a score or a level, it is a character."""
    if "add" not in line.words or not _ONLY_A_CHARACTER.isdisjoint(line.words):
        return False
    fields = {term.value for at in range(len(line)) for term in line.at(at, "field")}
    scored = any(line.at(at, "stat") for at in range(len(line)))
    figured = bool(fields & _A_FOES_FIGURES) or any(line.at(at, "dice") for at in range(len(line)))
    return not _NOT_A_CHARACTER.isdisjoint(line.words) or (figured and not scored)
