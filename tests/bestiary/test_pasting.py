"""Stat blocks that are pasted at the table, or played from a script."""

import pytest

from tests.bestiary.blocks import BOOK, LAYOUTS, WEB_PAGE, assert_whole, own
from tests.helpers import seated


@pytest.fixture
def gm():
    with seated("classic") as gm:
        yield gm


def paste(gm, text):
    return list(gm.table._host.say_all(text))


@pytest.mark.parametrize("before", ["", "new monster\n", "new monster: "])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_pasted_block_is_one_line_and_one_undo(gm, layout, before):
    assert [reply.status for reply in paste(gm, before + LAYOUTS[layout])] == ["done"]
    assert_whole(own(gm)["Moor Troll"])
    gm.say("undo")
    assert "Moor Troll" not in own(gm)


def test_a_paste_may_mix_blocks_and_commands(gm):
    second = BOOK.replace("Moor", "Hill")
    text = f"Lux takes 2 damage ignoring armor\n{BOOK}{second}add moor troll\nLux heals 1"
    assert len(paste(gm, text)) == 5
    assert_whole(own(gm)["Hill Troll"])
    assert (gm["Moor Troll"].hp, gm.lost("Lux")) == (14, 1)


def test_add_monster_before_a_block_brings_it_in(gm):
    paste(gm, f"add 2 monsters {BOOK}")
    assert gm["Moor Troll 2"].damage == "d10+1"


@pytest.mark.parametrize(
    "lines",
    [
        ["add monster Grub with 3 hp", "Lux attacks the Grub", "four and three"],
        ["new monster: Eel, 3 HP", "add Eel", "Eel takes 1 damage"],
        ["Lux has 12 HP", "Avon has 2 armor", "Ogre 4 HP"],
        ["make a monster", "Grub", "horde", "small"],
        ["new front: The Frost", "description: it is cold"],
    ],
)
def test_a_paste_of_commands_stays_one_line_each(gm, lines):
    with seated("classic") as typist:
        typed = [typist.table.say(line).text for line in lines]
    assert [reply.text for reply in paste(gm, "\n".join(lines))] == typed


def test_a_pasted_block_says_what_it_lacks(gm):
    (reply,) = paste(gm, BOOK.partition("\n")[2])
    assert (reply.status, "needs a name" in reply.text) == ("refused", True)
    (reply,) = paste(gm, BOOK.replace("14 HP", ""))
    assert "HP not given" in reply.text


@pytest.mark.parametrize("block", [BOOK, WEB_PAGE])
def test_a_script_builds_the_monster_a_line_at_a_time(gm, block):
    before = gm.sheets
    assert not any(gm.table.say(line).flows for line in block.splitlines())
    assert_whole(own(gm)["Moor Troll"])
    assert gm.sheets == before
    gm.say("Lux spouts lore")
    assert gm.last.question


@pytest.mark.parametrize("bullet", ["• ", "•", "- ", "* "])
def test_a_bullet_by_itself_starts_nothing(gm, bullet):
    gm.say("Lux, what do you do?")
    gm.refused(f"{bullet}Attack from the reeds", "stat block")


def test_a_script_may_still_list_its_commands(gm):
    gm.say("- Lux takes 2 damage ignoring armor", "- undo")


def test_the_lines_of_a_nameless_block_reach_no_other_monster(gm):
    for line in BOOK.splitlines()[1:]:
        gm.refused(line, "needs a name")


def test_a_name_is_not_guessed_where_no_number_ends_it(gm):
    gm.refused("new monster: Old Pedlar Bent with age, he sells pins. Instinct: to haggle", "name")
    gm.say("new monster: Marsh Witch Magical She sells winds. Instinct: to bargain")
    assert own(gm)["Marsh Witch"].tags == ("magical",)


@pytest.mark.parametrize("line", ["Ogre's damage is d6", "the ogre's damage die is now a d6"])
def test_saying_what_damage_is_sets_it(gm, line):
    assert not gm.say(line).flows
    assert (gm["Ogre"].damage, gm.lost("Ogre")) == ("d6", 0)


def test_a_description_may_name_somebody_in_the_scene(gm):
    before = gm.sheets
    paste(gm, "Toad\tSolitary\nTongue (d8 damage)\t12 HP\nThe Ogre fears it. Instinct: To eat")
    assert (own(gm)["Toad"].about, gm.sheets) == ("The Ogre fears it.", before)


def test_a_blog_may_have_its_own_tags_labels_and_numbered_moves(gm):
    lines = ["Mud Crab", "Aquatic, Group", "HP 6 / Armor 3", "Damage: Pinch d8+1 (close)"]
    paste(gm, "\n".join([*lines, "Instinct - to pinch", "Moves:", "1. Grab", "2. Hide in mud"]))
    crab = own(gm)["Mud Crab"]
    assert (crab.hp, crab.armor, crab.damage) == (6, 3, "d8+1")
    assert crab.tags == ("aquatic", "group", "close")
    assert (crab.nature.instinct, crab.nature.moves) == ("to pinch", ("Grab", "Hide in mud"))


@pytest.mark.parametrize("before", ["", "new move: ", "new move\n"])
@pytest.mark.parametrize("gap", [" ", "\n", "\n\n"])
def test_a_pasted_move_is_read_whole(gm, before, gap):
    move = ["Sound the Horn.", "When you sound the marsh horn, roll+WIS.", "On a 10+, they come."]
    text = before + gap.join([*move, "On a 7-9, take -1 forward."])
    replies = paste(gm, f"{text}\nLux sounds the marsh horn\nfour and three")
    assert [reply.status for reply in replies] == ["done", "asked", "done"]
    assert "-1" in replies[-1].text


@pytest.mark.parametrize("line", ["new monster: **", "new monster: ##", "add monster __", "**"])
def test_marks_with_no_words_make_no_monster(gm, line):
    before = own(gm)
    gm.table.say(line)
    assert own(gm) == before
