"""Guided mode, "what now", GM moves, odds and the glossary."""

import re
from itertools import product

import pytest

from tests.helpers import GM
from tests.survival.party import seated as survival

MISS = "never means that nothing happens"


def percents(reply):
    return [round(float(found)) for found in re.findall(r"([\d.]+)%", reply.text)]


def test_an_idea_is_explained_once_even_after_a_restart(saved):
    assert MISS in saved.say("Lux defies danger with dex", "3").text
    saved.reopen()
    assert MISS not in saved.say("Lux defies danger with dex", "3").text


def test_guide_off_leaves_only_the_question(gm):
    assert len(gm.say("guide off", "Lux defies danger with dex").lines) == 1
    assert "Ask:" in gm.say("cancel", "guide on", "Lux defies danger with dex").text


def test_guidance_changes_no_number():
    lines = ("add the ready-made party", "they hack and slash", "roll", "what now", "odds")
    with GM() as guided, GM() as plain:
        plain.say("guide off")
        for line in lines:
            assert guided.table.say(line).roll == plain.table.say(line).roll
        assert guided.sheets == plain.sheets


def test_what_now_repeats_the_open_question_and_changes_nothing(gm):
    gm.say("Lux defies danger with dex")
    before = gm.snapshot()
    assert "Defy Danger" in gm.say("what now?").text
    assert gm.snapshot() == before


def test_what_now_names_whoever_has_waited_longest(gm):
    gm.say("Lux defies danger with dex", "10", "Avon defies danger with dex", "10")
    assert "Brianne, what do you do?" in gm.say("what now").text


def test_what_now_offers_a_level_between_fights(gm):
    gm.say("remove the Ogre", "set Avon xp to 12")
    assert re.search("Avon.*level", gm.say("what now").text)


def test_a_miss_suggests_a_move_of_the_monster_at_hand(classic):
    classic.say("add a goblin", "Lux defies danger with dex")
    assert re.search(r"GM move.*Goblin", classic.say("3").text, re.S)


@pytest.mark.parametrize(("stat", "modifier"), [("str", 2), ("int", 0), ("cha", -1)])
def test_odds_match_a_count_of_the_faces(gm, stat, modifier):
    totals = [sum(faces) + modifier for faces in product(range(1, 7), repeat=2)]
    counts = [sum(low <= t <= high for t in totals) for low, high in ((10, 99), (7, 9), (-9, 6))]
    before = gm.snapshot()
    assert percents(gm.say(f"odds Lux defy danger {stat}")) == [round(n / 0.36) for n in counts]
    assert gm.snapshot() == before


def test_odds_count_a_bonus_without_spending_it(gm):
    gm.say("Lux takes +1 forward")
    assert percents(gm.say("odds Lux defy danger int")) == [28, 44, 28]
    assert gm.say("Lux defies danger with int", "3 and 3").roll["total"] == 7


def test_odds_need_a_roll(gm):
    gm.refused("odds", "Name one roll")


@pytest.mark.parametrize(
    ("line", "meaning"), [("what does messy mean?", "messy"), ("what is forward", "next roll")]
)
def test_a_term_is_looked_up(gm, line, meaning):
    assert meaning in gm.say(line).text.lower()


def test_a_yes_to_a_list_is_not_told_that_nothing_is_asked(gm):
    gm.say("Lux defies danger")
    gm.refused("yes", "more than a yes")


def test_an_absent_monster_is_answered_with_a_line_that_adds_it(gm):
    cure = re.search('First say "(.+?)"', gm.refused("two goblins attack Lux").text)[1]
    gm.say(cure)
    assert len(gm.sheets) == 5


def test_a_monsters_roll_is_not_put_to_the_players():
    with survival() as gm:
        assert "Ask:" not in gm.say("the Wolf attacks Avon").text
        assert "Ask:" in gm.say("cancel", "Lux attacks the Wolf").text


def test_running_out_of_hp_is_explained_in_survival():
    with survival() as gm:
        assert "can still act" in gm.say(f"Avon takes {gm['Avon'].hp} damage").text
