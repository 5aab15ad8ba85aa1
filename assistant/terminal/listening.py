"""The microphone at the prompt: its keys, its line of the toolbar, and the replies to speech."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack

from prompt_toolkit import PromptSession
from prompt_toolkit.application import Application, get_app, in_terminal
from prompt_toolkit.formatted_text import StyleAndTextTuples, to_formatted_text
from prompt_toolkit.key_binding import KeyBindings, merge_key_bindings

from assistant.errors import SquireError
from assistant.host import Host
from assistant.narration.wording import sentence
from assistant.reply import Reply, Said, is_quit
from assistant.voice.device import native_errors_hidden
from assistant.voice.hearing import Hearing
from assistant.voice.microphone import Lag, Microphone, News
from assistant.voice.recogniser import Utterance
from assistant.voice.speakers.naming import Speakers

_TICK = 0.05
_BARS = 6
_FAINT, _LOUD = -60, -12  # dB at the two ends of the meter
_LABELS = {
    "off": ("Mic off", ""),
    "starting": ("Mic starting", ""),
    "listening": ("Listening", "F2 talk, F3 mute"),
    "muted": ("Muted", "F2 talk, F3 listen"),
    "talking": ("TALKING", "F2 done"),
    "lost": ("No mic", "F3 tries again"),
}


class Listening:
    def __init__(self, host: Host, microphone: Microphone) -> None:
        self._speakers = Speakers(host)
        self._hearing, self._microphone = Hearing(host, speakers=self._speakers), microphone
        self._task: asyncio.Task[None] | None = None
        self._unshown: list[Reply] = []
        self._passed_over = ""
        self._advised: set[str] = set()
        self._until_closed = ExitStack()

    def attach(self, prompt: PromptSession[str], show: Callable[[Reply], None]) -> None:
        """`show` is called with the prompt out of the way, and what was typed is kept."""
        self._show = show
        keys = KeyBindings()
        keys.add("f2")(lambda _: self._press("talk"))
        keys.add("f3")(lambda _: self._press("mute"))
        prompt.key_bindings = merge_key_bindings([prompt.key_bindings or KeyBindings(), keys])
        rest = prompt.bottom_toolbar
        prompt.bottom_toolbar = lambda: [*self._status(), ("", "\n"), *to_formatted_text(rest)]
        prompt.app.before_render += self._keep_attending
        self._until_closed.enter_context(native_errors_hidden())
        self._microphone.trigger("start")

    def close(self) -> None:
        self._microphone.trigger("stop")
        self._until_closed.close()

    def _press(self, key: str) -> None:
        self._passed_over = ""
        self._microphone.trigger(key)

    def _keep_attending(self, app: Application[str]) -> None:
        """Each prompt has an event loop of its own, and so needs a task of its own."""
        if not app.is_done and (self._task is None or self._task.done()):
            self._task = app.create_background_task(self._attend(app))

    async def _attend(self, app: Application[str]) -> None:
        drawn = self._status()
        await asyncio.sleep(_TICK)  # the prompt comes first
        self._microphone.hints = self._hearing.hints()  # a typed line may have changed them
        while not app.is_done:
            self._take(self._microphone.collect())
            self._advise()
            if self._unshown:
                await self._print(app)
            if drawn != (drawn := self._status()):
                app.invalidate()
            await asyncio.sleep(_TICK)

    def _take(self, news: News | None) -> None:
        if isinstance(news, SquireError):
            self._unshown.append(Reply("done", [Said(f"{news} Typing still works.", "no")]))
        elif isinstance(news, Lag):
            text = sentence("skipped" if news.skipped else "behind", seconds=news.seconds)
            self._unshown.append(Reply("done", [Said(text, "no" if news.skipped else "hint")]))
        elif news and self._speakers.awaited:
            self._learn_from(news)
        elif news:
            self._answer(news)
        if engine := self._microphone.engine:
            warnings = self._hearing.warnings(engine.can_say)
            self._unshown += [Reply("done", [Said(text, "hint")]) for text in warnings]

    def _advise(self) -> None:
        """Each piece of advice is given at most once a sitting."""
        is_learning = bool(self._speakers.awaited)
        advice = "voices_unheard" if is_learning else "voices_unknown"
        is_due = self._microphone.state == ("muted" if is_learning else "listening")
        if is_due and advice not in self._advised:
            self._advised.add(advice)
            if is_learning or self._speakers.knows_nobody():
                self._unshown.append(Reply("done", [Said(sentence(advice), "hint")]))

    def _learn_from(self, utterance: Utterance) -> None:
        """Progress shows in the toolbar, so that the screen moves only when there is news."""
        speakers = self._speakers
        name, percent = speakers.awaited, speakers.percent
        reply = self._hearing.answer(utterance)
        self._passed_over = utterance.text
        if speakers.awaited != name or speakers.percent < percent:
            self._unshown.append(reply)

    def _answer(self, utterance: Utterance) -> None:
        reply = self._hearing.answer(utterance)
        self._microphone.hints = self._hearing.hints()
        if reply.status == "ignored" and not utterance.meant:
            self._passed_over = utterance.text
            return
        self._passed_over = ""
        echo = Said(self._hearing.echo, "hint")
        self._unshown.append(Reply(reply.status, [echo, *reply.lines], reply.intents))

    async def _print(self, app: Application[str]) -> None:
        """If Enter ends the prompt first, the replies wait for the next one."""
        leaving = is_quit(self._unshown[-1])
        if leaving:
            self._unshown.pop()  # the prompt loop says goodbye itself
        async with in_terminal():
            while self._unshown:
                self._show(self._unshown.pop(0))
        if leaving and not app.is_done:
            app.exit(result="quit")

    def _status(self) -> StyleAndTextTuples:
        microphone = self._microphone
        label, keys = _LABELS[microphone.state]
        words = ""
        if microphone.state in ("listening", "talking"):
            lit = min(max(round(_BARS * (microphone.level - _FAINT) / (_LOUD - _FAINT)), 0), _BARS)
            label += f" [{'#' * lit:{_BARS}}]"
            words = microphone.so_far or (self._passed_over and f"({self._passed_over})")
        if name := self._speakers.awaited:
            keys += "  " + sentence("learning_voice", name=name, percent=self._speakers.percent)
        head = f" {label} {keys}  "
        room = max(get_app().output.get_size().columns - len(head) - 1, 1)
        return [("class:lit" if microphone.state == "talking" else "", head), ("", words[-room:])]
