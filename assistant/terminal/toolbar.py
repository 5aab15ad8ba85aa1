"""The two lines under the prompt: the party, and what is open."""

from prompt_toolkit.formatted_text import StyleAndTextTuples

from assistant.error_log import log_error
from models.views import TableView


def toolbar(table: TableView, width: int) -> StyleAndTextTuples:
    """The table goes on without a toolbar that cannot be drawn."""
    try:
        party = _party(table, width)
    except Exception:
        log_error(table.book.id, "the toolbar")
        return [("", " Squire hit a bug in this toolbar, and logged it. Play goes on.")]
    waiting = f" {len(table.unplaced)} to review |" if table.unplaced else ""
    open_now = _open(table)[: width - 1 - len(waiting)]
    return [*party, ("", "\n"), ("class:lit", waiting), ("class:note", open_now)]


def _party(table: TableView, width: int) -> StyleAndTextTuples:
    entries: StyleAndTextTuples = []
    room, party = width - 6, table.party
    for place, sheet in enumerate(party):
        lit = sheet.who.id == table.spotlight
        status = "" if sheet.status == "up" else f" {sheet.status}"
        status += "".join(f" {name} {value}" for name, value in sheet.worries)
        text = f" {'>' if lit else ''}{sheet.name[:14]} {sheet.hp}/{sheet.max_hp}{status} "
        if (room := room - len(text)) < 0:
            return [*entries, ("", f" +{len(party) - place}")]
        classes = ["class:lit"] * lit + ["class:hurt"] * (sheet.hp * 3 <= sheet.max_hp)
        entries.append((" ".join(classes), text))
    return entries or [("", " No party yet")]


def _open(table: TableView) -> str:
    time = table.surroundings.time if table.surroundings else ""
    titles = " | ".join(dict.fromkeys(filter(None, (*(flow.title for flow in table.flows), time))))
    if not table.questions:
        return f" {titles or 'help | undo | scene | Ctrl-D leaves'}"
    kind, wanted = (
        table.questions[0].kind,
        {"who": "name", "confirm": "yes or no", "text": "few words"},
    )
    return f" Waiting for a {wanted.get(kind, kind)}: {titles}"
