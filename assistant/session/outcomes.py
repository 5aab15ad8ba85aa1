"""What a line comes to, in a form that is equal for any two readings with the same effect."""

from collections.abc import Sequence

from lexicon.context import Outcome
from models.campaign.campaign import Campaign, Watch
from models.campaign.sheet import Sheet
from models.intents import Intent

_BOOKKEEPING = {"scene", "counters", "moment", "step", "offer", "review"}
_OF_A_ROLL = ("move", "actor", "stat", "roll")


def as_said(intents: Sequence[Intent]) -> Outcome:
    return frozenset(f"{intent.name} {intent.summary()}" for intent in intents)


def outcome_of(campaign: Campaign[Sheet], watch: Watch) -> Outcome:
    found = set()
    for change in campaign.changes(watch):
        if change.kind == "procedure":
            opened = campaign.procedures.get(change.id)
            data = [opened.kind, *map(opened.data.get, _OF_A_ROLL)] if opened else change.id
            found.add(f"procedure {data}")
        elif change.kind not in _BOOKKEEPING:
            found.add(f"{change.kind} {change.id if change.before else ''} {change.after}")
    return frozenset(found)
