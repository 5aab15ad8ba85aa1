"""The prompt loop."""

import asyncio
import gc
import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.styles import Style

from assistant.host import Host
from assistant.reply import Reply, is_quit
from assistant.storage import home
from assistant.terminal.completion import TableCompleter
from assistant.terminal.following import Following
from assistant.terminal.screen import Screen
from assistant.terminal.toolbar import toolbar
from models.input import Input

if TYPE_CHECKING:
    from assistant.terminal.listening import Listening

_AFTER_THE_PROMPT = 0.05
_STYLE = Style.from_dict({"prompt": "bold", "lit": "bold underline", "hurt": "ansired"})


def repl(host: Host, opening: Sequence[Reply], voice: "Listening | None" = None) -> None:
    screen = Screen()
    for reply in opening:
        screen.show(reply)
    prompt: PromptSession[str] = PromptSession(
        [("class:prompt", "> ")],
        history=_history(),
        completer=TableCompleter(lambda: host.table),
        complete_while_typing=False,
        reserve_space_for_menu=4,
        bottom_toolbar=lambda: toolbar(host.table, get_app().output.get_size()),
        style=_STYLE,
    )

    @cache
    def warm_up() -> None:
        with host.turn:
            host.session.warm_up()
        gc.freeze()  # or the collector would pause some later line to look through the rulebook

    host.subscribe(Following(prompt.app, screen.show).take)
    if voice:
        voice.attach(prompt, screen.show)
    while True:
        try:
            typed = prompt.prompt(pre_run=lambda: _soon(warm_up))
        except KeyboardInterrupt:
            continue
        except EOFError:
            typed = "quit"
        for reply in host.say_all(Input(typed, at=time.monotonic())):
            screen.show(reply)
            if is_quit(reply):
                return


def _soon(chore: Callable[[], None]) -> None:
    """Once the prompt has been drawn, while the GM is still reading or typing."""
    asyncio.get_running_loop().call_later(_AFTER_THE_PROMPT, chore)


class _History(FileHistory):
    def store_string(self, string: str) -> None:
        with suppress(OSError):  # a full disk must not end the evening
            super().store_string(string)


def _history() -> History:
    folder = home.folder()
    return _History(folder / "history") if os.access(folder, os.W_OK) else InMemoryHistory()
