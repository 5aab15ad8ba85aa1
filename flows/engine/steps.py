"""`back`: taking back one answer of an open procedure, and nothing else done meanwhile."""

from collections.abc import Iterator
from contextlib import contextmanager

from flows.engine.bounds import restoring
from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign.campaign import Campaign
from models.campaign.changes import Change, Conflict, take_back
from models.campaign.scene import Procedure, Step
from models.events import SteppedBack
from models.intents import Intent
from models.refusal import Refusal

_STEPPING = {"answer", "result", "roll", "random", "job", "next_side"}
_UNWATCHED = {"counters", "step", "scene", "review"}
_PASSING = {"offer", "moment"}  # these come and go by themselves, which is no conflict


@contextmanager
def noting(play: Play, intent: Intent) -> Iterator[None]:
    """Keep what an answer changes, filed under the procedure that it advanced."""
    campaign = play.campaign
    with campaign.watch() as watch:
        yield
    ranks = [old.rank for old in watch.values() if isinstance(old, Procedure)]
    still_open = {procedure.rank for procedure in campaign.procedures.values()}
    if intent.name in _STEPPING and ranks and ranks[0] in still_open:
        changes = campaign.changes({k: old for k, old in watch.items() if k[0] not in _UNWATCHED})
        campaign.put(Step(id=campaign.next_id(), rank=ranks[0], changes=tuple(changes)))


def prune(campaign: Campaign) -> None:
    still_open = {procedure.rank for procedure in campaign.procedures.values()}
    for step in [step for step in campaign.steps.values() if step.rank not in still_open]:
        campaign.remove(step)


@handles("back")
def back(play: Play, intent: Intent) -> None:
    campaign, flows = play.campaign, play.own_flows()
    own = [s for s in campaign.steps.values() if flows and s.rank == flows[0].procedure.rank]
    if not own:
        raise Refusal("first_step" if flows else "no_procedure")
    play.tell(SteppedBack())
    try:
        with restoring(play):
            for change in reversed(own[-1].changes):
                _reverse(campaign, campaign.restated(change))
    except Conflict:
        raise Refusal("built_on") from None
    campaign.remove(own[-1])


def _reverse(campaign: Campaign, change: Change) -> None:
    now = campaign.fields(change.kind, change.id)
    if change.kind not in _PASSING:
        campaign.write(change.kind, change.id, take_back(now, change.before, change.after))
    elif now is not None or change.after is None:
        campaign.apply(change.reversed())
