"""The panels of the GM's screen. One with nothing to show is empty, and takes no room."""

from collections.abc import Sequence

from assistant.web.pages.gm import cast, open_now, prep, review
from assistant.web.pages.templates import Panels, render
from models.backstage import Backstage
from models.views import TableView


def panels(table: TableView, backstage: Backstage, seated: Sequence[str]) -> Panels:
    drawn = {
        "heading": render("gm/heading.html", table=table, backstage=backstage),
        "party": cast.party(table),
        "foes": cast.foes(table),
        "time": cast.time(table),
        "asking": open_now.panel(table, backstage),
        "review": review.panel(backstage.review),
        "place": prep.place(table),
        "threats": render("gm/threats.html", desk=table.desk),
        "seated": render("gm/seated.html", seated=seated),
    }
    return {id: html.strip() for id, html in drawn.items()}
