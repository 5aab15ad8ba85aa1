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
_INK = "#000000 on #ffffff"  # whatever the theme, since a camera wants dark on light


class Screen:
    def __init__(self) -> None:
        self._console = Console(highlight=False)

    def show(self, reply: Reply) -> None:
        """Lines are printed as `Text`, so a name such as `[red]` is never read as markup."""
        if reply.link:
            self._console.print(Text(_qr_code(reply.link), style=_INK), soft_wrap=True)
        for line in reply.lines:
            indent = " " * _hanging_indent(line.text)
            whole = "http://" in line.text  # a link that is broken over rows cannot be clicked
            rows = textwrap.wrap(
                line.text,
                self._console.width - 1,
                subsequent_indent=indent,
                break_long_words=not whole,
                break_on_hyphens=not whole,
            )
            self._console.print(Text("\n".join(rows), style=_STYLES[line.tone]), soft_wrap=True)


def _qr_code(link: str) -> str:
    """Two rows of the code to each row of text."""
    import segno

    rows = [list(row) for row in segno.make_qr(link).matrix_iter(border=2)]
    pairs = zip(rows[::2], [*rows[1::2], [0] * len(rows)], strict=True)
    return "\n".join(
        "".join(" ▄▀█"[2 * a + b] for a, b in zip(*pair, strict=True)) for pair in pairs
    )


def _hanging_indent(text: str) -> int:
    """An option's explanation wraps under itself, and anything else a little to the right."""
    if option := re.match(r" +\S.{0,30}?  +(?=\S)", text):
        return option.end()
    return len(text) - len(text.lstrip()) + 2
