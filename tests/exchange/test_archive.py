"""Export, and import of an export."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given

from assistant.exchange import archive
from assistant.storage.campaign_file import CampaignFile
from assistant.storage.documents import parse_documents
from tests.helpers import GM, ROOT, seated
from tests.properties.test_any_lines import games, runs


def contents(path):
    with closing(CampaignFile(path, "")) as file:
        entities = file.load().entities()
    with closing(sqlite3.connect(path)) as db:
        return entities, [
            db.execute(f"SELECT {rows}").fetchall()
            for rows in ("game, head FROM campaign", "* FROM journal")
        ]


@given(games, runs)
def test_export_then_import_gives_an_equal_campaign(game, lines):
    with TemporaryDirectory() as folder:
        first, second = Path(folder, "first"), Path(folder, "second")
        with seated(game, first) as gm:
            for line in [*lines, "undo"]:
                gm.table.say(line)
            text = "\n".join(archive.written(gm.ledger.file))
        archive.unpack(archive.read(parse_documents(text, first)[0], first), second)
        assert contents(first) == contents(second)
        with GM(game, first) as original, GM(game, second) as copy:
            for line in ("redo", "roll", "random", "undo 3"):
                assert original.table.say(line) == copy.table.say(line)


@pytest.fixture
def exported(squire, path):
    with GM("survival", path) as gm:
        gm.say("add the ready-made party", "rename Lux to Éowyn", "create a character")
    file = path.with_name("export.json")
    file.write_text(squire("export", "--campaign", path)[1], "utf-16")  # as PowerShell would
    return file


def test_an_export_becomes_the_campaign_that_opens_next(squire, path, exported):
    assert squire("import", exported)[0] == 0
    assert contents(path.parent / "home" / "survival.squire") == contents(path)
    assert squire("export", "--game", "survival")[1] == exported.read_text("utf-16")


def test_control_characters_are_cleaned_from_an_export(squire, path, exported):
    exported.write_text(exported.read_text("utf-16").replace("owyn", r"o\u001bwy\u202en"))
    assert squire("import", exported)[0] == 0
    with GM(None, path.parent / "home" / "survival.squire") as gm:
        assert "Éo wy n" in gm.sheets


def test_an_export_may_be_larger_than_an_actor(squire, path, exported):
    exported.write_text(exported.read_text("utf-16") + " " * 6_000_000)
    assert squire("import", exported)[0] == 0


def test_a_played_campaign_is_never_overwritten(squire, path, exported):
    before = path.read_bytes()
    assert "holds a campaign already" in squire("import", exported, "--campaign", path)[2]
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "fragment"),
    [
        (lambda whole: whole.update(version=99), "newer"),
        (lambda whole: whole.update(head=99), "head"),
        (lambda whole: whole.update(game="chess"), "chess"),
        (lambda whole: whole.pop("journal"), "journal"),
        (lambda whole: whole["entities"].update(dragon=[]), "dragon"),
        (lambda whole: whole["entities"]["sheet"][0].update(hp="lots"), "in a sheet, 'hp'"),
        (lambda whole: whole["entities"]["sheet"].append(whole["entities"]["sheet"][0]), "id"),
        (lambda whole: whole["entities"]["procedure"][0].update(kind="waltz"), "waltz"),
    ],
)
def test_a_spoiled_export_creates_nothing(squire, path, exported, spoil, fragment):
    spoil(whole := json.loads(exported.read_bytes()))
    exported.write_text(json.dumps(whole))
    code, _, err = squire("import", exported, "--campaign", new := path.with_name("new"))
    assert (code, new.exists()) == (2, False)
    assert fragment in err


@pytest.mark.parametrize("command", ["recap", "export", "restore"])
def test_looking_creates_no_campaign(squire, path, command):
    assert squire(command)[0] == squire(command, "--campaign", path)[0] == 2
    assert not list(path.parent.iterdir())


def test_a_pack_inside_an_export_is_checked(squire, path):
    with GM("unlimited", path) as gm:
        gm.say(f"use pack {ROOT / 'docs' / 'packs' / 'lamplighter.yaml'}")
    whole, file = json.loads(squire("export", "--campaign", path)[1]), path.with_name("out.json")
    file.write_text(json.dumps(whole))
    assert squire("import", file, "--campaign", path.with_name("sound"))[0] == 0

    chapter = json.loads(whole["entities"]["pack"][0]["chapter"])
    next(iter(chapter["moves"].values()))["phrases"] = ["(a|b|c|d) " * 15]
    whole["entities"]["pack"][0]["chapter"] = json.dumps(chapter)
    file.write_text(json.dumps(whole))
    code, _, err = squire("import", file, "--campaign", path.with_name("spoiled"))
    assert (code, "pack 1" in err) == (2, True)
