"""What the table knows, in the form that the lexicon takes it."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from flows.desk.lookup import just_written, papers
from flows.engine import moments
from flows.engine.play import Play
from flows.places import spoils
from lexicon.context import Context, Recent
from lexicon.terms.papers import Papers
from lexicon.terms.people import Person
from lexicon.text.tokens import words_of
from models.campaign import atlas
from models.campaign.campaign import Campaign
from models.campaign.sheet import Sheet
from models.prep.facts import statements
from models.prep.tables import facts_of
from models.record import Same
from models.views import TableView
from models.words import singular

_indexed = lru_cache(maxsize=4)(Papers)


def context_of(play: Play, table: TableView, recent: Callable[[], Recent] = Recent) -> Context:
    sheets = play.campaign.sheets.values()
    items = [item for sheet in sheets for item in sheet.gear + sheet.thrown]
    items += [item for store in play.campaign.stores.values() for item in store.gear]
    listed = play.book.items
    made_up = {(item.id, item.name) for item in items if item.id not in listed}
    held = tuple(name for sheet in play.campaign.party for name in sheet.names_held)
    here = play.campaign.here
    made_up |= spoils.made_up(play)
    fight = table.surroundings and table.surroundings.combat
    acted = fight.acted if fight else ()
    return Context(
        people=tuple(_person(Same(sheet), sheet.name in acted) for sheet in sheets),
        last_foe=foe.name if (foe := moments.last_foe(play.campaign)) else "",
        recent=recent,
        items=tuple(sorted(made_up)),
        moves=frozenset(m.id for m in play.book.common_moves).union(*(s.moves for s in sheets)),
        taught=play.campaign.scene.taught,
        spotlight=lit.name if (lit := table.present.get(table.spotlight or 0)) else "",
        learned={word: known.meaning for word, known in play.campaign.scene.learned.items()},
        others=_joined(play.campaign.from_prep(_prep_words), held),
        kinds=tuple(monster.name for monster in play.campaign.monsters.values()),
        papers=play.campaign.from_prep(_papers),
        written=partial(_written, play.campaign),
        writing=just_written(play.campaign),
        tacit=[q for flow in play.flows() if flow.tacit and (q := flow.question())],
        is_place=lambda words: bool(atlas.named(play.campaign, words)),
        at_a_place=here is not None,
        in_a_dungeon=here is not None and play.campaign.world.place == "dungeon",
        traps=frozenset(word for trap in (here.traps if here else ()) for word in words_of(trap)),
        questions=table.questions,
        offers=table.offers,
    )


def _papers(campaign: Campaign[Sheet]) -> Papers:
    return _indexed(tuple((name, p.kind) for p in papers(campaign) for name in (p.name, p.number)))


def _written(campaign: Campaign[Sheet]) -> Iterator[set[str]]:
    facts = (
        f"{paper.name} {words}"
        for paper in papers(campaign)
        for _, words in statements(facts_of(paper.prep), paper.prep)
    )
    for text in (*facts, *(note.text for note in campaign.notes.values())):
        yield {*map(singular, words_of(text))}


def _prep_words(campaign: Campaign[Sheet]) -> frozenset[str]:
    """Those in the names of all that has no sheet."""
    names = (paper.name for paper in papers(campaign) if paper.kind != "monster")
    return frozenset(word for name in names for word in words_of(name))


@lru_cache(maxsize=4)
def _joined(words: frozenset[str], names: tuple[str, ...]) -> frozenset[str]:
    return words.union(*map(words_of, names))


@lru_cache(maxsize=512)  # most lines change one sheet at most
def _person(same: Same[Sheet], has_acted: bool) -> Person:
    sheet = same.record
    wounded = ("wounded",) * (sheet.hp < (sheet.overrides.max_hp or 0))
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
        has_acted=has_acted,
        states=(*sheet.conditions, *wounded) if sheet.kind == "monster" else (),
    )
