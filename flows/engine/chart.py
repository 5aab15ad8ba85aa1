"""The base of every state machine that Squire runs."""

from functools import cache
from typing import Any

from statemachine import StateChart


class Chart(StateChart[Any]):
    """The library's defaults swallow errors and unknown events; Squire's charts do not.

    Two events are common to all charts. `answer` brings the reply to the flow's question, and
    `wake`, where a state takes it, says that the flows it started have ended.
    """

    catch_errors_as_events = False
    allow_event_without_transition = False
    atomic_configuration_update = True
    enable_self_transition_entries = False  # an internal transition must not enter its state again

    @classmethod
    @cache
    def guarded_states(cls) -> frozenset[str]:
        """Those that can be left with no event. In any other, `look` would find nothing."""
        return frozenset(s.id for s in cls.states if any(t.is_eventless for t in s.transitions))

    def look(self) -> None:
        """Take any eventless transition that is open, as `send` does before its event."""
        self.activate_initial_state()  # which is all that this does once there is a state

    def reopen(self) -> None:
        """Be as if newly built on the model, even after a final state."""
        self._engine.running = True
        self._engine.start()
