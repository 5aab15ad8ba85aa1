"""The panels of the GM's screen. One with nothing to show is empty, and takes no room."""

from collections.abc import Sequence

from assistant.session.result import Invitation
from assistant.web.pages.gm import cast, door, open_now, prep, review
from assistant.web.pages.templates import Panels, render
from models.backstage import Backstage
from models.views import TableView


def panels(
    table: TableView, backstage: Backstage, seated: Sequence[str], invitation: Invitation | None
) -> Panels:
    drawn = {
        "heading": render(
            "gm/heading.html", table=table, backstage=backstage, invitation=invitation
        ),
        "party": cast.party(table),
        "foes": cast.foes(table),
        "time": cast.time(table),
        "asking": open_now.panel(table, backstage),
        "review": review.panel(backstage.review, backstage.unlisted),
        "place": prep.place(table),
        "threats": render("gm/threats.html", desk=table.desk),
        **door.panels(seated, invitation),
    }
    return {id: html.strip() for id, html in drawn.items()}
