"""The panels of the GM's screen."""

from collections.abc import Sequence

from assistant.web.pages.templates import Panels, render
from models.views import TableView


def panels(table: TableView, seated: Sequence[str]) -> Panels:
    return {"party": render("party.html", table=table, seated=seated)}
