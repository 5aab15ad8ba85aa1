"""Every rolled move, at every tier, with all that follows from it."""

import re

import pytest

from models.rulebook.loading import load_rulebook
from tests.helpers import DW_GAMES, seated

ROLLED = [
    pytest.param(game, move, id=f"{game}: {move.id}")
    for game in DW_GAMES
    for move in load_rulebook(game).moves.values()
    if move.roll and not move.procedure
]
TOTALS = {"miss": 6, "partial": 8, "success": 10, "great": 12}
STATS = ("str", "dex", "con", "int", "wis", "cha")


def prepare(gm, move):
    """Omar has +0 in everything, and whatever the move needs."""
    average = 10 if load_rulebook(gm.game).rules.scores else 0
    gm.say("add Omar the thief with " + " ".join(f"{stat} {average}" for stat in STATS))
    gm.say("give Omar 100 coins", "give Omar 9 arrows", "Avon takes 5 damage")
    if move.kind == "playbook" and move.id not in gm["Omar"].moves:
        if gm.table.say(f"Omar learns {move.name}").status == "refused":
            gm.say("anyway")
        gm.finish()
    if move.roll == "loyalty" and gm.game == "classic":
        gm.say("add hireling Wat with loyalty 0, warrior 2")
    elif move.roll in ("loyalty", "quality"):
        gm.say("add follower Wat with quality 0, loyalty 0")
    if move.kind == "job":
        gm.say("we undertake a perilous journey of 2 days")


def call(gm, move):
    if move.kind == "job":
        gm.say(f"Omar is the {move.name}")
    else:
        gm.say(f"{'Wat' if move.roll == 'quality' else 'Omar'} rolls {move.name}")
    while gm.last.question["kind"] != "roll":
        gm.say("random")


def throw(gm, total):
    """Two dice that make the total, and a third that advantage or disadvantage would drop."""
    dice = gm.last.question["dice"]
    natural = total - sum(map(int, re.findall(r"[+-]\d+", dice)))
    faces = [natural // 2, natural - natural // 2]
    faces += [6 if "kl" in dice else 1] if dice.startswith("3") else []
    return gm.say("dice " + " ".join(map(str, faces)))


@pytest.mark.parametrize(("game", "move"), ROLLED)
@pytest.mark.parametrize("tier", TOTALS)
def test_it_plays_to_the_end(game, move, tier):
    with seated(game) as gm:
        prepare(gm, move)
        call(gm, move)
        roll = throw(gm, TOTALS[tier]).roll
        assert (roll["move"], roll["tier"]) == (move.id, tier.replace("great", "success"))
        gm.finish()
        assert gm.last.flows == []
        assert gm["Omar"].xp == (tier == "miss" and move.roll != "quality")
