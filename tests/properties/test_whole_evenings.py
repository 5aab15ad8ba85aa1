"""What holds after any evening. EVENINGS=50 plays more of them."""

import os
import random
from itertools import islice

import pytest

from assistant.exchange import archive
from assistant.storage.documents import parse_documents
from tests.exchange.test_archive import contents
from tests.helpers import GAMES, GM
from tests.properties.evening import SETUP, evening

SEEDS = range(int(os.environ.get("EVENINGS", "1")))
LINES = 200


def assert_within_bounds(gm):
    campaign = gm.ledger.campaign
    for sheet in gm.table.state()["sheets"].values():
        assert 0 <= sheet["hp"] <= sheet["max_hp"]
        assert min(sheet["coins"], sheet.get("xp", 0), *sheet.get("pools", {}).values()) >= 0
    for clock in campaign.clocks.values():
        assert 0 <= clock.filled <= clock.segments
    for store in ("purse", "loot"):
        held = gm.table.state().get(store, {"coins": 0, "gear": {}})
        assert min([held["coins"], *held["gear"].values()]) >= 0
    places = campaign.places.keys() | campaign.steadings.keys()
    assert {room.within for room in campaign.places.values()} <= {None, *places}


def play(gm, lines, chance):
    for line in lines:
        print(line)  # pytest shows these if the evening goes wrong
        before = gm.ledger.campaign.entities()
        if gm.table.say(line).status == "refused":
            assert gm.ledger.campaign.entities() == before
        assert_within_bounds(gm)
        if chance.random() < 0.04:
            print("(reopened)")
            before = gm.ledger.campaign.entities(), gm.table.state()
            gm.reopen()
            assert (gm.ledger.campaign.entities(), gm.table.state()) == before


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_an_evening_stays_sound_and_can_be_exported_undone_and_left(
    game, seed, tmp_path, monkeypatch
):
    # A table with a pack, as one with a move of its own is, would log a bug and play on.
    monkeypatch.setattr("assistant.host.log_error", lambda _, line: pytest.fail(line))
    path, copy = tmp_path / "campaign.squire", tmp_path / "copy.squire"
    with GM(game, path, seed) as gm:
        gm.say(*SETUP)
        play(gm, islice(evening(game, f"{game} {seed}"), LINES), random.Random(seed))
        exported = "\n".join(archive.written(gm.ledger.file))
    archive.unpack(archive.read(parse_documents(exported, path)[0], path), copy)
    assert contents(copy) == contents(path)

    with GM(game, copy) as gm:
        end, played = gm.snapshot(), gm.ledger.file.head
        gm.say(f"undo {played}")
        assert (gm.sheets, [*gm.ledger.campaign.named]) == ({}, [])
        gm.say(f"redo {played}")
        assert gm.snapshot() == end
        gm.table.say("cancel everything")
        assert gm.snapshot()["question"] is None, "a state with no way out"
