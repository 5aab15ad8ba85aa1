"""One state machine for each kind of flow, since building one costs more than most steps do."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import wraps
from inspect import ismethod
from typing import Any

from flows.engine.chart import Chart
from flows.engine.runnable import Runnable


class Machines:
    def __init__(self) -> None:
        self._idle: dict[type[Runnable], Chart] = {}

    @contextmanager
    def running(self, flow: Runnable) -> Iterator[Chart]:
        """A machine at the flow's state. If the block fails, the machine is not used again."""
        if machine := self._idle.pop(type(flow), None):
            machine.model.flow = flow
            machine.reopen()
        else:
            machine = flow.chart(_StandIn(flow))
        yield machine
        self._idle[type(flow)] = machine


class _StandIn:
    """A machine binds its model's methods once. These go to whichever flow it is running now."""

    def __init__(self, flow: Runnable) -> None:
        self.flow = flow

    @property
    def state(self) -> str | None:
        return self.flow.state

    @state.setter
    def state(self, state: str | None) -> None:
        self.flow.state = state

    def __dir__(self) -> list[str]:
        return dir(self.flow)

    def __getattr__(self, name: str) -> Any:
        if not ismethod(found := getattr(self.flow, name)):
            return found

        @wraps(found)
        def forward(*arguments: Any, **named: Any) -> Any:
            return getattr(self.flow, name)(*arguments, **named)

        # The library keeps signatures by this name, and two games have flows of one name.
        forward.__qualname__ = f"{found.__module__}.{found.__qualname__}"
        return forward
