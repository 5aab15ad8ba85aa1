"""HTML for one viewer, from a view that the audience has already cut down.

A screen is a frame with named panels in it. Only the panels that have changed are sent again.
"""

from collections.abc import Sequence

from assistant.session.viewer import Viewer
from assistant.web.pages import gm, player
from assistant.web.pages.log import entry
from assistant.web.pages.templates import Panels, render
from models.backstage import Backstage
from models.views import TableView

__all__ = ["Panels", "entry", "frame", "panels"]


def frame(seat: str) -> str:
    return render("player/frame.html" if seat else "gm/frame.html", seat=seat)


def panels(
    viewer: Viewer, table: TableView, seated: Sequence[str], backstage: Backstage | None = None
) -> Panels:
    """Only the GM is given the `backstage`."""
    return gm.panels(table, backstage, seated) if backstage else player.panels(viewer, table)
