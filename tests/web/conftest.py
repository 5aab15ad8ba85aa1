import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.web.serving import Served

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
# Any name but loopback's fails to resolve, so that nothing leaves the machine.
_OFFLINE = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


@pytest.fixture
def serve(tmp_path):
    started = []

    def start(game="classic"):
        started.append(Served(tmp_path, game))
        return started[-1]

    yield start
    for served in started:
        served.stop()


@pytest.fixture(scope="module")
def browser():
    if not (chromium := os.environ.get("SQUIRE_CHROMIUM") or shutil.which("chromium")):
        pytest.skip("needs Chromium")
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=_OFFLINE)


@pytest.fixture
def screen(browser):
    """Opens the GM's screen, or joins as a player on a phone. A page's errors fail the test."""
    contexts, errors = [], []

    def open_screen(served, player=None, **options):
        contexts.append(browser.new_context(**(PHONE if player else LAPTOP) | options))
        page = contexts[-1].new_page()
        page.on("pageerror", errors.append)
        page.goto(f"{served.url}/#{f'join={served.code}' if player else f'gm={served.gm_token}'}")
        if player:
            page.get_by_role("button", name=player).click()
        page.locator("#log").wait_for(state="attached")
        return page

    yield open_screen
    for context in contexts:
        context.close()
    assert errors == []
