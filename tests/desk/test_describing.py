"""The words after a name are sorted into facts, and none of them is lost."""

import pytest

from models.campaign.desk import Clock, Danger, Npc, Steading
from models.prep.describing import described

TOWN, NPC = Steading(id=1, name="Saltby"), Npc(id=1, name="Mara")
DANGER, CLOCK = Danger(name="The Hand"), Clock(id=1, name="Dawn")


@pytest.mark.parametrize(
    ("prep", "words", "facts"),
    [
        (
            TOWN,
            "a village, poor, no defenses, resource (fish, eels), safe, smells of tar",
            {"size": "village", "prosperity": "poor", "defenses": "none"}
            | {"tags": ("Resource (fish, eels)", "Safe"), "text": "smells of tar"},
        ),
        (
            TOWN,
            "population: booming, tags: market, haunted, trade with Oxley",
            {"population": "booming", "tags": ("Market", "haunted", "Trade (Oxley)")},
        ),
        (
            NPC,
            "a smith who lives in Saltby and wants a quiet life",
            {"about": "a smith", "home": "Saltby", "wants": "a quiet life"},
        ),
        (
            NPC,
            "tall, in debt; wants: gold, and soon",
            {"about": "tall, in debt", "wants": "gold, and soon"},
        ),
        (
            DANGER,
            "a cult, impulse: to drown the bells",
            {"type": "Ambitious organization", "form": "Cult", "impulse": "to drown the bells"},
        ),
        (CLOCK, "six segments, the sun comes up", {"segments": 6, "about": "the sun comes up"}),
    ],
)
def test_each_part_finds_its_fact(prep, words, facts):
    assert described(prep, words) == prep.but(**facts)
