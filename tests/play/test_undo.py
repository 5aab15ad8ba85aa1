import pytest

from tests.helpers import seated


def test_undo_and_redo_say_which_line(gm):
    gm.say("Lux takes 3 damage")
    assert "Lux takes 3 damage" in gm.say("undo").text
    assert gm.lost("Lux") == 0
    assert "Lux takes 3 damage" in gm.say("redo").text
    assert gm.lost("Lux") == 3


def test_there_is_no_limit(unlimited):
    unlimited.say(*["Lux marks xp"] * 120, "undo 120")
    assert unlimited["Lux"].xp == 0


def test_a_line_of_several_clauses_is_one_step(gm):
    gm.say("Lux takes 3 damage and Avon takes 2 damage", "undo")
    assert (gm.lost("Lux"), gm.lost("Avon")) == (0, 0)


def test_a_line_that_changes_nothing_is_no_step_and_keeps_redo(gm):
    gm.say("Lux takes 3 damage", "show Lux", "scene", "undo", "help")
    assert gm.lost("Lux") == 0
    gm.refused("flibber")
    gm.say("redo")
    assert gm.lost("Lux") == 3


def test_a_new_line_ends_redo(gm):
    gm.say("Lux takes 3 damage", "undo", "Avon marks xp")
    gm.refused("redo")


def test_undo_is_no_way_to_fish_for_better_dice(gm):
    assert gm.say("roll 10d20").roll == gm.say("undo", "roll 10d20").roll


def test_the_seed_decides_the_dice():
    def rolls(seed):
        with seated(seed=seed) as gm:
            return [gm.say("roll 10d20").roll["dice"] for _ in range(2)]

    first, second = rolls(7)
    assert first != second
    assert rolls(7) == [first, second] != rolls(8)
    assert rolls(None) != rolls(None)


@pytest.mark.parametrize("line", ["undo 0", "redo 0"])
def test_no_lines_is_not_one_line(line):
    with seated() as gm:
        gm.say("give Lux 1 coin", "give Lux 1 coin", "undo")
        gm.refused(line, "no lines")
