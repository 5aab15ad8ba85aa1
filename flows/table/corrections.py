"""Finding the event that a correction is about, and the corrections that every game shares."""

from flows.engine import cast
from flows.engine.play import Play
from flows.engine.rolling import Rolling, amend, is_open, recent, take_back
from models.campaign.sheet import Sheet
from models.events import noted
from models.intents import Intent
from models.refusal import Refusal


def last_event(play: Play) -> Rolling:
    """The newest roll or hit, passing over rolls that are open only because of it."""
    for flow in recent(play, Rolling):
        if not (is_open(flow) and (flow.required or flow.procedure.causes)):
            return flow
    raise Refusal("nothing_to_correct")


def root_of(flow: Rolling) -> Rolling:
    """The move that led to a hit, or the flow itself."""
    causes = flow.procedure.causes
    return next((f for f in recent(flow.play, Rolling) if f.procedure.id in causes[:1]), flow)


def forget(play: Play, intent: Intent) -> None:
    flow = last_event(play)
    if "hit" not in intent.tags:
        flow = root_of(flow)
    if intent.move or intent.actors:
        owners = cast.ids(cast.named(play, intent.actors))
        fitting = (
            other
            for other in recent(play, Rolling)
            if (not owners or other.actor in owners)
            and (not intent.move or getattr(other, "move", None) == intent.move)
        )
        if not (found := next(fitting, None)):
            raise Refusal("nothing_to_correct")
        flow = root_of(found)
    if flow.required:
        amend(flow, earlier=None)
    else:
        take_back(flow)
        if flow.procedure.parent:
            play.wake(flow.procedure.parent)
    play.tell(noted("forgotten", what=flow.title()))


def pass_throw(flow: Rolling, sheet: Sheet) -> bool:
    """Give a throw to the roll that its real owner has open, and ask the first one again."""
    waiting = (f for f in recent(flow.play, Rolling) if is_open(f) and f.actor == sheet.id)
    if flow.result is None or not (theirs := next(waiting, None)):
        return False
    amend(flow, earlier=None)
    amend(theirs, earlier=flow.result, keep_total=True)
    return True
