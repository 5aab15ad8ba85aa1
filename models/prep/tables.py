"""The facts of each kind of prep."""

from collections.abc import Callable, Sequence
from typing import Any

from models.campaign.desk import Prep, kind_of_prep
from models.prep.clocks import CLOCK, sort_clock
from models.prep.facts import Fact
from models.prep.fronts import DANGER, FRONT, sort_danger, sort_front
from models.prep.monsters import MONSTER
from models.prep.npcs import NPC, sort_npc
from models.prep.places import PLACE, sort_place
from models.prep.steadings import STEADING, sort_steading

FACTS: dict[str, Sequence[Fact]] = {
    "front": FRONT,
    "danger": DANGER,
    "steading": STEADING,
    "dungeon": PLACE,
    "room": PLACE,
    "site": PLACE,
    "npc": NPC,
    "clock": CLOCK,
    "monster": MONSTER,
}

# Each is given a paper and one part of a line, with no label, such as "poor". It returns the
# paper with that fact, or None if the words are only description.
SORTERS: dict[str, Callable[[Any, str], Any]] = {
    "front": sort_front,
    "danger": sort_danger,
    "steading": sort_steading,
    "dungeon": sort_place,
    "room": sort_place,
    "site": sort_place,
    "npc": sort_npc,
    "clock": sort_clock,
}


def facts_of(prep: Prep) -> Sequence[Fact]:
    return FACTS[kind_of_prep(prep)]
