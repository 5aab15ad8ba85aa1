"""Taking a flow through its chart.

The library checks and draws the charts. Its engine, which provides for nested and parallel states,
costs a tenth of a line, and no chart has those. A test plays evenings with both, and compares.
"""

from collections.abc import Callable, Iterable
from functools import cache
from inspect import signature
from typing import Any

from statemachine.callbacks import CallbackSpec

from flows.engine.runnable import Runnable

Details = dict[str, Any]


def advance(flow: Runnable, event: str | None, details: Details) -> None:
    """Start the flow if it is new, and give it the event. A state need not take `wake`."""
    if flow.state is None:
        assert flow.chart.initial_state is not None
        flow.state = flow.chart.initial_state.id
        _run(flow, flow.chart.initial_state.enter, {})
    _settle(flow)
    if event is None or flow.has_ended:
        return
    if _take(flow, event, details):
        _settle(flow)
    elif event != "wake":
        raise LookupError(f"{flow.kind} cannot take {event} while {flow.state}")


def _settle(flow: Runnable) -> None:
    while _take(flow, None, {}):
        pass


def _take(flow: Runnable, event: str | None, details: Details) -> bool:
    """Follow the first transition whose guards allow it, if there is one."""
    assert flow.state is not None
    for way in flow.chart.ways_out(flow.state, event):
        known = details | {"source": way.source}
        if any(bool(_call(flow, guard, known)) != guard.expected_value for guard in way.cond):
            continue
        assert way.target is not None
        _run(flow, () if way.internal else way.source.exit, known)
        _run(flow, way.on, known)
        flow.state = way.target.id
        _run(flow, () if way.internal else way.target.enter, known)
        return True
    return False


def _run(flow: Runnable, specs: Iterable[CallbackSpec], details: Details) -> None:
    """Actions that are named by convention, such as `on_enter_rolling`, need not exist."""
    for spec in specs:
        if not spec.is_convention or hasattr(flow, spec.func):
            _call(flow, spec, details)


def _call(flow: Runnable, spec: CallbackSpec, details: Details) -> object:
    method = getattr(type(flow), spec.func)
    return method(flow, **{name: details[name] for name in _parameters(method)})


@cache
def _parameters(method: Callable[..., object]) -> list[str]:
    return [*signature(method).parameters][1:]
