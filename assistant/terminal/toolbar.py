"""The lines under the prompt: the foes, the party, and what is open."""

from prompt_toolkit.data_structures import Size
from prompt_toolkit.formatted_text import StyleAndTextTuples

from assistant.error_log import log_error
from assistant.terminal.standing import standing
from models.views import TableView

_MOST_ROWS = 6


def toolbar(table: TableView, size: Size) -> StyleAndTextTuples:
    """The table goes on without a toolbar that cannot be drawn."""
    height, width = size
    try:
        rows = standing(table, width - 1, max(2, min(_MOST_ROWS, height // 4)))
    except Exception:
        log_error(table.book.id, "the toolbar")
        return [("", " Squire hit a bug in this toolbar, and logged it. Play goes on.")]
    waiting = f" {len(table.unplaced)} to review |" if table.unplaced else ""
    open_now = _open(table)[: width - 1 - len(waiting)]
    sheets = [piece for row in rows for piece in (*row, ("", "\n"))]
    return [*sheets, ("class:lit", waiting), ("class:note", open_now)]


def _open(table: TableView) -> str:
    now = f"{around.time}, {around.light}" if (around := table.surroundings) else ""
    titles = " | ".join(dict.fromkeys(filter(None, (*(flow.title for flow in table.flows), now))))
    if not table.questions:
        return f" {titles or 'help | undo | scene | Ctrl-D leaves'}"
    kind, wanted = (
        table.questions[0].kind,
        {"who": "name", "confirm": "yes or no", "text": "few words"},
    )
    return f" Waiting for a {wanted.get(kind, kind)}: {titles}"
