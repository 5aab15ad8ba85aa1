"""Draws the README's picture from the real program: `python -m tests.docs.picture`."""

from contextlib import closing
from html import escape
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.helpers import GM, ROOT
from tests.terminal import COLUMNS, Terminal

LINES = (
    "Lux hacks and slashes the Ogre",
    "three and three",
    "dice 5",
    "undo",
    "dice 4",
)
INK, PAPER = "#d8dee9", "#1e222a"
COLOURS = {
    "red": "#f07178",
    "green": "#a3be8c",
    "brown": "#ebcb8b",
    "magenta": "#c792ea",
    "cyan": "#88c0d0",
}
WIDTH, HEIGHT, MARGIN = 8.4, 19, 12


def played():
    """The screen's rows from the first line typed, and the toolbar."""
    with TemporaryDirectory() as home:
        with GM(campaign=Path(home, "campaign.squire")) as gm:
            gm.say("guide off", "add the ready-made party")
        with closing(Terminal(home, "--campaign", gm.campaign)) as terminal:
            terminal.ready()
            first = terminal.screen.cursor.y
            terminal.enter(*LINES)
            screen = terminal.screen
            rows = [*range(first, screen.cursor.y + 2), screen.lines - 2, screen.lines - 1]
            return [[screen.buffer[y][x] for x in range(COLUMNS)] for y in rows]


def drawn(rows):
    size = f'width="{COLUMNS * WIDTH + 2 * MARGIN:.0f}" height="{len(rows) * HEIGHT + 2 * MARGIN}"'
    yield f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="monospace" font-size="14">'
    yield f'<rect {size} rx="6" fill="{PAPER}"/>'
    for y, row in enumerate(rows):
        x, top = MARGIN, MARGIN + y * HEIGHT
        for (colour, bold, reverse), cells in groupby(row, lambda c: (c.fg, c.bold, c.reverse)):
            text = "".join(cell.data for cell in cells)
            if reverse:
                box = f'x="{x:.1f}" y="{top}" width="{len(text) * WIDTH + 0.5:.1f}"'
                yield f'<rect {box} height="{HEIGHT}" fill="{INK}"/>'
            if shown := text.rstrip():
                fill = PAPER if reverse else COLOURS.get(colour, INK)
                yield (
                    f'<text x="{x:.1f}" y="{top + 14}" textLength="{len(shown) * WIDTH:.1f}"'
                    f' fill="{fill}" font-weight="{700 if bold else 400}"'
                    f' xml:space="preserve">{escape(shown)}</text>'
                )
            x += len(text) * WIDTH
    yield "</svg>\n"


if __name__ == "__main__":
    (ROOT / "docs" / "terminal.svg").write_text("\n".join(drawn(played())), "utf-8", newline="\n")
