"""The rules that have a name but are neither a move, a spell nor an item, by that name."""

from collections.abc import Iterator
from typing import NamedTuple

from models.rulebook.book import Rulebook
from models.rulebook.effects import Option, within
from models.rulebook.moves import Move, Pick, Pool
from models.words import plural, singular, slug


class Entry(NamedTuple):
    """A pick, a pool or an option, and where it is found."""

    rule: Pick | Pool | Option
    move: Move
    pick: Pick | None = None  # that the option is one of

    @property
    def keys(self) -> set[str]:
        if isinstance(self.rule, Option):
            label, kind = slug(self.rule.label), self.pick and singular(slug(self.pick.name))
            return {label, f"{label}_{kind}"} if kind else {label}
        name = slug(self.rule.name)
        return {name, plural(singular(name)), singular(name)}


def entries(book: Rulebook) -> Iterator[Entry]:
    """What a character keeps on the sheet: songs, domains, Focus."""
    for move in book.moves.values():
        if move.pool and move.pool.name != Pool.model_fields["name"].default:
            yield Entry(move.pool, move)
        for pick in (pick for pick in move.picks if pick.options and not pick.spells):
            yield Entry(pick, move)
            yield from (Entry(option, move, pick) for option in pick.options if option.text)


def lesser_entries(book: Rulebook) -> Iterator[Entry]:
    """The options of single moves, whose labels many rules share."""
    for move in book.moves.values():
        picked = [option for pick in move.picks for option in pick.options]
        options = (rule for rule in within(move) if isinstance(rule, Option) and rule.text)
        by_label = {option.label: option for option in options if option not in picked}
        yield from (Entry(option, move) for option in by_label.values())


def spell_lists(book: Rulebook) -> dict[str, list[str]]:
    """By the names that they are asked for: `spells`, `cantrips` or `wizard_spells`."""
    lists = sorted({name for spell in book.spells.values() for name in spell.levels})
    together = dict.fromkeys(("spells", "cantrips", "rotes") if lists else (), lists)
    return together | {f"{name}_spells": [name] for name in lists}
