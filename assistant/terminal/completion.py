"""Tab completion of the open question's options, names, moves, items and commands."""

import re
from collections.abc import Callable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from assistant.glance import Glance
from lexicon.reading.grammar import commands
from models.words import fold

_LONGEST_NAME = 4  # in words


class TableCompleter(Completer):
    def __init__(self, glance: Callable[[], Glance | None]) -> None:
        self._glance = glance

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        glance, typed = self._glance(), document.text_before_cursor
        if glance is None:
            return
        options = {o.label: o.text for o in glance.question.options} if glance.question else {}
        if not typed.strip():
            yield from (Completion(label, display_meta=text) for label, text in options.items())
            return
        # The longest tail that begins a name wins, so "hack and s" is not offered "shield".
        for start in [word.start() for word in re.finditer(r"\S+", typed)][-_LONGEST_NAME:]:
            names = dict.fromkeys(
                [*options, *glance.names, *(_first_words(glance.engine) if not start else [])]
            )
            tail = fold(typed[start:])
            if found := [name for name in names if fold(name).startswith(tail)]:
                for name in found:
                    yield Completion(name, start - len(typed), display_meta=options.get(name))
                return


def _first_words(engine: str) -> list[str]:
    firsts = (usage.split()[0] for command in commands(engine).values() for usage in command.usage)
    return sorted({word for word in firsts if word.isalpha() and word.islower()})
