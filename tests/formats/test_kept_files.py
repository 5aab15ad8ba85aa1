"""Files saved in each version of the formats. They are never rewritten, and must always open."""

import json
import shutil
from pathlib import Path

import pytest

from assistant.storage.migrations import VERSION
from models.campaign.campaign import KINDS
from models.house_rules.format import FORMAT
from tests.formats.names import names
from tests.helpers import GAMES, GM, run_squire

KEPT = Path(__file__).parent
CAMPAIGNS = sorted(KEPT.glob("version_*/*.squire"))


def holds(now, then):
    """Everything that was there still is. A later Squire may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.fixture(params=CAMPAIGNS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def kept(request, tmp_path, same_evening):
    with GM(None, Path(shutil.copy(request.param, tmp_path))) as gm:
        yield gm, json.loads(request.param.with_suffix(".json").read_text("utf-8"))


def test_a_campaign_opens_whole_and_its_procedure_can_be_finished(kept):
    gm, then = kept
    assert holds(gm.sheets, then["sheets"])
    assert gm.snapshot()["flows"] == then["flows"]
    assert "the bridge is out" in gm.say("notes").text
    assert gm.finish()


def test_its_journal_can_be_undone_to_the_start_and_redone(kept):
    gm, then = kept
    while gm.table.say("undo").status == "done":
        pass
    assert gm.sheets == {}
    while gm.table.say("redo").status == "done":
        pass
    assert holds(gm.sheets, then["sheets"])


@pytest.mark.parametrize(
    "pack", sorted(KEPT.glob("version_*/pack.yaml")), ids=lambda p: p.parent.name
)
def test_a_pack_still_checks_clean(pack, tmp_path):
    checked = run_squire("check", pack, home=tmp_path)
    assert checked.returncode == 0, checked.stdout + checked.stderr


@pytest.mark.parametrize(
    "listed", sorted(KEPT.glob("version_*/names.txt")), ids=lambda p: p.parent.name
)
def test_no_name_that_a_release_had_is_gone(listed):
    assert set(listed.read_text("utf-8").splitlines()) - names() == set()


def test_todays_versions_are_kept_with_every_kind_of_entity():
    exports = [KEPT / f"version_{VERSION}" / f"{game}.export" for game in GAMES]
    shelves = [json.loads(path.read_text("utf-8"))["entities"] for path in exports]
    assert {kind for shelf in shelves for kind in shelf if shelf[kind]} == KINDS.keys()
    packs = [path.read_text("utf-8") for path in KEPT.glob("version_*/pack.yaml")]
    assert any(pack.startswith(f"format: {FORMAT}\n") for pack in packs)
