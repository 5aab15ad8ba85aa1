"""The panels of a player's page."""

from assistant.session.viewer import Viewer
from assistant.web.pages.templates import Panels, render
from models.views import TableView


def panels(viewer: Viewer, table: TableView) -> Panels:
    return {"party": render("party.html", table=table, viewer=viewer)}
