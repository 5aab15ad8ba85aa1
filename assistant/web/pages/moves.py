"""What a character can do, and the line that does it."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from assistant.narration.sheets import stat_value
from assistant.web.pages.cards import Card, Tap, aimed, shelf
from assistant.web.pages.keeping import until_it_changes
from assistant.web.pages.rule_text import paragraphs
from lexicon.reading.grammar import commands
from models.rulebook.book import Rulebook
from models.rulebook.moves import Move, Spell
from models.views import SheetView, TableView
from models.words import capitalised, stat_label

_DEEDS = {"hide": "hides", "search": "searches", "forage": "forages"}
_CALLED_FOR_THEM = {"last_breath", "perilous_journey", "make_camp", "end_of_session"}
_ADDED = {"any": "+ a stat", "nothing": "2d6", "bond": "+ bonds"}


@until_it_changes
def own(table: TableView, sheet: SheetView) -> Markup:
    book, key = table.book, sheet.who.id
    basic = [move for move in book.common_moves if move.kind == "basic"]
    known = sorted((m for m in sheet.moves if m not in basic), key=lambda move: move.is_passive)
    return Markup().join(
        [
            shelf("To spend", _pools(book, sheet), key),
            shelf("Actions", _deeds(table, sheet), key),
            shelf("Basic moves", (_move(table, sheet, move) for move in basic), key),
            shelf("Spells", (_spell(table, sheet, spell) for spell in sheet.spells), key),
            shelf("Your own", (_move(table, sheet, move) for move in known), key),
        ]
    )


def special(book: Rulebook, ours: Sequence[SheetView]) -> Markup:
    """Once for all of a player's characters, since they are long and seldom called."""
    names = tuple(sheet.name for sheet in ours)
    cards = (
        Card(move.name, _added(move), paragraphs(book, move), more=_by_one_of(names, move))
        for move in book.common_moves
        if move.kind != "basic"
    )
    return shelf("Special moves", cards, "all", folded=True)


def call(name: str, move: Move) -> str:
    return f"{name} is the {move.name}" if move.kind == "job" else f"{name} rolls {move.name}"


def foes(table: TableView) -> list[str]:
    return [one.name for one in table.present.values() if one.kind == "monster" and one.in_play]


def friends(table: TableView, sheet: SheetView) -> list[str]:
    ours = (one for one in table.present.values() if one.kind in ("character", "follower"))
    return [one.name for one in ours if one.in_play and one.name != sheet.name]


def _by_one_of(names: tuple[str, ...], move: Move) -> tuple[Tap, ...]:
    if move.procedure in _CALLED_FOR_THEM:
        return ()
    label = "Take this job" if move.kind == "job" else _verb(move)
    if len(names) == 1:
        return (Tap(label, call(names[0], move)),)
    return aimed(label, call("{whom}", move), names)


def _verb(move: Move) -> str:
    return "Roll" if move.roll else "Use"


def _added(move: Move) -> str:
    return _ADDED.get(move.roll, f"+ {stat_label(move.roll)}") if move.roll else ""


def _move(table: TableView, sheet: SheetView, move: Move) -> Card:
    card, line = Card(move.name, _added(move), paragraphs(table.book, move)), call(sheet.name, move)
    if move.is_passive or move.casts or move.kind == "skill":
        return card
    names = friends(table, sheet) if move.target == "ally" else foes(table)
    at = aimed("At" if move.attack else "On", f"{line} on {{whom}}", names)
    if at and (move.attack or move.roll == "bond"):
        return card._replace(taps=at, more=(Tap("Roll with no target", line),))
    return card._replace(taps=(Tap(_verb(move), line),), more=at)


def _spell(table: TableView, sheet: SheetView, spell: Spell) -> Card:
    level, line = min(spell.levels.values()), f"{sheet.name} casts {spell.name}"
    names = [*foes(table), *friends(table, sheet), sheet.name]
    return Card(
        spell.name,
        f"level {level}" + ", ongoing" * spell.ongoing,
        paragraphs(table.book, spell),
        taps=(Tap("Cast", line),),
        more=aimed("On", f"{line} on {{whom}}", names),
    )


def _pools(book: Rulebook, sheet: SheetView) -> Iterator[Card]:
    held = [(m, m.pool) for m in book.moves.values() if m.pool and sheet.pools.get(m.pool.id)]
    names = [pool.name for _, pool in held]
    for move, pool in held:
        name = f"{pool.name} from {move.name}" if names.count(pool.name) > 1 else pool.name
        text = tuple((option.label, option.text) for option in pool.spend)
        spend = Tap("Spend 1", f"{sheet.name} spends 1 {name}")
        yield Card(capitalised(name), f"{sheet.pools[pool.id]} left", text, (spend,))


def _deeds(table: TableView, sheet: SheetView) -> Iterator[Card]:
    """What a game has as commands of its own, where another has moves."""
    known, name = commands(table.book.engine), sheet.name
    if "save" not in known:
        return
    weapons = (item.name for item, *_ in sheet.gear if item.id in sheet.weapons)
    for weapon in dict.fromkeys(weapons):
        if taps := aimed("At", f"{name} attacks {{whom}} with the {weapon}", foes(table)):
            yield Card(f"Attack: {weapon}", taps=taps)
    if not sheet.weapons and (taps := aimed("At", f"{name} attacks {{whom}}", foes(table))):
        yield Card("Attack", taps=taps)
    for stat in sheet.stats:
        save = Tap("Roll", f"{name} makes a {stat.id} save")
        yield Card(f"{stat.label} save", stat_value(stat), taps=(save,))
    for command, verb in _DEEDS.items():
        if command in known:
            yield Card(capitalised(command), taps=(Tap("Go", f"{name} {verb}"),))
