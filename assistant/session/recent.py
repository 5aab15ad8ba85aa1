"""The last few lines that were played, for a word that points back to them. None is saved."""

from collections import deque
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from lexicon.context import Recent
from models.campaign.campaign import Campaign
from models.campaign.sheet import Sheet
from models.events import Added, Event, GearChanged
from models.intents import COINS, Intent

_KEPT = 8
_FOR_A_THING = 3  # lines; a foe stays in mind for longer


class _Line(NamedTuple):
    intents: Sequence[Intent]
    events: Sequence[Event]
    changed: bool


class RecentLines:
    def __init__(self) -> None:
        self._lines: deque[_Line] = deque(maxlen=_KEPT)  # the newest first

    def note(self, intents: Sequence[Intent], events: Sequence[Event], *, changed: bool) -> None:
        self._lines.appendleft(_Line(intents, events, changed))

    def forget(self) -> None:
        self._lines.clear()

    def recall(self, campaign: Campaign[Sheet]) -> Recent:
        changes = [line.intents for line in self._lines if line.changed]
        recent = Recent(played=next(iter(changes), ()), lately=[*chain.from_iterable(changes)])
        friends = {sheet.name for sheet in campaign.sheets.values() if sheet.kind != "monster"}
        spoken_of = _names(self._lines[0]) & {s.name for s in campaign.party} if self._lines else ()
        recent = recent._replace(person=next(iter(spoken_of)) if len(spoken_of) == 1 else "")
        is_open = True
        for age, line in enumerate(self._lines):
            if is_open and age < _FOR_A_THING and (things := _things(campaign, line)):
                is_open = False
                if len(things) == 1:
                    recent = _with_thing(recent, campaign, line, things.pop())
            if foes := _names(line) - friends:  # a foe that has left has no sheet
                return recent._replace(foe="" if len(foes) > 1 else foes.pop())
        return recent


def _names(line: _Line) -> set[str]:
    added = {who.name for event in line.events if isinstance(event, Added) for who in event.who}
    return added.union(*((*intent.actors, *intent.targets) for intent in line.intents))


def _things(campaign: Campaign[Sheet], line: _Line) -> set[str]:
    """What changed hands, or else what was spoken of and somebody carries."""
    moved = {event.item for event in line.events if isinstance(event, GearChanged)} - {COINS}
    said = {id for i in line.intents for id in (i.item, *(good.item for good in i.goods))}
    return moved or {item.name for s in campaign.party for item in s.gear if item.id in said}


def _with_thing(recent: Recent, campaign: Campaign[Sheet], line: _Line, thing: str) -> Recent:
    moves = [e for e in line.events if isinstance(e, GearChanged) and e.item == thing]
    gains = [(move.who.name, move.change) for move in moves if move.change > 0]
    carriers = [(s.name, 0) for s in campaign.party if any(i.name == thing for i in s.gear)]
    holders = gains if moves else carriers
    holder, count = holders[0] if len(holders) == 1 else ("", 0)
    return recent._replace(thing=thing, holder=holder, gained=count)
