"""Squire in a real pseudo-terminal, which Windows lacks."""

import time

import pexpect
import pyte

from tests.helpers import SQUIRE, environment

ROWS, COLUMNS = 40, 80


class Terminal:
    """Squire on an emulated screen."""

    def __init__(self, home, *arguments, rows=ROWS, **variables):
        self.child = pexpect.spawn(
            SQUIRE[0],
            [*SQUIRE[1:], *map(str, arguments)],
            env=environment(home, TERM="xterm-256color", COLUMNS=str(COLUMNS), **variables),
            dimensions=(rows, COLUMNS),
            encoding="utf-8",
        )
        self.child.delaybeforesend = None
        self.screen = pyte.Screen(COLUMNS, rows)
        # The toolbar is drawn only once the terminal has reported where its cursor is.
        self.screen.write_process_input = self.child.send
        self.stream = pyte.Stream(self.screen)

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self.screen.display).rstrip()

    @property
    def toolbar(self):
        return "\n".join(self.screen.display[-2:])

    @property
    def below(self):
        """All that is under the prompt, which is the whole toolbar."""
        rows = self.screen.display[self.screen.cursor.y + 1 :]
        return [row.rstrip() for row in rows if row.strip()]

    @property
    def typed(self):
        return self.screen.display[self.screen.cursor.y].rstrip()

    def wait(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline, self.text
            try:
                self.stream.feed(self.child.read_nonblocking(65536, timeout=0.1))
            except pexpect.TIMEOUT:
                continue

    def ready(self):
        self.wait(lambda: self.typed == ">" and self.toolbar.strip())

    def press(self, keys, expect):
        """Press keys, and wait until the line being edited reads as expected."""
        self.child.send(keys)
        self.wait(lambda: self.typed == f"> {expect}".rstrip() and self.toolbar.strip())

    def enter(self, *lines):
        for line in lines:
            self.press(line, line)
            self.press("\r", "")

    def colour_of(self, word):
        y, row = next((y, row) for y, row in enumerate(self.screen.display) if word in row)
        return self.screen.buffer[y][row.index(word)].fg

    def leave(self, keys):
        self.child.send(keys)
        self.child.expect(pexpect.EOF)
        self.stream.feed(self.child.before)
        return self.child.wait()

    def close(self):
        self.child.close(force=True)
