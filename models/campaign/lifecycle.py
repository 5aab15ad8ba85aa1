"""The states between life and death, and the ways from one to another."""

from typing import Literal

from models.campaign.sheet import Status

Way = Literal["drop", "stabilise", "doom", "heal", "die", "revive"]

WAYS: dict[Way, tuple[list[Status], Status]] = {
    "drop": (["up", "stable"], "dying"),
    "stabilise": (["dying"], "stable"),
    "doom": (["dying"], "doomed"),
    "heal": (["dying", "stable"], "up"),
    "die": (["up", "dying", "stable", "doomed"], "dead"),
    "revive": (["dying", "stable", "doomed", "dead"], "up"),
}


def after(status: Status, way: Way) -> Status:
    """The status that follows. A way that does not lead out of `status` leaves it as it is."""
    sources, end = WAYS[way]
    return end if status in sources else status
