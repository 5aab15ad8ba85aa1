"""The facts of each kind of prep."""

from collections.abc import Sequence

from models.campaign.desk import Prep, kind_of_prep
from models.prep.clocks import CLOCK
from models.prep.facts import Fact
from models.prep.fronts import DANGER, FRONT
from models.prep.monsters import MONSTER
from models.prep.npcs import NPC
from models.prep.places import PLACE
from models.prep.steadings import STEADING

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


def facts_of(prep: Prep) -> Sequence[Fact]:
    return FACTS[kind_of_prep(prep)]
