"""What the table knows, in the form that the lexicon takes it."""

from collections.abc import Iterator
from functools import lru_cache

from flows.desk.lookup import just_written, papers
from flows.engine import moments
from flows.engine.play import Play
from flows.places import spoils
from lexicon.reader import Context
from lexicon.terms.papers import Papers
from lexicon.terms.people import Person
from lexicon.text.tokens import words_of
from models.campaign import atlas
from models.campaign.sheet import Sheet
from models.views import TableView

_indexed = lru_cache(maxsize=4)(Papers)


def context_of(play: Play, table: TableView) -> Context:
    sheets = play.campaign.sheets.values()
    items = (item for sheet in sheets for item in (*sheet.gear, *sheet.thrown))
    made_up = {(item.id, item.name) for item in items if item.id not in play.book.items}
    stored = (item for store in play.campaign.stores.values() for item in store.gear)
    made_up |= {(item.id, item.name) for item in stored if item.id not in play.book.items}
    here = play.campaign.here
    made_up |= spoils.made_up(play)
    return Context(
        people=tuple(map(_person, sheets)),
        last_foe=_last_foe(play),
        items=tuple(sorted(made_up)),
        moves=frozenset(m.id for m in play.book.common_moves).union(*(s.moves for s in sheets)),
        taught=play.campaign.scene.taught,
        spotlight=lit.name if (lit := table.present.get(table.spotlight or 0)) else "",
        learned={word: known.meaning for word, known in play.campaign.scene.learned.items()},
        others=_words_in(tuple(_others(play))),
        kinds=tuple(monster.name for monster in play.campaign.monsters.values()),
        papers=_indexed(
            tuple((name, p.kind) for p in papers(play.campaign) for name in (p.name, p.number))
        ),
        writing=just_written(play.campaign),
        tacit=[q for flow in play.flows() if flow.tacit and (q := flow.question())],
        is_place=lambda words: bool(atlas.named(play.campaign, words)),
        at_a_place=here is not None,
        traps=frozenset(word for trap in (here.traps if here else ()) for word in words_of(trap)),
        questions=table.questions,
        offers=table.offers,
    )


def _others(play: Play) -> Iterator[str]:
    """All that has a name and no sheet."""
    campaign = play.campaign
    yield from (paper.name for paper in campaign.named if paper.id not in campaign.monsters)
    yield from (danger.name for front in campaign.fronts.values() for danger in front.dangers)
    yield from (name for sheet in campaign.party for name in sheet.names_held)


@lru_cache(maxsize=4)
def _words_in(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(word for name in names for word in words_of(name))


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
        attendance=sheet.attendance,
        companion=sheet.companion,
        player=sheet.player,
        aliases=sheet.aliases,
    )
