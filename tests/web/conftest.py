import pytest
from playwright.sync_api import sync_playwright

from tests.web.browsing import LAPTOP, PHONE, chromium, launch, sit_down
from tests.web.serving import Served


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
    if not chromium():
        pytest.skip("needs Chromium")
    with sync_playwright() as driver:
        yield launch(driver)


@pytest.fixture
def screen(browser):
    """Opens the GM's screen, or joins as a player on a phone. A page's errors fail the test."""
    contexts, errors = [], []

    def open_screen(served, player=None, **options):
        contexts.append(browser.new_context(**(PHONE if player else LAPTOP) | options))
        page = contexts[-1].new_page()
        page.on("pageerror", errors.append)
        sit_down(page, served, player)
        return page

    yield open_screen
    for context in contexts:
        context.close()
    assert errors == []
