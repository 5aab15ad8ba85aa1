"""Campaigns in real SQLite files."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from assistant import Table
from assistant.errors import SquireError
from tests.helpers import GM, PARTIES, SQUIRE, environment, run_squire, seated


@pytest.fixture
def path(tmp_path):
    return tmp_path / "campaign.squire"


def execute(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def assert_named_and_untouched(path, fragment, **options):
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    with pytest.raises(SquireError, match=fragment) as refusal:
        Table(path, **options)
    assert path.name in str(refusal.value)
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before


def test_reopening_restores_sheets_spotlight_and_the_open_question(saved):
    saved.say(
        "give Lux plate", "Avon is shaky", "mark Ogre prone", "Lux hacks the Ogre", "dice 5 5"
    )
    before = saved.snapshot()
    saved.reopen()
    assert saved.snapshot() == before


def test_undo_and_redo_reach_across_reopening(saved):
    saved.say("Lux takes 3 damage")
    for line, lost in [("undo", 0), ("redo", 3)]:
        saved.reopen()
        saved.say(line)
        assert saved.lost("Lux") == lost


def test_a_killed_process_loses_no_line_that_it_answered(path, tmp_path):
    lines = [*PARTIES["unlimited"], "we undertake a perilous journey of 2 days", "Lux scouts"]
    lines.append("Avon takes 30 damage")
    command = [*SQUIRE, "run", "--json", "--state", "--campaign", str(path)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=environment(tmp_path), **pipes) as process:
        try:
            for line in lines:
                print(line, file=process.stdin, flush=True)
                reply = json.loads(process.stdout.readline())
        finally:
            process.kill()
    with GM(campaign=path) as gm:
        assert gm.sheets == reply["state"]["sheets"]
        assert {"perilous_journey", "last_breath"} <= {*gm.snapshot()["flows"]}
        assert gm.say("five and five").roll["move"] == "last_breath"
        gm.say("undo 2")
        assert gm.lost("Avon") == 0


@pytest.mark.parametrize("content", [b"dragon notes\n", b"\0" * 4096, b"SQLite format 3\0"])
def test_a_file_that_is_no_campaign(path, content):
    path.write_bytes(content)
    assert_named_and_untouched(path, "not a Squire campaign")


def test_another_programs_database(path):
    execute(path, "CREATE TABLE recipes (name)")
    assert_named_and_untouched(path, "not a Squire campaign")


def test_a_campaign_from_a_newer_version(path):
    Table(path).close()
    execute(path, "PRAGMA user_version = 9999")
    assert_named_and_untouched(path, "newer")


def test_a_campaign_of_another_game(path):
    Table(path, game="classic").close()
    assert_named_and_untouched(path, "classic", game="unlimited", seed=3)
    with Table(path) as table:
        assert table.game == "classic"


def test_a_truncated_campaign(path):
    with seated(campaign=path):
        pass
    path.write_bytes(path.read_bytes()[:5000])
    assert_named_and_untouched(path, "damaged")


def test_a_folder_is_no_campaign(tmp_path):
    with pytest.raises(SquireError, match=tmp_path.name):
        Table(tmp_path)


def test_a_second_squire_is_kept_out(path):
    Table(path).close()
    with GM(campaign=path) as gm:
        with pytest.raises(SquireError, match="another Squire"):
            Table(path)
        gm.say("add Kit the bard")
        assert list(gm.sheets) == ["Kit"]


@pytest.mark.skipif(
    sys.platform == "win32", reason="the data folder may not follow the environment"
)
def test_the_last_campaign_reopens_and_each_game_has_its_own(path, tmp_path):
    def play(*arguments, line):
        return run_squire(*arguments, home=tmp_path / "home", stdin=line).stdout

    play(line="add Kit the bard")
    assert list((tmp_path / "home").rglob("*.squire"))
    assert "Kit" not in play(
        "--campaign", path, "--game", "classic", line="add Mo the thief\nscene"
    )
    assert "Mo" in play(line="scene")
    assert "Kit" in play("--game", "unlimited", line="scene")
