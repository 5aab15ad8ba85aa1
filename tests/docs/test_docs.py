"""The docs say what Squire does."""

import doctest
import re

import pytest

from tests.docs.refresh import COMMAND, PAGES, ROOT, refreshed

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@each_page
def test_transcripts_and_the_command_reference_are_current(page):
    assert page.read_text("utf-8") == refreshed(page), f"Run `{COMMAND}` and read the diff."


@each_page
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_python_example_runs():
    results = doctest.testfile(str(ROOT / "docs" / "protocol.md"), module_relative=False)
    assert results.attempted and not results.failed
