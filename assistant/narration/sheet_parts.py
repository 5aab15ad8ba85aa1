"""A sheet laid out for a page, printed or live. Parts are picked by name, so no secret slips in."""

from collections.abc import Iterator
from typing import NamedTuple

from assistant.narration import sheets
from models.rulebook.book import Rulebook
from models.views import SheetView, Stat
from models.words import capitalised


class Box(NamedTuple):
    label: str
    value: object
    under: str = ""


class Parts(NamedTuple):
    name: str
    identity: list[str]
    stats: list[Box]
    numbers: list[Box]
    lists: dict[str, list[tuple[str, str]]]  # by heading: each entry's name, and its text


def parts(book: Rulebook, sheet: SheetView) -> Parts:
    lists = {heading: entries for heading, entries in _lists(book, sheet).items() if entries}
    stats = [*map(_stat, sheet.stats)]
    return Parts(sheet.name, [*_identity(sheet)], stats, [*_numbers(sheet)], lists)


def _identity(sheet: SheetView) -> Iterator[str]:
    said = [
        f"Level {sheet.calling.level} {sheet.calling.name}" if sheet.calling else "",
        "Follower" if sheet.kind == "follower" else "",
        sheet.background,
        sheet.about,
        *(f"{name}: {text}" for name, text in sheet.traits.items()),
        f"companion: {sheet.companion}" if sheet.companion else "",
        f"played by {sheet.player}" if sheet.player else "",
    ]
    return filter(None, said)


def _stat(stat: Stat) -> Box:
    if stat.most is not None:
        return Box(stat.id.upper(), stat.now, f"of {stat.most}")
    return Box(stat.id.upper(), f"{stat.now:+}", str(stat.score or ""))


def _numbers(sheet: SheetView) -> Iterator[Box]:
    yield Box("HP", sheet.hp, f"of {sheet.max_hp}")
    figures = [sheet.defence, ("damage", sheet.damage), ("XP", sheet.xp), *sheet.strains]
    for name, value in (*figures, ("coins", sheet.coins)):
        if value is not None:
            yield Box(capitalised(name), value)
    if sheet.load is not None:
        yield Box("Load", f"{sheet.weight:g}", f"of {sheet.load:g}")


def _lists(book: Rulebook, sheet: SheetView) -> dict[str, list[tuple[str, str]]]:
    return {
        "Right now": [("", trouble) for trouble in sheets.troubles(book, sheet)],
        book.rules.advancement.drive_word.capitalize(): [sheet.drive] if sheet.drive else [],
        "Moves": [(move.name, move.text) for move in sheet.moves],
        "Choices": [(name, ", ".join(made)) for name, made in sheet.picks.items() if made],
        "Prepared spells": [("", spell) for spell in sheet.prepared],
        "Lost for now": [("", spell) for spell in sheet.lost],
        "Gear": [("", sheets.item_text(*carried)) for carried in sheet.gear],
        "Bonds": [("", sheets.bond_text(*bond)) for bond in sheet.bonds],
    }
