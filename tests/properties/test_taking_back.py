"""However players' lines are taken back from among others, the journal stays true."""

import random

import pytest

from tests.helpers import GAMES, GM

LINES = [
    *("defy danger with dex", "attack the Lurker", "hack and slash the Lurker", "make a dex save"),
    *("aid {other}", "roll", "roll", "random", "3", "11", "yes", "no", "back", "cancel"),
    *("I take 2 damage", "buy a torch", "{own} gives {other} 1 coin", "note hello", "recap"),
    *("undo", "undo", "undo", "undo"),
]
GM_LINES = ["the Lurker attacks {own}", "{own}, what do you do?", "random", "undo", "redo"]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAMES)
def test_undoing_everything_and_redoing_it_gives_the_same_campaigns(game, seed):
    chance, gm = random.Random(seed), GM(game, seed=seed)
    gm.say("add the ready-made party", "add monster Lurker with 90 hp", "give everyone 50 coins")
    names, file = [sheet.name for sheet in gm.ledger.campaign.party], gm.ledger.file
    floor, start = file.head, gm.ledger.campaign.entities()
    for _ in range(200):
        own, other = chance.sample(names, 2)
        lines, speaker = chance.choices([(LINES, own), (GM_LINES, None)], [6, 1])[0]
        if (line := chance.choice(lines)) != "undo" or file.head > floor:
            gm.table.say(line.format(own=own, other=other), speaker)
    played, end = file.head - floor, gm.ledger.campaign.entities()
    gm.say(f"undo {played}")
    assert gm.ledger.campaign.entities() == start
    gm.say(*["redo"] * played)
    assert gm.ledger.campaign.entities() == end
