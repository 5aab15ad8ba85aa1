"""Guided mode: which ideas a line has brought up for the first time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from flows.engine.play import Play
from models import events
from models.questions import Question
from models.views import TableView

_MOST_IDEAS = 2  # in one reply; the rest wait until they come up again


class Explaining(NamedTuple):
    ideas: Sequence[str] = ()
    asked: Question | None = None  # a new question, which gets an answer that would do
    why: bool = False  # its kind has not been asked before


def explain(
    play: Play, table: TableView, told: Sequence[events.Event], asked: Question | None
) -> Explaining:
    scene = play.campaign.scene
    if not scene.guided:
        return Explaining()
    ideas = [*dict.fromkeys(i for i in _ideas(table, told) if i not in scene.explained)]
    fresh = [asked.prompt] if asked and table.is_for_players(asked) else []
    met = dict.fromkeys((*scene.explained, *ideas[:_MOST_IDEAS], *fresh))
    play.campaign.put(scene.but(explained=tuple(met)))
    return Explaining(ideas[:_MOST_IDEAS], asked, bool({*fresh} - {*scene.explained}))


def _ideas(table: TableView, told: Sequence[events.Event]) -> Iterator[str]:
    for event in told:
        match event:
            case events.Rolled(tier="miss" | "partial" | "fail"):
                yield str(event.tier)
            case events.Wounded(hp=(_, 0)) if any(s.who == event.who for s in table.party):
                yield "no_hp"
            case events.Damaged() | events.Wounded():
                yield "damage"
            case events.PoolChanged(pool="stress" | "exhaustion"):
                yield event.pool
            case events.PoolChanged() if event.after > event.before:
                yield "hold"
            case events.Granted():
                yield "forward"
            case events.SpotlightGiven():
                yield "spotlight"
            case events.Encountered():
                yield "encounter"
    if table.offers and not table.questions:
        yield "offers"
