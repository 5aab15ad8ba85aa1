"""What the second version of the formats added comes back, from a campaign and from its export."""

import json
import shutil
from pathlib import Path

import pytest

from assistant.exchange import archive
from models.campaign.campaign import kind_of
from tests.formats.test_kept_files import holds
from tests.helpers import DW_GAMES, GAMES, GM

SECOND = Path(__file__).parent / "version_2"


def exported(game):
    return json.loads((SECOND / f"{game}.export").read_text("utf-8"))


@pytest.fixture(params=["campaign", "export"])
def gm(request, game, tmp_path, same_evening):
    path = tmp_path / "campaign.squire"
    if request.param == "campaign":
        shutil.copy(SECOND / f"{game}.squire", path)
    else:
        archive.unpack(archive.read(exported(game), path), path)
    with GM(game, path) as gm:
        yield gm


@pytest.mark.parametrize("game", GAMES)
def test_every_stored_field_comes_back_and_survives_undo_and_redo(gm, game):
    entities, whole = gm.ledger.campaign.entities(), exported(game)
    now = {(kind_of(entity), entity.id): entity.model_dump(mode="json") for entity in entities}
    then = {(kind, one["id"]): one for kind, shelf in whole["entities"].items() for one in shelf}
    assert now.keys() == then.keys()
    assert [key for key in then if not holds(now[key], then[key])] == []
    before = gm.snapshot()
    gm.say(f"undo {whole['head']}")
    assert (gm.sheets, [*gm.ledger.campaign.named], gm.ledger.campaign.packs) == ({}, [], {})
    gm.say(f"redo {whole['head']}")
    assert gm.snapshot() == before


@pytest.mark.parametrize("game", GAMES)
def test_prep_stores_and_the_review_play_on(gm):
    gm.say("cancel everything")
    assert "goblin" in gm.say("review").text
    assert "3 of 6" in gm.say("tick Dawn").text
    assert "Wolves come into town" in gm.say("tick the Pale Herd").text
    assert "stolen bell" in gm.say("threads").text
    assert "disarmed" in gm.say("we enter the gatehouse").text
    gm.say("add Rime Calf")
    assert (gm.snapshot()["location"], gm["Rime Calf"].hp) == ("Gatehouse in Salt Mine", 6)
    coins = gm["Lux"].coins
    gm.say("give the loot to Lux")
    assert (gm["Lux"].coins - coins, gm.snapshot()["purse"]["coins"]) == (40, 20)


@pytest.mark.parametrize("game", GAMES)
def test_players_keep_their_seats_and_their_own_notes(gm):
    assert "ferryman" in gm.say("from Ann: notes").text
    assert "ferryman" not in gm.say("from Ben: notes").text
    assert gm["Omar"].attendance == "away"


@pytest.mark.parametrize("game", DW_GAMES)
def test_a_move_of_the_tables_own_can_still_be_made(gm):
    reply = gm.say("cancel everything", "Avon knocks on the hollow oak", "dice 6 6")
    assert (reply.roll["move"], reply.roll["tier"]) == ("knock_on_wood", "success")
