"""The base of every state machine that Squire runs."""

from functools import cache
from typing import Any

from statemachine import StateChart
from statemachine.transition import Transition


class Chart(StateChart[Any]):
    """Flat states, whose guards and actions are named methods of a flow.

    Two events are common to all charts. `answer` brings the reply to the flow's question, and
    `wake`, where a state takes it, says that the flows it started have ended.
    """

    @classmethod
    @cache
    def ways_out(cls, state: str, event: str | None = None) -> tuple[Transition, ...]:
        """The transitions for this event, or those that need none, in the order written."""
        transitions = cls.states_map[state].transitions
        return tuple(t for t in transitions if (t.match(event) if event else t.is_eventless))
