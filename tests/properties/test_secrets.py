"""Whatever anyone says, no secret reaches a player."""

import json
import random
import re

import pytest

from assistant.narration.replies import worded
from assistant.narration.wording import _sentences
from assistant.session import audience
from assistant.session.viewer import viewer_named
from tests.helpers import GAMES, GM

# Each secret is spelled so that nothing else could give the same letters or digits.
SECRET = re.compile(r"xyzzy|\b7[34]\d\b|disease|GM only|\bd(12|20)\+43", re.IGNORECASE)
PREPARED = {
    "all": ["add the ready-made party", "secret note xyzzy is the word", "add npc Xyzzy: xyzzy"],
    "dungeon_world": ["add monster Lurker with 749 hp, 1 armor, d12+43 damage"],
    "survival": ["add monster Lurker with 749 hp, ac 737"],
}
GM_LINES = """
    secret note xyzzy again | notes | undo | redo | why | review | show the Lurker | scene | random
    make a front | Xyzzy Rising | fronts | tick | cancel | the Lurker attacks {pc} | gm moves
    {pc} catches a disease | cure {pc} | 2 days pass | the Lurker heals 1 | set Lurker hp to 745
    heard: {pc} attacks the lurker | heard: that's a nine | forget that roll | remove Xyzzy | npcs
    {pc} attacks the Lurker | no, it was a 4 | what now | odds | show {pc} | revive {pc}
"""
PLAYER_LINES = """
    undo | redo | why | anyway | review | notes | fronts | npcs | scene | show | show Lurker | help
    show everyone | show Xyzy | show Lurkr | help Lurker | what now | odds | odds {pc} hits Lurker
    attack the Lurker | hack and slash the Lurker | volley the Lurker | 3 | 11 | roll | yes | no | 1
    a | back | cancel | deal damage to the Lurker | defy danger with dex | make a dex save | random
    tick | remove Xyzy | how many hp has the Lurker | {pc} takes 1 damage | flurble the Lurker
"""


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", GAMES)
def test_no_secret_is_in_a_players_reply_view_or_feed(game, seed):
    chance, gm = random.Random(seed), GM(game, seed=seed)
    gm.say(*PREPARED["all"], *PREPARED[gm.ledger.game.book.engine])
    pc = gm.ledger.campaign.party[0].name
    seen = []

    def watch(result):
        shown = audience.result_for(viewer_named(pc, gm.ledger.campaign.sheets.values()), result)
        seen.append(json.dumps([worded(shown).as_json(), shown.table.as_state()]))

    gm.table._host.subscribe(watch)
    floor = gm.ledger.file.head
    for _ in range(150):
        lines, speaker = chance.choice([(GM_LINES, None), (PLAYER_LINES, pc)])
        line = chance.choice(re.split(r"\s*[|\n]\s*", lines.strip())).format(pc=pc)
        if line == "undo" and gm.ledger.file.head == floor:
            continue
        reply = gm.table.say(line, speaker=speaker)
        seen += [json.dumps(reply.as_json())] if speaker else []
        assert not [text for text in seen if SECRET.search(text)], line
        assert seen
        seen.clear()


def test_every_public_note_is_a_note():
    assert _sentences().keys() >= audience.PUBLIC_NOTES


def test_the_gms_prep_leaves_no_echo_in_a_players_feed():
    gm, seen = GM("classic"), []
    gm.say("add the ready-made party")
    lux = viewer_named("Lux", gm.ledger.campaign.sheets.values())
    gm.table._host.subscribe(lambda result: seen.extend(audience.result_for(lux, result).told))
    gm.say("help volly", "new front: Tide", "add a danger to Tide", "Choir")
    assert "Taken as" in gm.say("it is some ambitious lot").text
    gm.say("cancel", "make a front", "cancel")
    assert seen == []
    gm.say("Lux defies danger with dex", "cancel")
    assert [news.note for news in seen] == ["cancelled"]
