"""The journal as evenings of public events that still stand."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from pydantic import ValidationError

from assistant.storage.journal_lines import JournalLine, Skimmed
from flows.engine.review import LONGEST_PAUSE
from models import events
from models.campaign.campaign import Campaign
from models.events import Event, Noted, SessionEnded, SteppedBack, TakenBack


@dataclass
class Evening:
    began: float
    ended: float
    ran_on: bool = False  # it followed the end of a session with no long pause
    events: list[Event] = field(default_factory=list)


class Hindsight:
    """Reads the journal backwards, so a correction is met before what it voids."""

    def __init__(self, campaign: Campaign, only: Collection[type[Event]] = ()) -> None:
        """Reading events is the slow part, so those that are wanted can be named."""
        wanted: list[type[Event]] = [*only, TakenBack, SteppedBack, Noted]
        self._only = {cls.__name__ for cls in wanted} if only else None
        self.kinds: dict[int, str] = {id: sheet.kind for id, sheet in campaign.sheets.items()}
        self._void_moments: set[int] = set()
        self._void_steps: set[int] = set()
        self._restated = False  # the line before the last one read was played again in its place

    def evenings(
        self, newest_first: Iterable[Skimmed], retold: Callable[[Sequence[Event]], Sequence[Event]]
    ) -> Iterator[Evening]:
        """Each line's events are `retold` while it is still known which belong together."""
        evening: Evening | None = None
        for line in newest_first:
            standing = self.standing(line)
            paused = evening is not None and evening.began - line.at > LONGEST_PAUSE
            if evening and (paused or any(isinstance(e, SessionEnded) for e in standing)):
                yield Evening(evening.began, evening.ended, not paused, evening.events[::-1])
                evening = None
            evening = evening or Evening(line.at, line.at)
            evening.began = line.at
            evening.events += retold(standing[::-1])[::-1]
        if evening:
            yield Evening(evening.began, evening.ended, False, evening.events[::-1])

    def standing(self, line: JournalLine | Skimmed) -> list[Event]:
        """Last first."""
        if any(fields.get("event") == "Removed" for fields in line.events):
            for kind, id, before, after in line.changes:
                if kind == "sheet" and before and after is None:
                    self.kinds[id] = before.get("kind", "")
        restated, self._restated = self._restated, False
        if (self._void_steps and self._was_stepped_back(line)) or restated:
            return []
        standing = []
        for event in reversed(list(events_of(line, self._only))):
            if isinstance(event, TakenBack):
                self._void_moments.add(event.moment)
            elif isinstance(event, SteppedBack):
                steps = [id for kind, id, _, _ in line.changes if kind == "step"]
                self._void_steps.update(sorted(steps)[-1:])
            elif isinstance(event, Noted) and event.note == "put_right":
                self._restated = True
            elif not event.secret and self._void_moments.isdisjoint(event.moments):
                standing.append(event)
        return standing

    def _was_stepped_back(self, line: JournalLine | Skimmed) -> bool:
        steps = {id: old for kind, id, old, new in line.changes if kind == "step" and new}
        void = self._void_steps & steps.keys()
        self._void_steps -= {id for id in void if steps[id] is None}  # no earlier line has these
        return bool(void)


def events_of(line: JournalLine | Skimmed, only: Collection[str] | None = None) -> Iterator[Event]:
    """An event that this version cannot read is passed over: the rest still make an account."""
    for fields in (dict(e) for e in line.events if only is None or e.get("event") in only):
        cls = getattr(events, str(fields.pop("event", "")), None)
        if isinstance(cls, type) and issubclass(cls, Event):
            with suppress(ValidationError):
                yield cls.model_validate(fields)
