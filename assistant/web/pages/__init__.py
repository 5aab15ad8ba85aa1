"""HTML for one viewer, from a view that the audience has already cut down.

A screen is a frame with named panels in it. Only the panels that have changed are sent again.
"""

from assistant.web.pages import gm, player
from assistant.web.pages.log import entry
from assistant.web.pages.templates import Panels, render

__all__ = ["Panels", "entry", "frame", "gm", "player"]


def frame(seat: str) -> str:
    return render("player/frame.html" if seat else "gm/frame.html", seat=seat)
