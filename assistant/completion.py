"""Completing a line: the open question's options, names, moves, items and commands."""

import re
from typing import NamedTuple

from lexicon.reading.grammar import commands
from models.views import TableView
from models.words import fold

_LONGEST_NAME = 4  # in words


class Ending(NamedTuple):
    text: str
    replaces: str  # the end of what was typed
    note: str = ""


def endings(table: TableView, typed: str) -> list[Ending]:
    options = {o.label: o.text for question in table.questions[:1] for o in question.options}
    if not typed.strip():
        return [Ending(label, "", text) for label, text in options.items()]
    # The longest tail that begins a name wins, so "hack and s" is not offered "shield".
    for start in [word.start() for word in re.finditer(r"\S+", typed)][-_LONGEST_NAME:]:
        tail = fold(typed[start:])
        # Somebody at the table comes before a command, so "Bri" is Brianne and no briefing.
        somebody = any(fold(one.name).startswith(tail) for one in table.present.values())
        verbs = [] if start or somebody else _first_words(table.book.engine)
        names = dict.fromkeys([*options, *_names(table), *verbs])
        if found := [name for name in names if fold(name).startswith(tail)]:
            return [Ending(name, typed[start:], options.get(name, "")) for name in found]
    return []


def _names(table: TableView) -> list[str]:
    book, known = table.book, {move.id for sheet in table.party for move in sheet.moves}
    carried = (item for sheet in table.sheets.values() for item, *_ in sheet.gear)
    return [
        *(offer.label for offer in table.offers),
        *(one.name for one in table.present.values()),
        *(m.name.lower() for m in book.moves.values() if m.kind != "playbook" or m.id in known),
        *sorted(item.name for item in carried if item.id not in book.items),
        *(item.name for item in book.items.values()),
        *(spell.name.lower() for spell in book.spells.values()),
        *book.playbooks,
        *book.rules.stats.values(),
        *book.rules.debilities,
    ]


def _first_words(engine: str) -> list[str]:
    firsts = (usage.split()[0] for command in commands(engine).values() for usage in command.usage)
    return sorted({word for word in firsts if word.isalpha() and word.islower()})
