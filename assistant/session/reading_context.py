"""What the table knows, in the form that the lexicon takes it."""

from flows.engine import moments
from flows.engine.play import Play
from lexicon.reader import Context
from lexicon.terms.people import Person
from models.campaign.sheet import Sheet
from models.views import TableView


def context_of(play: Play, table: TableView) -> Context:
    sheets = play.campaign.sheets.values()
    made_up = {(i.id, i.name) for s in sheets for i in s.gear if i.id not in play.book.items}
    return Context(
        people=tuple(map(_person, sheets)),
        last_foe=_last_foe(play),
        items=tuple(sorted(made_up)),
        moves=frozenset(m.id for m in play.book.common_moves).union(*(s.moves for s in sheets)),
        taught=play.campaign.scene.taught,
        questions=table.questions,
        offers=table.offers,
    )


def _last_foe(play: Play) -> str:
    """The monster in the latest roll or blow that had one."""
    for moment in moments.at_hand(play.campaign):
        data = moment.procedure.data
        for id in (*data.get("targets", ()), data.get("actor", 0)):
            if (sheet := play.campaign.sheets.get(id)) and sheet.kind == "monster":
                return sheet.name
    return ""


def _person(sheet: Sheet) -> Person:
    return Person(
        name=sheet.name,
        monster=sheet.kind == "monster",
        alive=sheet.alive,
        family=sheet.family,
        role=sheet.role,
        hired=sheet.kind not in ("character", "monster"),
        aliases=sheet.aliases,
    )
