"""How everyone in play stands, fitted into a few rows. Detail gives way before anybody does."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from functools import partial
from itertools import groupby
from typing import NamedTuple

from prompt_toolkit.utils import get_cwidth

from assistant.narration import arithmetic
from assistant.narration.scene import by_player
from assistant.narration.sheets import pool_name
from models.rulebook.book import Rulebook
from models.views import SheetView, TableView
from models.words import stem


class Detail(IntEnum):
    FULL = 0
    BRIEF = 1  # not how long an effect lasts, nor what a bonus is for
    TIGHT = 2  # nor maximum HP, and long words are cut


class Piece(NamedTuple):
    """Text that is kept on one row."""

    style: str
    text: str


Row = list[Piece]
Side = Callable[[Detail], list[Piece]]

_LONGEST_NAME = {Detail.FULL: 24, Detail.BRIEF: 16, Detail.TIGHT: 10}
_LONGEST_EFFECT = {Detail.FULL: 60, Detail.BRIEF: 20, Detail.TIGHT: 10}


def standing(table: TableView, width: int, rows: int) -> list[Row]:
    """The foes above the party. Each side may have the rows that the other does not need."""
    present = table.present.items()
    foes = [table.sheets[id] for id, one in present if one.kind == "monster" and one.alive]
    ours, theirs = partial(_party, table), partial(_foes, table.book, foes)
    needed = len(_flowed(theirs(Detail.BRIEF), width))
    party = _fitted(ours, width, max(rows // 2, rows - needed) if foes else rows // 2)
    return [*_fitted(theirs, width, rows - len(party)), *party]


def _fitted(side: Side, width: int, most: int) -> list[Row]:
    for detail in Detail:
        if len(rows := _flowed(side(detail), width)) <= most:
            return rows
    *whole, last = rows[:most]
    more = Piece("", ' ... "scene" has all')
    while last and _width([*last, more]) > width:
        last.pop()
    return [*whole, [*last, more]]


def _flowed(pieces: Sequence[Piece], width: int) -> list[Row]:
    rows: list[Row] = []
    for style, text in pieces:
        piece = Piece(style, _cut(text, width))
        if not rows or _width([*rows[-1], piece]) > width:
            rows.append([])
        rows[-1].append(piece)
    return rows


def _party(table: TableView, detail: Detail) -> list[Piece]:
    pieces: list[Piece] = []
    for player, theirs in (by_player(party := table.party) or {"": party}).items():
        for place, sheet in enumerate(theirs):
            lit = sheet.who.id == table.spotlight
            lead = f"[{_cut(player, _LONGEST_NAME[detail])}] " if player and not place else ""
            name = f"{lead}{'>' * lit}{_cut(sheet.name, _LONGEST_NAME[detail])}"
            style = " ".join(["class:lit"] * lit + ["class:hurt"] * _is_hurt(sheet))
            pieces.append(Piece(style, f" {name} {_state(table.book, sheet, detail)} "))
    return pieces or [Piece("", " Nobody in play" if table.present else " No party yet")]


def _foes(book: Rulebook, foes: Sequence[SheetView], detail: Detail) -> list[Piece]:
    """Copies that stand alike share an entry, and a family is named once: `Rat #1-3 2/2 #4 1/2`."""
    families: dict[str, dict[str, list[SheetView]]] = {}
    for foe in foes:
        family = stem(foe.name) + " " * (stem(foe.name) != foe.name)
        families.setdefault(family, {}).setdefault(_state(book, foe, detail), []).append(foe)
    pieces: list[Piece] = []
    for family, states in families.items():
        for place, (state, alike) in enumerate(states.items()):
            numbers = [int(foe.name.split()[-1]) for foe in alike if foe.name != family]
            name = "" if place else f"{_cut(family.strip(), _LONGEST_NAME[detail])} "
            copies = f"#{','.join(_runs(numbers))} " if numbers else ""
            style = "class:hurt" if _is_hurt(alike[0]) else ""
            pieces.append(Piece(style, f" {'vs ' * (not pieces)}{name}{copies}{state} "))
    return pieces


def _runs(numbers: list[int]) -> Iterator[str]:
    for _, run in groupby(enumerate(sorted(numbers)), key=lambda pair: pair[1] - pair[0]):
        first, *rest = (number for _, number in run)
        yield f"{first}-{rest[-1]}" if rest else str(first)


def _state(book: Rulebook, sheet: SheetView, detail: Detail) -> str:
    hp = f"{sheet.hp}hp" if detail == Detail.TIGHT else f"{sheet.hp}/{sheet.max_hp}"
    effects = Counter(_cut(e, _LONGEST_EFFECT[detail]) for e in _effects(book, sheet, detail))
    said = ", ".join(effect + f" x{count}" * (count > 1) for effect, count in effects.items())
    return f"{hp if sheet.max_hp else 'no HP'} {said}".rstrip()


def _effects(book: Rulebook, sheet: SheetView, detail: Detail) -> Iterator[str]:
    full = detail == Detail.FULL
    yield from [sheet.status] * (sheet.status != "up")
    yield from (f"{name} {value}" for name, value in sheet.worries)
    for pool, held in sheet.pools.items():
        if held and pool in book.pools:  # the rest are standing numbers, such as a companion's
            yield f"{held} {pool_name(book, pool)}"
    for name in (*sheet.debilities, *sheet.conditions):
        yield f"{name} {sheet.lasting.get(name, '') * full}".rstrip()
    for bonus, against in sheet.bonuses:
        bare = bonus.but(when="", duration=None)
        yield arithmetic.bonus(book, *((bonus, against) if full else (bare, None)), named=False)


def _is_hurt(sheet: SheetView) -> bool:
    return bool(sheet.max_hp) and sheet.hp * 3 <= sheet.max_hp


def _width(row: Row) -> int:
    return sum(get_cwidth(piece.text) for piece in row)


def _cut(text: str, width: int) -> str:
    if get_cwidth(text) <= width:
        return text
    kept = text[:width]
    while kept and get_cwidth(kept) >= width:
        kept = kept[:-1]
    return f"{kept}…"
