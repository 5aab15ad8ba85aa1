"""The docs say what Squire does."""

import doctest
import re

import pytest

from assistant.session.session import Session
from models.input import Input
from tests.docs.refresh import COMMAND, PAGES, ROOT, refreshed
from tests.helpers import DW_GAMES, GAMES

CHEAT_SHEET = {"Every game": GAMES, "Unlimited and classic": DW_GAMES, "Survival": ("survival",)}
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@each_page
def test_transcripts_and_the_command_reference_are_current(page):
    assert page.read_text("utf-8") == refreshed(page), f"Run `{COMMAND}` and read the diff."


@each_page
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@each_page
def test_links_lead_to_headings(page):
    links = re.findall(r"\]\((?!https:)([^)#]*)#([^)]+)", page.read_text("utf-8"))
    assert [
        f"{file}#{anchor}"
        for file, anchor in links
        if anchor not in anchors(page.parent / file if file else page)
    ] == []


def anchors(page):
    headings = re.findall("^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_python_example_runs():
    results = doctest.testfile(str(ROOT / "docs" / "protocol.md"), module_relative=False)
    assert results.attempted and not results.failed


@pytest.mark.parametrize(("heading", "games"), CHEAT_SHEET.items())
def test_every_line_of_the_cheat_sheet_is_understood(heading, games):
    page = (ROOT / "docs" / "cheat-sheet.md").read_text("utf-8")
    lines = re.findall("`(.+?)`", page.partition(f"## {heading}\n")[2].partition("##")[0])
    assert lines
    for game in games:
        with Session(game=game) as session:
            session.play(Input("add the ready-made party"))
            session.play(Input("add monster Ogre with 10 hp"))
            assert [
                line
                for line in lines
                if session.conversation.hear(Input.of(line)).reading.verdict != "act"
            ] == []
