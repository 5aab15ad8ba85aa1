"""Importing text files of stat blocks."""

import pytest

from tests.bestiary.blocks import BOOK, LAYOUTS, assert_whole, own
from tests.helpers import GM


@pytest.fixture
def bring(squire, path):
    def run(text, encoding="utf-8"):
        file = path.with_name("monsters.txt")
        file.write_bytes(text.encode(encoding))
        return squire("import", file, "--campaign", path, "--game", "classic")

    return run


def kept(path):
    with GM(None, path) as gm:
        return own(gm)


@pytest.mark.parametrize("gap", ["", "\n", "\n---\n"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_block_goes_into_the_bestiary(bring, path, layout, gap):
    names = ["Moor Troll", "Large Rat", "Rat Horde", "Karl the Devious"]
    assert bring(gap.join(LAYOUTS[layout].replace("Moor Troll", n) for n in names))[0] == 0
    monsters = kept(path)
    assert list(monsters) == names
    for monster in monsters.values():
        assert_whole(monster)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_as_windows_saves_it(bring, path, encoding):
    bring(BOOK.replace("\n", "\r\n"), encoding)
    assert_whole(kept(path)["Moor Troll"])


def test_a_block_to_a_line(bring, path):
    bring("Eel: horde, tiny. Bite (d4, hand) 3 HP, 0 Armor.\nGrub, 2 HP, 1 armor, d6 damage\n")
    assert [(m.name, m.hp, m.damage) for m in kept(path).values()] == [
        ("Eel", 3, "d4"),
        ("Grub", 2, "d6"),
    ]


def test_each_bad_block_is_named_and_nothing_is_kept(bring, path):
    without_hp = BOOK.replace("Moor", "Hill").replace("14 HP", "")
    code, _, err = bring("\n".join([BOOK, without_hp, BOOK.partition("\t")[2], BOOK + "• Roar"]))
    assert (code, path.exists()) == (2, False)
    assert "line 9: Hill Troll has no HP" in err
    assert 'line 17: The block that starts "Solitary, Large" has no name' in err
    assert "line 25: Moor Troll is in the file twice" in err


def test_what_is_no_block_and_who_has_no_numbers_are_reported(bring, path):
    _, out, _ = bring(f"Things of the Moor\n\n{BOOK}\nPedlar\nHe sells pins. Instinct: To haggle\n")
    assert list(kept(path)) == ["Moor Troll", "Pedlar"]
    assert "No HP is given for Pedlar" in out
    assert "the text at line 1" in out


def test_importing_again_replaces_and_can_be_undone(bring, path):
    bring(BOOK)
    assert "In place of what you had: Moor Troll" in bring(BOOK.replace("14 HP", "9 HP"))[1]
    with GM(None, path) as gm:
        assert own(gm)["Moor Troll"].hp == 9
        gm.say("undo")
        assert_whole(own(gm)["Moor Troll"])


def test_a_text_file_with_other_prep_is_still_prep(bring):
    assert "1 front" in bring(f"Front: The Frost\n\n{BOOK}")[1]
