"""Correcting a line that no flow can amend, by playing it again with another name or number."""

from collections.abc import Mapping, Sequence

from models.commands import Command, CommandName
from models.intents import Intent


def restated(
    played: Sequence[Intent], correction: Intent, commands: Mapping[CommandName, Command]
) -> tuple[Intent, ...]:
    """Nothing, if the correction is not about that line."""
    if len(played) != 1 or (intent := played[0]).name not in commands:
        return ()
    if not commands[intent.name].restated:
        return ()
    if intent.name == "result":  # so much came of it that it cannot be amended where it stands
        is_its_number = correction.name == "amend" and correction.throw and not correction.tags
        return (intent.but(throw=correction.throw),) if is_its_number else ()
    if names := correction.actors or correction.targets:
        return (intent.but(targets=names) if intent.targets else intent.but(actors=names),)
    if correction.throw is None or "damage" in correction.tags:
        return ()
    if (number := correction.throw.total) is None:
        return ()
    if intent.amount is not None or intent.name in ("xp", "strain"):
        return (intent.but(amount=number),)
    counted = [good for good in intent.goods if good.count is not None]
    return (
        (intent.but(goods=(counted[0].but(count=number),)),)
        if len(intent.goods) == len(counted) == 1
        else ()
    )
