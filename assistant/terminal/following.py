"""What is played in browsers, shown above the prompt."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from prompt_toolkit.application import Application, in_terminal

from assistant.narration.replies import worded
from assistant.reply import Reply, Said
from assistant.session.result import Result

_MOST_UNSHOWN = 200  # while the terminal is suspended, say


class Following:
    def __init__(self, app: Application[str], show: Callable[[Reply], None]) -> None:
        self._app, self._show = app, show
        self._unshown: deque[Result] = deque(maxlen=_MOST_UNSHOWN)
        self._task: asyncio.Task[None] | None = None
        app.after_render += self._catch_up

    def take(self, result: Result) -> None:
        """Called on the server's thread. A player's slips are their own business."""
        if result.line and result.line.remote and result.status in ("done", "asked"):
            self._unshown.append(result)
            with suppress(RuntimeError):  # one prompt has just ended, and the next will catch up
                self._app.invalidate()

    def _catch_up(self, app: Application[str]) -> None:
        if self._unshown and not app.is_done and (self._task is None or self._task.done()):
            self._task = app.create_background_task(self._print())

    async def _print(self) -> None:
        async with in_terminal():
            while self._unshown:
                self._show(_echoed(self._unshown.popleft()))
        self._app.invalidate()  # for any that came while the prompt was being put back


def _echoed(result: Result) -> Reply:
    """What a player is asked stays on their phone, and so does an answer that leads on."""
    reply = worded(result if result.speaker.is_gm else result.but(waiting=None))
    echo = Said(f"{result.speaker.player or 'GM'}: {result.line and result.line.said}", "hint")
    is_a_step = not reply.lines and all(intent.ref for intent in result.intents)
    return replace(reply, lines=[] if is_a_step else [echo, *reply.lines])
