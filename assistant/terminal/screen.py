"""Printing replies in colour."""

import re
import textwrap

from rich.console import Console
from rich.text import Text

from assistant.reply import Reply, Tone

# The terminal's own sixteen colours, so that light and dark themes both stay readable.
_STYLES: dict[Tone, str] = {
    "plain": "",
    "title": "bold",
    "success": "bold green",
    "partial": "bold yellow",
    "miss": "bold red",
    "harm": "bold magenta",
    "ask": "bold cyan",
    "offer": "cyan",
    "hint": "dim",
    "no": "red",
}


class Screen:
    def __init__(self) -> None:
        self._console = Console(highlight=False)

    def show(self, reply: Reply) -> None:
        """Lines are printed as `Text`, so a name such as `[red]` is never read as markup."""
        for line in reply.lines:
            indent = " " * _hanging_indent(line.text)
            rows = textwrap.wrap(line.text, self._console.width - 1, subsequent_indent=indent)
            self._console.print(Text("\n".join(rows), style=_STYLES[line.tone]), soft_wrap=True)


def _hanging_indent(text: str) -> int:
    """An option's explanation wraps under itself, and anything else a little to the right."""
    if option := re.match(r" +\S.{0,30}?  +(?=\S)", text):
        return option.end()
    return len(text) - len(text.lstrip()) + 2
