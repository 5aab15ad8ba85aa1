"""The adventure that comes with Squire, from its file to the second week's briefing."""

import time

import pytest

from assistant.session.session import Session
from tests.helpers import GAMES, GM, run_squire
from tests.prep_files.desks import ADVENTURE, Desk


def test_the_adventure_leaves_no_text_unplaced(desk):
    assert "fitted nowhere" not in desk.imports(ADVENTURE.read_bytes())
    assert len(desk.names("room")) == 5


@pytest.mark.parametrize("game", GAMES)
def test_a_first_evening_offers_it(game):
    with GM(game) as gm:
        gm.say("first evening", "ready-made", "done")
        while gm.last.question["kind"] == "text":
            gm.say("the old mill")
        assert "burning green" in gm.say("Tallow Ford").text
        assert "Tallow Ford" in gm.say("where are we?").text
        gm.say("they enter the Lantern Gallery")
        assert gm["Snuffer"].hp == 12


@pytest.mark.parametrize("game", GAMES)
def test_two_evenings_from_a_file(game, tmp_path, monkeypatch):
    campaign, copy = tmp_path / "first.squire", tmp_path / "copy.squire"

    def squire(*arguments):
        ran = run_squire(*arguments, home=tmp_path)
        assert ran.returncode == 0, ran.stderr
        return ran.stdout

    added = squire("import", ADVENTURE, "--campaign", campaign, "--game", game)
    assert "1 front, 1 danger, 1 steading, 3 NPCs, 1 dungeon, 5 rooms" in added

    with GM(game, campaign) as gm:
        gm.say("add the ready-made party", "end scene", "they enter Tallow Ford")
        gm.say("note Hesper lent Lux a lantern", "they enter the Boot Porch", "we loot the room")
        gm.say("they enter the Rendering Hall", "kill Dripling 1", "Dripling 2 takes 1 damage")
        gm.say("set Avon's hp to 2", "they enter the Winding Stair", "Alderman Crake is dead")
        gm.say("tick the Wick Mother", "tick the Wick Mother", *["tick the Green Flame"] * 5)
        assert "Dripling 2" not in gm.sheets

    next_week = time.time() + 7 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: next_week)
    with Desk(tmp_path, game, campaign) as gm:
        edited = ADVENTURE.read_text(encoding="utf-8").replace("60 coins", "90 coins")
        assert "Updated from" in gm.imports(edited, ADVENTURE.name)

        title, *rows = gm.table._host.perform(Session.greet).text.splitlines()
        told = dict(row.strip().split(": ", 1) for row in rows)
        assert title.endswith("7 days ago.")
        assert told["Where"].startswith("Winding Stair, The Lamp House")
        assert "Avon 2/" in told["Party"]
        assert "Dripling" in told["Last time"]
        assert told["Portents"].startswith("The Wick Mother 2 of 3 (The ford floods")
        assert told["Clocks"].startswith("Green Flame 5 of 6")
        assert "  Note: Hesper lent Lux a lantern" in rows
        assert len(rows) <= 12

        gm.say("they enter the Rendering Hall")
        assert (gm["Dripling 2"].hp, gm["Dripling 3"].hp) == (2, 3)
        assert "Dripling 4" not in gm.sheets
        assert "Loot: taken" in gm.say("they enter the Boot Porch").text
        assert "90 coins" in gm.say("they enter the Jar Loft").text
        assert gm.paper("Alderman Crake").fate == "dead"
        gm.say("they enter the Lantern Gallery", "kill the Snuffer", "they enter Tallow Ford")
        assert "lantern" in gm.say("search Hesper").text
        state, prep = gm.snapshot(), gm.exported

    exported = squire("export", "--campaign", campaign)
    (tmp_path / "export.json").write_text(exported, encoding="utf-8")
    squire("import", tmp_path / "export.json", "--campaign", copy)
    assert squire("export", "--campaign", copy) == exported
    with Desk(tmp_path, game, copy) as gm:
        assert (gm.snapshot(), gm.exported) == (state, prep)
        assert "nothing new" in gm.imports(edited, ADVENTURE.name)
