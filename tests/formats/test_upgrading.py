"""What happens to a file of an earlier version when it is opened."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from assistant import SquireError, Table
from assistant.storage import migrations
from tests.helpers import GAMES, GM, run_squire

FIRST = Path(__file__).parent / "version_1"


@pytest.fixture(params=GAMES)
def old(request, tmp_path):
    return Path(shutil.copy(FIRST / f"{request.param}.squire", tmp_path))


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


def test_the_original_is_kept_beside_the_backups(old):
    before = contents(old)
    Table(old).close()
    assert contents(old)[0] == migrations.VERSION
    assert contents(Path(f"{old}.backups", "version-1.old")) == before


def test_an_upgrade_that_fails_changes_nothing(old, monkeypatch):
    before = contents(old)
    failing = migrations.Migration(
        event=lambda _: {}["cut short"], sql=migrations.MIGRATIONS[1].sql
    )
    monkeypatch.setitem(migrations.MIGRATIONS, 1, failing)
    with pytest.raises(SquireError):
        Table(old)
    assert contents(old) == before


def test_looking_leaves_it_for_the_older_squire(old, tmp_path):
    before = contents(old)
    assert run_squire("recap", "--campaign", old, home=tmp_path).returncode == 0
    assert contents(old) == before


def test_an_export_of_version_1_comes_in_as_its_campaign_does(old, tmp_path):
    new = tmp_path / "new.squire"
    exported = FIRST / f"{old.stem}.export"
    assert json.loads(exported.read_text("utf-8"))["version"] == 1
    assert run_squire("import", exported, "--campaign", new, home=tmp_path).returncode == 0
    with GM(None, old) as upgraded, GM(None, new) as imported:
        assert imported.snapshot() == upgraded.snapshot()
        imported.say("undo 500")
        assert imported.sheets == {}


def test_a_note_that_became_an_event_is_read_as_one():
    who = {"id": 1, "name": "Lux"}
    noted = {"event": "Noted", "note": "exhaustion_3", "values": {"who": who}}
    assert migrations.MIGRATIONS[1].event(noted) == {"event": "Exhausted", "who": who, "level": 3}


@pytest.mark.parametrize("game", GAMES)
def test_reeling_becomes_stun_in_dungeon_world(game, tmp_path):
    path = Path(shutil.copy(FIRST / f"{game}.squire", tmp_path))
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(
            "UPDATE entities SET body = json_set(body, '$.conditions', json_array('reeling'))"
            " WHERE kind = 'sheet'"
        )
    with GM(None, path) as gm:
        marked = {name for sheet in gm.sheets.values() for name in sheet["conditions"]}
    assert marked == {"reeling" if game == "survival" else "stun"}


def test_the_journals_changes_are_renamed_too():
    (migration, *_) = migrations.since(1, "classic")
    change = migration.change(["sheet", 1, {"conditions": []}, {"conditions": ["reeling"]}])
    assert change[3] == {"conditions": ["stun"]}
