"""Tab completion at the prompt."""

from collections.abc import Callable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from assistant.completion import endings
from models.views import TableView


class TableCompleter(Completer):
    def __init__(self, table: Callable[[], TableView]) -> None:
        self._table = table

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        for text, replaces, note in endings(self._table(), document.text_before_cursor):
            yield Completion(text, -len(replaces), display_meta=note)
