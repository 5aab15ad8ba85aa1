"""Tab completion of the open question's options, names, moves, items and commands."""

import re
from collections.abc import Callable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from lexicon.reading.grammar import commands
from models.views import TableView
from models.words import fold

_LONGEST_NAME = 4  # in words


class TableCompleter(Completer):
    def __init__(self, table: Callable[[], TableView]) -> None:
        self._table = table

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        table, typed = self._table(), document.text_before_cursor
        options = {o.label: o.text for question in table.questions[:1] for o in question.options}
        if not typed.strip():
            yield from (Completion(label, display_meta=text) for label, text in options.items())
            return
        # The longest tail that begins a name wins, so "hack and s" is not offered "shield".
        for start in [word.start() for word in re.finditer(r"\S+", typed)][-_LONGEST_NAME:]:
            tail = fold(typed[start:])
            # Somebody at the table comes before a command, so "Bri" is Brianne and no briefing.
            somebody = any(fold(one.name).startswith(tail) for one in table.present.values())
            verbs = [] if start or somebody else _first_words(table.book.engine)
            names = dict.fromkeys([*options, *_names(table), *verbs])
            if found := [name for name in names if fold(name).startswith(tail)]:
                for name in found:
                    yield Completion(name, start - len(typed), display_meta=options.get(name))
                return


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
