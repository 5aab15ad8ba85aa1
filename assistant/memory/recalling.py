"""Answering the events of a line that ask for a look back."""

from collections.abc import Iterable, Iterator

from assistant.memory.views import Recapped, Recollection
from assistant.session.ledger import Ledger
from models.events import Event, Recalled, Shown

_RECAP_LINES = 3000  # `squire recap` has no limit, since nobody is kept waiting


def with_recollections(ledger: Ledger, told: Iterable[Event]) -> Iterator[Event | Recollection]:
    for event in told:
        yield event
        if isinstance(event, Recalled) or (isinstance(event, Shown) and event.page == "desk"):
            yield from _recollections(ledger, event)


def _recollections(ledger: Ledger, event: Event) -> Iterator[Recollection]:
    from assistant.memory.briefing import briefing  # the first reply does not wait for these
    from assistant.memory.search import came_up, search

    match event:
        case Recalled(what="briefing"):
            yield briefing(ledger)
        case Recalled(what="recap" | "last_recap"):
            yield _recap(ledger, finished=event.what == "last_recap")
        case Recalled(what="search"):
            yield search(ledger, event.words)
        case Shown(page="desk") if (id := event.topic.removeprefix("npc ")).isdecimal():
            yield came_up(ledger, ledger.campaign.npcs[int(id)])


def _recap(ledger: Ledger, *, finished: bool) -> Recapped:
    """The latest evening, or the latest that is not still going on."""
    from assistant.memory.stories import is_going_on, stories

    evenings = stories(ledger, _RECAP_LINES)
    latest = next(evenings, None)
    going_on = latest is not None and is_going_on(latest)
    if finished and going_on and (earlier := next(evenings, None)):
        return Recapped(earlier)
    return Recapped(latest, going_on)
