"""A wheel is a whole Squire. It is built and unpacked here, so no network is needed."""

import json
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

from models.games import GAMES

ROOT = Path(__file__).parents[2]
PACKAGES = ("assistant", "flows", "lexicon", "models")

# A first roll, and its tier.
DUNGEON_WORLD = ("add Lux the fighter\nthey defy danger with dex\n8\n", "partial")
SURVIVAL = ("add Lux with str 3 dex 2 con 3\nLux makes a dexterity save\n19\n", "pass")

# Does what the installed script does, and checks that an editable install did not stand in.
LAUNCH = f"""
import sys
from importlib.metadata import distributions

site = sys.argv.pop(1)
sys.path.insert(0, site)
(wheel,) = distributions(path=[site])
status = wheel.entry_points["squire"].load()()
assert all(sys.modules[package].__file__.startswith(site) for package in {PACKAGES})
sys.exit(status)
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def data_files(root):
    found = (
        path
        for name in PACKAGES
        for kind in ("yaml", "tsv", "md")
        for path in (root / name).rglob(f"*.{kind}")
    )
    return {path.relative_to(root) for path in found if "training" not in path.parts}


def test_the_wheel_holds_every_data_file(site):
    assert data_files(site) == data_files(ROOT) != set()


@pytest.mark.parametrize("game", GAMES)
def test_the_wheel_plays_outside_the_checkout(site, game, tmp_path):
    lines, outcome = SURVIVAL if game == "survival" else DUNGEON_WORLD
    played = subprocess.run(
        [sys.executable, "-I", "-c", LAUNCH, str(site), "run", "--json", "--game", game],
        input=lines,
        capture_output=True,
        text=True,
        cwd=tmp_path,
    )
    assert played.returncode == 0, played.stderr
    assert json.loads(played.stdout.splitlines()[-1])["roll"]["tier"] == outcome
