"""Which spells a caster knows, has prepared and keeps going."""

from collections.abc import Iterable

from models.dungeon_world.sheet import DwSheet
from models.rulebook.book import Rulebook
from models.rulebook.moves import Casting, Move, Spell
from models.words import slug

PREPARED, FORGOTTEN = "prepared", "forgotten"  # kept among the sheet's picks, by name
STRAIN = "strain"  # the label of the penalty that preparing lifts


def sources(book: Rulebook, sheet: DwSheet) -> list[tuple[Move, Casting]]:
    moves = (book.moves[id] for id in sheet.moves if id in book.moves)
    return [(move, move.casting) for move in moves if move.casting]


def caster_level(sheet: DwSheet, source: Move) -> int:
    return max(1, sheet.level_in(source.id))


def fits_book(book: Rulebook, sheet: DwSheet, pick: str, name: str) -> bool:
    """A spellbook takes no spell above the level of the magic that it belongs to."""
    return all(
        book.spells[slug(name)].levels[casting.spells] <= caster_level(sheet, move)
        for move, casting in sources(book, sheet)
        if casting.book == pick
    )


def best_level(book: Rulebook, sheet: DwSheet) -> int:
    return max((caster_level(sheet, move) for move, _ in sources(book, sheet)), default=sheet.level)


def known(book: Rulebook, sheet: DwSheet, source: Move) -> dict[str, int]:
    """The spells that this source could prepare, each with its level for this caster."""
    assert source.casting is not None
    own, level = source.casting.spells, caster_level(sheet, source)
    made = [(book.picks[id], names) for id, names in sheet.picks.items() if id in book.picks]
    learned = {name for pick, names in made if pick.spells and not pick.lowers for name in names}
    lowered = {name for pick, names in made if pick.lowers for name in names}
    rotes = {id for move in sheet.moves if move in book.moves for id in book.moves[move].rotes}
    whole_list = source.casting.book not in sheet.picks  # no book, or none recorded
    found = {}
    for spell in book.spells.values():
        printed = spell.levels.get(own, min(spell.levels.values()))
        cost = 0 if spell.id in rotes else max(0, printed - (spell.name in lowered))
        listed = own in spell.levels and (whole_list or not printed)
        if (listed or spell.name in learned or spell.id in rotes) and cost <= level:
            found[spell.id] = cost
    return found


def castable(book: Rulebook, sheet: DwSheet) -> list[Spell]:
    """Until spells have been prepared here, any that the caster knows may have been."""
    prepared, forgotten = sheet.picks.get(PREPARED), sheet.picks.get(FORGOTTEN, ())
    costs = {
        id: n for move, _ in sources(book, sheet) for id, n in known(book, sheet, move).items()
    }
    spells = (book.spells[id] for id in sorted(costs, key=lambda id: not costs[id]))
    return [
        spell
        for spell in spells
        if spell.name not in forgotten
        and (prepared is None or spell.name in prepared or not costs[spell.id])
    ]


def has_prepared(book: Rulebook, sheet: DwSheet) -> bool:
    """At least one spell of level 1 or more."""
    return any(min(spell.levels.values()) for spell in castable(book, sheet))


def named(book: Rulebook, said: Iterable[str]) -> Spell | None:
    return next((book.spells[word] for word in said if word in book.spells), None)


def list_for(book: Rulebook, sheet: DwSheet, said: Iterable[str]) -> str:
    """The list that a spell is cast from, for a caster who has more than one."""
    spell, own = named(book, said), sources(book, sheet)
    having = [casting for move, casting in own if spell and spell.id in known(book, sheet, move)]
    return next((casting.spells for casting in having or [casting for _, casting in own]), "")


def ongoing(book: Rulebook, sheet: DwSheet) -> list[Spell]:
    return [book.spells[id] for id in map(slug, sheet.conditions) if id in book.spells]
