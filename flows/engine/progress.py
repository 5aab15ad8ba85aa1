"""An open procedure's steps, read from the chart that runs it."""

from functools import cache

from flows.engine.chart import Chart
from flows.engine.runnable import Runnable
from models.backstage import Progress


def progress_of(flow: Runnable) -> Progress:
    """A roll, its outcome or a fight is no march through steps, and is given none."""
    return Progress(() if flow.of_the_moment else steps_of(flow.chart), flow.state or "")


@cache
def steps_of(chart: type[Chart]) -> tuple[str, ...]:
    """A state that no event leaves is passed through at once, so nobody ever sees it."""
    return tuple(s.id for s in chart.states if not all(t.is_eventless for t in s.transitions))
