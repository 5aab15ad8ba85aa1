"""The microphone's lifecycle, and the thread that listens."""

from collections.abc import Callable, Iterable
from contextlib import closing
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple, Protocol

from transitions import Machine

from assistant.errors import SquireError
from assistant.voice.listener import Listener
from assistant.voice.recogniser import RATE, Engine, Hints, Samples, Utterance

STATES = ["off", "starting", "listening", "muted", "talking", "lost"]
WAYS: list[dict[str, Any]] = [
    {"trigger": "start", "source": "off", "dest": "starting"},
    {"trigger": "ready", "source": "starting", "dest": "muted", "conditions": "_keeps_muted"},
    {"trigger": "ready", "source": "starting", "dest": "listening"},
    {"trigger": "mute", "source": "starting", "dest": None, "after": "_change_mind"},
    {"trigger": "mute", "source": ["listening", "talking"], "dest": "muted"},
    {"trigger": "mute", "source": "muted", "dest": "listening"},
    {"trigger": "talk", "source": ["listening", "muted"], "dest": "talking"},
    {"trigger": "talk", "source": "talking", "dest": "muted", "conditions": "_keeps_muted"},
    {"trigger": "talk", "source": "talking", "dest": "listening"},
    {"trigger": "fail", "source": ["starting", "listening", "muted", "talking"], "dest": "lost"},
    {"trigger": "talk", "source": "lost", "dest": "starting"},
    {"trigger": "mute", "source": "lost", "dest": "starting"},
    {"trigger": "stop", "source": "*", "dest": "off"},
]
_LONGEST_GOODBYE = 5.0
_BEHIND = 3.0  # seconds of sound that wait to be heard
_HOPELESS = 25.0  # just short of what the sound card's queue holds


class Lag(NamedTuple):
    seconds: int
    skipped: bool


News = Utterance | Lag | SquireError


class Source(Protocol):
    @property
    def waiting(self) -> int: ...

    def read(self) -> Samples: ...

    def close(self) -> None: ...


class Microphone:
    """Only the owner's thread moves the machine. The worker reads `state`, and posts news."""

    state: str
    trigger: Callable[[str], bool]

    def __init__(
        self, engine: Callable[[], Engine], source: Callable[[], Source], *, muted: bool = False
    ) -> None:
        self.hints = Hints()
        self.level = -100.0
        self.so_far = ""
        self.engine: Engine | None = None
        self._open_engine, self._open_source = engine, source
        self._keeps_muted = muted
        self._news: SimpleQueue[News | None] = SimpleQueue()
        self._worker: Thread | None = None
        Machine(
            self,
            states=STATES,
            transitions=WAYS,
            initial="off",
            auto_transitions=False,
            ignore_invalid_triggers=True,
        )

    def collect(self) -> News | None:
        """The next thing heard or gone wrong, if there is one."""
        while not self._news.empty():
            if (news := self._news.get()) is None:
                self.trigger("ready")
                continue
            if isinstance(news, SquireError):
                self.trigger("fail")
            return news
        return None

    def on_enter_starting(self) -> None:
        self._worker = Thread(target=self._work, name="listener", daemon=True)
        self._worker.start()

    def on_enter_muted(self) -> None:
        self._keeps_muted = True

    def on_enter_listening(self) -> None:
        self._keeps_muted = False

    def on_enter_off(self) -> None:
        if self._worker:  # native code that is still running at exit can crash Python
            self._worker.join(_LONGEST_GOODBYE)

    def _change_mind(self) -> None:
        self._keeps_muted = not self._keeps_muted

    def _work(self) -> None:
        try:
            self.engine = self.engine or self._open_engine()
            listener = Listener(self.engine)
            with closing(self._open_source()) as source:
                self._news.put(None)
                self._listen(listener, source)
        except SquireError as error:
            self._news.put(error)
        except Exception as error:  # whatever a native library does, the typed table goes on
            self._news.put(SquireError(f"Listening failed: {error!r}. Try `squire doctor`."))
        self.so_far = ""

    def _listen(self, listener: Listener, source: Source) -> None:
        was = "starting"
        while (state := self.state) != "off":
            if state != was:
                self._switch(listener, source, state)
                was = state
            block = source.read()
            if state in ("listening", "talking"):
                self._keep_up(listener, source, source.waiting * len(block) / RATE)
                listener.hints = self.hints
                self._post(listener.hear(block))
                self.level = listener.level
            if not source.waiting:  # a word for show must not put the listener further behind
                self.so_far = listener.so_far()

    def _keep_up(self, listener: Listener, source: Source, behind: float) -> None:
        """It says when it falls behind, and again if it has to skip."""
        if behind >= _HOPELESS:
            for _ in range(source.waiting):
                source.read()
            self._post(listener.flush())
            self._news.put(Lag(round(behind), skipped=True))
        elif behind >= _BEHIND and not listener.hurried:
            self._news.put(Lag(round(behind), skipped=False))
        listener.hurried = source.waiting > 0 and (listener.hurried or behind >= _BEHIND)

    def _switch(self, listener: Listener, source: Source, state: str) -> None:
        """Letting go of the talk key sends the line. Any other key drops a half-heard one."""
        backlog = [source.read() for _ in range(source.waiting)]  # from before the key
        if listener.meant:
            self._post(listener.hear_all(backlog))
        listener.drop()
        listener.meant = state == "talking"

    def _post(self, utterances: Iterable[Utterance]) -> None:
        for utterance in utterances:
            self._news.put(utterance)
