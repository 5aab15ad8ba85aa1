"""Kills, full disks, damage and bugs. `SQUIRE_KILLS=200` makes the first test a long one."""

import json
import os
import random
import sqlite3
import subprocess
import sys
import time
from argparse import Namespace
from contextlib import closing
from pathlib import Path

import pytest
from prompt_toolkit.data_structures import Size

from assistant import SquireError, Table
from assistant.cli import main
from assistant.commands.opening import playing
from assistant.host import Host
from assistant.storage import backups, database
from assistant.terminal.toolbar import toolbar
from models.input import Input
from tests.helpers import GM, ROOT, SQUIRE, environment, seated

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits")


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr("assistant.storage.home.folder", lambda: tmp_path / "home")
    return tmp_path / "campaign.squire"


@pytest.fixture
def squire(path, capsys):
    return lambda *words: (main([*words, "--campaign", str(path)]), *capsys.readouterr())


def evening(path, *lines, may_ask=False):
    with playing(path, Namespace(game=None, seed=None), may_ask=may_ask) as table:
        return [table.say(line) for line in lines]


def coins(path):
    with Table(path) as table:
        table._session.ledger.file.check()
        return table.state()["sheets"]["Lux"]["coins"]


def child(path, lines, **options):
    script = path.with_name("script")
    script.write_text("give Lux 1 coin\n" * lines)
    command = [*SQUIRE, "run", str(script), "--json", "--campaign", str(path)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, env=environment(path.parent), bufsize=0, **pipes, **options)


def test_a_kill_at_any_moment_loses_no_answered_line(path):
    chance, saved = random.Random(1), 0
    evening(path, "add Lux the fighter")
    for _ in range(int(os.environ.get("SQUIRE_KILLS", 3))):
        lines = chance.choice([5, 400])  # the short ones are killed while backing up
        with child(path, lines) as process:
            wanted = chance.choice([0, 5, chance.randint(1, lines)])
            replies = b"".join(process.stdout.readline() for _ in range(wanted))
            time.sleep(chance.uniform(0, 0.02 if wanted else 0.8))
            process.kill()
            answered = (replies + process.stdout.read()).count(b"\n")
        now = coins(path)
        assert now - saved in (answered, answered + 1)
        assert backups.newest_sound(path) == backups.newest_first(path)[0]
        saved = now


def test_a_creation_that_was_cut_short_starts_again(path):
    early = path.with_name("early")
    with closing(sqlite3.connect(early)) as db:
        db.executescript("BEGIN; PRAGMA application_id = 0x53515245; CREATE TABLE t (x);")
        journal = early.with_name("early-journal").read_bytes()
        db.commit()
    # The pages were written, and the journal, sealed with SQLite's mark, not yet deleted.
    path.write_bytes(early.read_bytes())
    path.with_name(f"{path.name}-journal").write_bytes(
        bytes.fromhex("d9d505f920a163d7") + journal[8:]
    )
    with GM(campaign=path) as gm:
        gm.say("add Lux the fighter")


def test_a_full_disk_refuses_the_line_and_play_goes_on_once_there_is_room(path):
    with seated(campaign=path) as gm:
        gm.ledger.file._db.execute("PRAGMA max_page_count = 1")  # no more than it has
        replies = [gm.table.say("give Lux 1 coin") for _ in range(60)]
        assert "the disk is full" in replies[-1].text
        gm.ledger.file._db.execute("PRAGMA max_page_count = 100000")
        gm.say("give Lux 1 coin")
        assert gm["Lux"].coins == 1 + sum(reply.status == "done" for reply in replies)
        expected = gm["Lux"].coins
    assert coins(path) == expected


@posix_only
def test_a_write_that_the_system_refuses_loses_nothing(path):
    import resource

    evening(path, "add Lux the fighter")
    limit = (resource.RLIMIT_FSIZE, (40_000, 40_000))
    with child(path, 100, preexec_fn=lambda: resource.setrlimit(*limit)) as process:
        out, err = process.communicate()
    replies = [json.loads(line) for line in out.splitlines()]
    assert "full" in replies[-1]["text"]
    assert b"Traceback" not in err
    assert coins(path) == sum(reply["status"] == "done" for reply in replies)


def test_a_read_only_campaign_can_be_read_but_not_played(path, squire, monkeypatch):
    evening(path, "add Lux the fighter")
    before = path.read_bytes()
    path.chmod(0o444)
    if os.access(path, os.W_OK):  # as root, whom no permission stops
        monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(SquireError, match="read-only"):
        evening(path)
    assert "Lux joins" in squire("recap")[1]
    assert path.read_bytes() == before


def test_a_second_squire_neither_plays_nor_restores(path, squire):
    evening(path, "add Lux the fighter")
    with GM(campaign=path) as gm:
        with child(path, 1) as process:
            assert b"another Squire" in process.communicate()[1]
        assert "another Squire" in squire("restore")[2]
        gm.say("give Lux 2 coins")
    assert coins(path) == 2


def test_touching_the_open_campaign_from_inside_does_not_unlock_it(path):
    with seated(campaign=path) as gm:
        with pytest.raises(SquireError, match="another Squire"):
            Table(path)
        gm.refused(f'use pack "{path}"', "campaign itself")
        with child(path, 1) as process:
            assert b"another Squire" in process.communicate()[1]


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="needs /dev/full")
@pytest.mark.parametrize("command", ["run", "flows", "recap", "export"])
def test_output_to_a_full_disk_is_one_clear_line(path, command):
    evening(path, "add Lux the fighter")
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run(
            [*SQUIRE, command, "--campaign", str(path)],
            input=b"show Lux\n",
            stdout=full,
            stderr=subprocess.PIPE,
            env=environment(path.parent),
        )
    assert (ran.returncode, ran.stderr.count(b"\n")) == (2, 1)
    assert b"output is incomplete" in ran.stderr


def test_a_bug_in_the_toolbar_is_logged_and_ends_nothing(path, monkeypatch):
    with seated() as gm:
        monkeypatch.setattr("models.views.KeptViews.get", lambda *_: 1 / 0)
        assert "bug" in toolbar(gm.ledger.table, Size(24, 80))[0][1]
    assert "ZeroDivisionError" in (path.parent / "home" / "errors.log").read_text()


def test_backups_rotate_and_only_looking_makes_none(path):
    evening(path, "add Lux the fighter")
    for _ in range(7):
        evening(path, "give Lux 1 coin")
    evening(path, "show Lux")
    assert [coins(backup) for backup in backups.newest_first(path)] == [7, 6, 5, 4, 3]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda raw: raw[:5000],
        lambda raw: b"",
        lambda raw: bytes(100) + raw[100:],
        lambda raw: raw.replace(b'"name"', b'"n\xffme"'),
        lambda raw: raw.replace(b'"name"', b'"nome"'),
        lambda raw: raw.replace(b"entities", b"entitie5"),
    ],
)
def test_a_damaged_campaign_is_offered_its_backup_and_is_kept(path, squire, spoil):
    evening(path, "add Lux the fighter", "give Lux 3 coins")
    path.write_bytes(damaged := spoil(path.read_bytes()))
    with pytest.raises(SquireError, match="squire restore"):
        evening(path)
    assert squire("restore")[0] == 0
    assert coins(path) == 3
    assert [file.read_bytes() for file in path.parent.rglob("*.old")] == [damaged]


def test_the_table_asks_before_restoring_and_passes_over_a_bad_backup(path, monkeypatch):
    evening(path, "add Lux the fighter", "give Lux 3 coins")
    evening(path, "give Lux 1 coin")
    for file in (path, backups.newest_first(path)[0]):
        file.write_bytes(file.read_bytes()[:5000])
    monkeypatch.setattr("builtins.input", lambda _: "")
    with pytest.raises(SquireError, match="damaged"):
        evening(path, may_ask=True)
    monkeypatch.setattr("builtins.input", lambda _: "y")
    evening(path, may_ask=True)
    assert coins(path) == 3


def test_damage_that_opening_misses_is_not_backed_up(path, capsys):
    evening(path, "add Lux the fighter", *["give Lux 1 coin"] * 100)
    first_line = path.read_bytes().rindex(b"add Lux the fighter")
    with path.open("r+b") as file:
        file.seek(first_line // 4096 * 4096)  # an early page of the journal
        file.write(bytes(4096))
    evening(path, "give Lux 1 coin")
    assert "squire restore" in capsys.readouterr().err
    assert len(backups.newest_first(path)) == 1


@pytest.mark.parametrize("where", ["session.ledger.gist", "narration.questions.roll_json"])
def test_a_bug_rolls_its_line_back_and_is_logged(path, monkeypatch, where):
    """The first comes before the line is saved, and the second after."""
    with seated(campaign=path) as gm:
        gm.say("Lux defies danger with dex")
        before = gm.snapshot()
        with monkeypatch.context() as patch:
            patch.setattr(f"assistant.{where}", lambda *_: 1 / 0)
            reply = Host(gm.table._session).say(Input("4"))
        assert (reply.status, reply.question["kind"]) == ("refused", "roll")
        assert "ZeroDivisionError" in (path.parent / "home" / "errors.log").read_text()
        assert gm.snapshot() == before
        gm.reopen()
        assert gm.snapshot() == before
        assert gm.say("4").roll["tier"] == "miss"


def test_a_bug_while_a_pack_is_loaded_is_logged_too(path, monkeypatch):
    with seated() as gm:
        gm.say(f"use pack {ROOT / 'tests/formats/version_1/pack.yaml'}")
        monkeypatch.setattr("assistant.session.ledger.gist", lambda *_: 1 / 0)
        gm.refused("Lux takes 1 damage", "errors.log", "house rule")
    assert "ZeroDivisionError" in (path.parent / "home" / "errors.log").read_text()


def test_the_table_offers_the_backups_of_a_missing_file(path, monkeypatch):
    evening(path, "add Lux the fighter", "give Lux 3 coins")
    path.unlink()
    monkeypatch.setattr("builtins.input", lambda _: "y")
    evening(path, may_ask=True)
    assert coins(path) == 3


def test_a_bug_while_writing_is_not_called_damage():
    with pytest.raises(KeyError), database.explained("c.squire"):
        raise KeyError
    with pytest.raises(database.Damaged), database.reading("c.squire"):
        raise KeyError
