"""Rolls that were called for, and that the table has played on without."""

from flows.engine.play import Play
from flows.engine.rolling import Rolling
from flows.engine.runnable import Runnable

_LINES = 3


def is_optional(flow: Runnable) -> bool:
    """A roll that still waits for its dice, and that no procedure needs."""
    is_roll = isinstance(flow, Rolling) and flow.result is None and not flow.required
    return is_roll and flow.of_the_moment


def is_neglected(play: Play, flow: Runnable) -> bool:
    """Rolls that were called together are answered in turn, so each keeps the others in mind."""
    if not is_optional(flow):
        return False
    own = flow.procedure
    lines = (
        moment.line
        for moment in play.campaign.moments.values()
        if moment.procedure.kind == own.kind and abs(moment.procedure.rank - own.rank) < _LINES
    )
    return play.campaign.counters.lines - max(lines, default=own.rank) >= _LINES
