"""Several traps set at once.

A trap's effects are conditions on whoever set it. The rulebook sees only those of the trap at hand,
such as "set to wound". The other traps wait under a number: "set to wound (trap 1)".
"""

import re
from itertools import count

from flows.dungeon_world.moves.agenda import Agenda
from flows.engine.registry import one_off
from models.rulebook.effects import Option
from models.rulebook.operations import Choice, Run

_EFFECT = re.compile(r"set to (?P<effect>wound|snare|ring|lame|shove)( \(trap (?P<trap>\d+)\))?")
_LABELS = {"ring": "alarm"}
_AT_HAND = ""

Traps = dict[str, list[str]]  # the effects of each, by its number


@one_off("shelve_trap")
def shelve_trap(flow: Agenda) -> None:
    """Make way for a new trap."""
    traps = _traps(flow)
    if _AT_HAND in traps:
        free = next(str(number) for number in count(1) if str(number) not in traps)
        traps[free] = traps.pop(_AT_HAND)
        _store(flow, traps)


@one_off("which_trap")
def which_trap(flow: Agenda) -> None:
    """Ask which one was sprung, if they differ."""
    shelve_trap(flow)
    unlike = {
        " and ".join(_LABELS.get(effect, effect) for effect in effects): number
        for number, effects in _traps(flow).items()
    }
    options = tuple(
        Option(label=effects.capitalize(), do=(Run.of(spring_trap, number),))
        for effects, number in unlike.items()
    )
    flow.do_next(Choice(options=options), source="the trap that was sprung")


@one_off("spring_trap")
def spring_trap(flow: Agenda, number: str) -> None:
    if number in (traps := _traps(flow)):
        traps[_AT_HAND] = traps.pop(number)
        _store(flow, traps)


def _traps(flow: Agenda) -> Traps:
    traps: Traps = {}
    for found in filter(None, map(_EFFECT.fullmatch, flow.sheet.conditions)):
        traps.setdefault(found["trap"] or _AT_HAND, []).append(found["effect"])
    return traps


def _store(flow: Agenda, traps: Traps) -> None:
    others = [name for name in flow.sheet.conditions if not _EFFECT.fullmatch(name)]
    effects = [
        f"set to {effect} (trap {number})" if number else f"set to {effect}"
        for number, own in traps.items()
        for effect in own
    ]
    flow.campaign.update(flow.sheet, conditions=(*others, *effects))
