"""`learn voices`: the machine that has each person talk in turn."""

from collections.abc import Callable, Sequence
from typing import Any

from transitions import Machine

from assistant.errors import SquireError
from assistant.storage import prints
from assistant.voice.recogniser import RATE, Samples
from assistant.voice.speakers import matching
from models.events import Event, noted
from models.words import slug

ENOUGH = 12  # seconds of speech, which with its pauses is about 15 of talk

STATES = ["idle", "calling", "collecting"]
WAYS: list[dict[str, Any]] = [
    {"trigger": "learn", "source": "*", "dest": "calling", "before": "_line_up"},
    {"trigger": "call", "source": "calling", "dest": "collecting", "conditions": "_anyone_waits"},
    {"trigger": "call", "source": "calling", "dest": "idle", "after": "_close"},
    {"trigger": "talk", "source": "collecting", "dest": None, "after": "_collect"},
    {"trigger": "enough", "source": "collecting", "dest": "calling", "before": "_keep"},
    {"trigger": "skip", "source": "collecting", "dest": "calling", "before": "_pass_over"},
    {"trigger": "cancel", "source": "collecting", "dest": "idle", "before": "_give_up"},
    {"trigger": "run_out", "source": "collecting", "dest": "idle", "before": "_fall_short"},
]


class Enrolment:
    """Each print is saved as it is made. The sound is only ever in memory."""

    state: str
    trigger: Callable[..., bool]

    def __init__(self) -> None:
        self._talk: dict[str, list[Samples]] = {}  # of those who wait, in their order
        self._may_run_on = ""  # whoever has just finished, and may not have noticed
        self._told: list[Event] = []
        Machine(
            self,
            states=STATES,
            transitions=WAYS,
            initial="idle",
            auto_transitions=False,
            ignore_invalid_triggers=True,
            queued=True,
        )

    @property
    def awaited(self) -> str:
        return next(iter(self._talk), "")

    @property
    def percent(self) -> int:
        """Of the talk that is needed from them."""
        return self._percent(self.awaited) if self._talk else 0

    def learn(self, names: Sequence[str]) -> list[Event]:
        return self.steer("learn", names)

    def steer(self, way: str, *values: object) -> list[Event]:
        """Move the machine, and return what it has to say."""
        self._told = []
        self.trigger(way, *values)
        return self._told

    def on_enter_calling(self, *_: object) -> None:
        self.trigger("call")

    def on_enter_collecting(self) -> None:
        self._told.append(noted("voice_wanted", name=self.awaited))

    def on_enter_idle(self) -> None:
        self._talk = {}

    def _line_up(self, names: Sequence[str]) -> None:
        self._talk, self._may_run_on = {name: [] for name in names}, ""
        self._told.append(noted("voices_begun", names=tuple(names)))

    def _anyone_waits(self) -> bool:
        return bool(self._talk)

    def _collect(self, sound: Samples, owner: str) -> None:
        """A track has an `owner`, who need not wait for their turn."""
        waiting = {slug(name): name for name in self._talk}
        name = waiting.get(slug(owner), "") if owner else self.awaited
        if name:
            self._talk[name].append(sound)
            if self._seconds(name) >= ENOUGH and self._may_run_on and not owner:
                self._drop_what_ran_on(self._talk[name])
        if name and self._seconds(name) >= ENOUGH:
            self.trigger("enough", name)
        else:
            name = name or self.awaited
            self._told.append(noted("voice_so_far", name=name, percent=self._percent(name)))

    def _drop_what_ran_on(self, talk: list[Samples]) -> None:
        """Only now is there enough of the new voice to tell the last one's final words from it."""
        last, self._may_run_on = self._may_run_on, ""
        theirs = {name: one for name, one in _saved().items() if name == last}
        for start in range(len(talk) // 2, 0, -1):
            rest = talk[start:]
            if _seconds(rest) >= ENOUGH / 3:
                both = theirs | {self.awaited: matching.print_of(rest)}
                if matching.speaker_of(talk[start - 1], both) == last:
                    del talk[:start]
                    self._told.append(noted("voice_ran_on", name=last))
                    return

    def _keep(self, name: str) -> None:
        others = {other: one for other, one in _saved().items() if other != name}
        new = matching.compared(self._talk.pop(name), others)
        self._may_run_on = name
        try:
            prints.keep(name, new)
        except SquireError as error:
            self._told.append(noted("voice_unsaved", name=name, cause=str(error)))
            return
        if new.alike:
            self._told.append(noted("voices_alike", name=name, others=tuple(sorted(new.alike))))
        else:
            self._told.append(noted("voice_learnt", name=name))

    def _pass_over(self) -> None:
        name = self.awaited
        spoke = self._talk.pop(name)
        self._told.append(noted("voice_too_little" if spoke else "voice_skipped", name=name))

    def _give_up(self) -> None:
        self._told.append(noted("voices_cancelled"))

    def _fall_short(self) -> None:
        self._told.append(noted("voices_ran_out", names=tuple(self._talk)))

    def _close(self) -> None:
        self._told.append(noted("voices_done"))

    def _seconds(self, name: str) -> float:
        return _seconds(self._talk[name])

    def _percent(self, name: str) -> int:
        return int(100 * self._seconds(name) / ENOUGH)


def _seconds(talk: Sequence[Samples]) -> float:
    return sum(map(len, talk)) / RATE


def _saved() -> dict[str, prints.Print]:
    try:
        return prints.load()
    except SquireError:  # it is reported when the new print cannot be kept
        return {}
