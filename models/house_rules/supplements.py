"""A table may have written its own Barbarian. Nothing of the built-in one must leak into it."""

from models.house_rules.format import Chapter, id_of
from models.rulebook.book import Rulebook

_MAKES_A_PLAYBOOK = {"hp", "load", "damage"}


def giving_way(book: Rulebook, chapter: Chapter) -> Rulebook:
    """The book without the supplements' entries that the chapter defines anew."""
    own = _defined_moves(chapter) & book.supplementary_moves
    whole = {
        id_of(*entry) for entry in chapter.playbooks.items() if {*entry[1]} >= _MAKES_A_PLAYBOOK
    }
    # A class cannot be played without the move that holds its picks or its pool.
    vital = {id for id in own if book.moves[id].picks or book.moves[id].pool}
    gone = {id for id, moves in book.supplements.items() if id in whole or vital & {*moves}}
    if not (own or gone):
        return book
    dropped = {id for playbook in gone for id in book.supplements[playbook]}
    dropped = (dropped - _named(chapter.playbooks) - _named(chapter.moves)) | own
    fields = {name: getattr(book, name) for name in Rulebook.model_fields}
    fields["moves"] = {id: move for id, move in book.moves.items() if id not in dropped}
    fields["playbooks"] = {id: one for id, one in book.playbooks.items() if id not in gone}
    fields["supplements"] = {
        playbook: tuple(id for id in moves if id not in own)
        for playbook, moves in book.supplements.items()
        if playbook not in gone
    }
    return Rulebook(**fields)


def _defined_moves(chapter: Chapter) -> set[str]:
    """A move that says what kind it is, or that the chapter itself hands out."""
    given = _named(chapter.playbooks) | _named([m.get("grants") for m in chapter.moves.values()])
    moves = {id_of(name, fields): fields for name, fields in chapter.moves.items()}
    return {id for id, fields in moves.items() if "kind" in fields or id in given}


def _named(value: object) -> set[str]:
    """Every string among the values, which is how entries refer to one another."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return {name for member in value for name in _named(member)}
    return {value} if isinstance(value, str) else set()
