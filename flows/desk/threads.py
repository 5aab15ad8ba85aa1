"""Marking loose ends as threads, and closing them."""

from collections.abc import Sequence

from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign.desk import Front, Note
from models.campaign.threads import RECENT_NOTES, Thread, closed_threads, open_threads
from models.events import Shown, secret
from models.intents import Intent
from models.refusal import Refusal
from models.words import slug

_MOST_OFFERED = 4


@handles("threads")
def list_threads(play: Play, intent: Intent) -> None:
    play.tell(Shown(page="threads", secret=True))


@handles("open_thread")
def open_thread(play: Play, intent: Intent) -> None:
    """A new one is secret. A note that is marked stays as public as it was."""
    campaign = play.campaign
    if text := intent.text or intent.title:
        same = (note for note in campaign.notes.values() if slug(note.text) == slug(text))
        note = next(same, None) or Note(id=campaign.next_id(), text=text, secret=True)
    elif "of_note" in intent.tags:
        notes = [*campaign.notes.values()]
        number = len(notes) if intent.amount is None else intent.amount
        if not 1 <= number <= len(notes):
            raise Refusal("no_such_note", count=len(notes))
        note = notes[number - 1]
    else:
        raise Refusal("thread_needs_words")
    campaign.put(note.but(thread="open"))
    play.tell(secret("thread_opened", text=note.text))


@handles("close_thread")
def close_thread(play: Play, intent: Intent) -> None:
    listed = _open(play)
    if intent.amount is not None:
        if not 1 <= intent.amount <= len(listed):
            raise Refusal("no_such_thread", count=len(listed))
        thread = listed[intent.amount - 1]
    else:
        said = intent.text or intent.title or ""
        older = _fitting(_open(play, recent=None), said) if said else []
        thread = _only(_fitting(listed, said) or older, said)
    _mark(play, thread, closed=True)
    play.tell(secret("thread_closed", text=thread.text))


@handles("reopen_thread")
def reopen_thread(play: Play, intent: Intent) -> None:
    campaign, said = play.campaign, intent.text or intent.title or ""
    closed = closed_threads(campaign.fronts.values(), [*campaign.notes.values()])
    if not (found := _fitting(closed, said)):
        raise Refusal("no_closed_thread")
    _mark(play, thread := _only(found, said), closed=False)
    play.tell(secret("thread_opened", text=thread.text))


def _open(play: Play, recent: int | None = RECENT_NOTES) -> list[Thread]:
    return open_threads(play.campaign.fronts.values(), [*play.campaign.notes.values()], recent)


def _fitting(threads: Sequence[Thread], said: str) -> list[Thread]:
    """By all of its words, or else by the beginnings of some."""
    words = [word for word in slug(said).split("_") if word not in ("the", "a")]
    whole = [thread for thread in threads if slug(thread.text) == slug(said)]
    return whole[:1] or [t for t in threads if all(f"_{w}" in f"_{slug(t.text)}" for w in words)]


def _only(found: Sequence[Thread], said: str) -> Thread:
    if not found:
        raise Refusal("no_thread_fits", said=said[:40]) if said else Refusal("no_threads")
    if found[1:]:
        raise Refusal("which_thread", texts=[f'"{t.text[:40]}"' for t in found[:_MOST_OFFERED]])
    return found[0]


def _mark(play: Play, thread: Thread, *, closed: bool) -> None:
    match thread.source:
        case Front() as front:
            others = tuple(stake for stake in front.settled if stake != thread.text)
            play.campaign.put(front.but(settled=(*others, thread.text) if closed else others))
        case Note() as note:
            play.campaign.put(note.but(thread="closed" if closed else "open"))
