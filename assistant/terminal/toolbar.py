"""The two lines under the prompt: the party, and what is open."""

from prompt_toolkit.formatted_text import StyleAndTextTuples

from assistant.glance import Glance


def toolbar(glance: Glance | None, width: int) -> StyleAndTextTuples:
    if glance is None:
        return [("", " Squire hit a bug in this toolbar, and logged it. Play goes on.")]
    waiting = f" {glance.waiting} to review |" if glance.waiting else ""
    open_now = _open(glance)[: width - 1 - len(waiting)]
    return [*_party(glance, width), ("", "\n"), ("class:lit", waiting), ("class:note", open_now)]


def _party(glance: Glance, width: int) -> StyleAndTextTuples:
    entries: StyleAndTextTuples = []
    room = width - 6
    for place, sheet in enumerate(glance.party):
        lit = sheet.id == glance.spotlight
        most = glance.max_hp[sheet.id]
        status = "" if sheet.status == "up" else f" {sheet.status}"
        status += glance.worries[sheet.id]
        text = f" {'>' if lit else ''}{sheet.name[:14]} {sheet.hp}/{most}{status} "
        if (room := room - len(text)) < 0:
            return [*entries, ("", f" +{len(glance.party) - place}")]
        classes = ["class:lit"] * lit + ["class:hurt"] * (sheet.hp * 3 <= most)
        entries.append((" ".join(classes), text))
    return entries or [("", " No party yet")]


def _open(glance: Glance) -> str:
    titles = " | ".join(dict.fromkeys(filter(None, (*glance.flows, glance.time))))
    if not glance.question:
        return f" {titles or 'help | undo | scene | Ctrl-D leaves'}"
    wanted = {"who": "name", "confirm": "yes or no", "text": "few words"}
    return f" Waiting for a {wanted.get(glance.question.kind, glance.question.kind)}: {titles}"
