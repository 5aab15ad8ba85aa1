"""Takes pictures of both screens from the real program: `python -m tests.docs.screens`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.helpers import ROOT
from tests.web.browsing import LAPTOP, PHONE, launch, sit_down
from tests.web.serving import Served

LINES = (
    "guide off",
    "add the ready-made party",
    "Ann plays Lux",
    "Ben plays Avon",
    "Cat plays Brianne",
    "new front: The Long Thaw",
    "danger: the Grey Hand, a cult",
    "grim portent: the well is fouled",
    "grim portent: the bell is stolen",
    "grim portent: the ford floods",
    "tick the Grey Hand",
    "add a clock called Alarm with 6 segments",
    "tick the Alarm by 2",
    "remove the Ogre",
    "new dungeon: the Salt Mine",
    "room 1: Gatehouse, rusted bars and wet straw, 3 goblins, secret: a tunnel under the straw",
    "we enter the gatehouse",
    "Brianne is shaky",
    "Goblin 2 takes 3 damage",
    "from Ben: defy danger with dex",
    "from Ben: four and three",
    "heard from GM: Avon takes 11 damage",
    "from Ann: hack and slash Goblin 1",
)
PICTURES = {"screen.png": (None, LAPTOP), "phone.png": ("Ann", PHONE)}


def take(folder):
    with TemporaryDirectory() as home, sync_playwright() as driver:
        served, browser = Served(Path(home)), launch(driver)
        try:
            served.say(*LINES)
            for name, (player, device) in PICTURES.items():
                page = browser.new_page(**device, color_scheme="dark")
                sit_down(page, served, player)
                expect(page.get_by_role("button", name="Squire rolls")).to_be_in_viewport()
                if not player:
                    expect(page.get_by_label("A line")).to_be_focused()
                    expect(page.locator("#log .entry").last).to_be_in_viewport()
                page.screenshot(path=folder / name)
        finally:
            served.stop()


if __name__ == "__main__":
    take(ROOT / "docs")
