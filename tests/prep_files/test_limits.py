"""A prep file is all or nothing."""

import pytest

from assistant.errors import SquireError
from tests.helpers import run_squire

GOOD = "# NPC: Dob\n"


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ("# NPC: Lux", "line 2: Lux is a character's name"),
        ("# Clock: Alarm\nFilled: 5", "line 2: Alarm has 5 filled"),
        (f"# NPC: {'x' * 61}", "line 2: a name needs 1 to 60 letters"),
        ("".join(f"{'  ' * n}- deep\n" for n in range(60)), "nested more than 20 deep"),
        (">" * 5000 + " deep", "nested more than 20 deep"),
        ("".join(f"# NPC: N{n}\n" for n in range(2000)), "line 2001: .* more than 2,000 things"),
        ("# Notes\n" + "- a\n" * 10_001, "more than 10,000 notes"),
        ("- Secret: a\n" * 1001, "line 1: Dob has more than 1,000 facts"),
        ("x" * 20_001, "line 2: it is longer than 20,000"),
        ("x" * 2_100_000, "larger than 2 MB"),
    ],
    ids=[
        "taken",
        "overfull",
        "long name",
        "lists",
        "quotes",
        "papers",
        "notes",
        "facts",
        "line",
        "size",
    ],
)
def test_a_bad_file_leaves_the_desk_as_it_was(desk, bad, message):
    desk.say("add Lux the fighter")
    with pytest.raises(SquireError, match=message):
        desk.imports(GOOD + bad)
    assert (desk.ledger.campaign.named, desk.notes) == ([], [])


def test_two_hundred_rooms_and_two_thousand_notes_fit(desk):
    rooms = "".join(f"## {n}. Cell {n}\nBare stone.\n- Loot: {n} coins\n" for n in range(1, 201))
    text = f"# The Gaol\n{rooms}# Notes\n" + "".join(f"- Rumour {n}\n" for n in range(2000))
    assert "1 dungeon, 200 rooms and 2,000 notes" in desk.imports(text)
    assert "nothing new" in desk.imports(text)


def test_an_empty_file_makes_no_campaign(tmp_path):
    (tmp_path / "prep.md").write_text("---\ntitle: later\n---\n")
    ran = run_squire("import", tmp_path / "prep.md", "--campaign", tmp_path / "c", home=tmp_path)
    assert ran.returncode == 2
    assert "holds no prep" in ran.stderr
    assert not (tmp_path / "c").exists()


def test_a_folder_is_imported_and_exported_from_the_command_line(tmp_path):
    (vault := tmp_path / "vault").mkdir()
    (vault / "people.md").write_text(GOOD)
    (vault / "clocks.md").write_text("# Clock: Alarm\n6 segments")
    flags = ("--campaign", tmp_path / "c.squire", "--game", "survival")
    assert (
        "Added from people.md: 1 NPC." in run_squire("import", vault, *flags, home=tmp_path).stdout
    )
    exported = run_squire("export", "--prep", *flags, home=tmp_path).stdout
    assert exported == "## NPC: Dob\n\n## Clock: Alarm\n\n- Segments: 6\n"
