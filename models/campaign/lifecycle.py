"""The states between life and death, and the ways from one to another."""

from dataclasses import dataclass
from functools import cache
from typing import get_args

from transitions import Machine

from models.campaign.sheet import Status

WAYS: list[tuple[str, list[Status], Status]] = [
    ("drop", ["up", "stable"], "dying"),
    ("stabilise", ["dying"], "stable"),
    ("doom", ["dying"], "doomed"),
    ("heal", ["dying", "stable"], "up"),
    ("die", ["up", "dying", "stable", "doomed"], "dead"),
    ("revive", ["dying", "stable", "doomed", "dead"], "up"),
]


@dataclass
class _Life:
    """Stands in for a sheet, which is frozen and so cannot be a machine's model."""

    state: Status


@cache
def after(status: Status, trigger: str) -> Status:
    """The status that follows. A trigger with no way out of `status` leaves it as it is."""
    life = _Life(status)
    machine = Machine(
        life,
        states=list(get_args(Status)),
        transitions=[{"trigger": way[0], "source": way[1], "dest": way[2]} for way in WAYS],
        initial=status,
        auto_transitions=False,
        ignore_invalid_triggers=True,
    )
    machine.dispatch(trigger)
    return life.state
