"""Lines that say which foe, victim or event they are about, in more words than its name."""

import pytest

from assistant.reply import is_quit
from tests.helpers import GM, seated


@pytest.fixture
def fight():
    with seated("classic") as gm:
        gm.say("add 3 monsters Rat with 9 hp, 0 armor, d6 damage")
        yield gm


def test_one_victim_of_several_is_put_right(fight):
    fight.say("Lux and Avon take 3 damage", "no, that was Brianne, not Avon")
    assert [fight.lost(name) for name in ("Lux", "Avon", "Brianne")] == [3, 0, 3]


def test_whom_it_was_not_picks_the_event(fight):
    fight.say("Avon takes 3 damage", "Rat 3 takes 7 damage", "that should have been Lux, not Avon")
    assert [fight.lost(name) for name in ("Lux", "Avon", "Rat 3")] == [3, 0, 7]


def test_a_correction_about_somebody_else_changes_nothing(fight):
    fight.say("Rat 3 takes 7 damage")
    fight.refused("wait, that should've been Lux, not Avon", "Avon")


def test_the_damage_is_not_the_roll_that_came_after_it(fight):
    fight.say("Rat 1 takes 2 damage", "Lux hacks and slashes Rat 3")
    reply = fight.say("no, that damage was for Rat 2")
    assert (fight.lost("Rat 1"), fight.lost("Rat 2")) == (0, 2)
    assert "Rat 3" in reply.text


@pytest.mark.parametrize(
    "line", ["Lux's hit was on the first rat", "Lux's big swing was aimed at Rat 1 obviously"]
)
def test_whose_blow_it_was_picks_the_event(fight, line):
    fight.say("Lux hacks and slashes", "10", "4", "Brianne volleys Rat 2", "10", "3", line)
    assert (fight.lost("Rat 1"), fight.lost("Rat 2")) == (4, 3)


def test_a_target_passes_over_a_miss_to_the_damage_that_waits(fight):
    fight.say("Lux hacks and slashes", "10", "4", "Avon hacks and slashes", "3")
    fight.say("that was on Rat 2")
    assert fight.lost("Rat 2") == 4


@pytest.mark.parametrize(
    ("before", "line"),
    [
        ("Rat 2 is on fire", "the burning rat takes 2 damage"),
        ("Rat 2 is stunned", "the stunned one takes 2 damage"),
        ("set Rat 2 hp to 8", "the injured rat takes 2 damage"),
    ],
)
def test_a_foe_is_known_by_its_state(fight, before, line):
    hp = fight.say(before) and fight["Rat 2"].hp
    fight.say(line)
    assert (fight.lost("Rat 1"), fight["Rat 2"].hp) == (0, hp - 2)


def test_a_foe_among_the_spare_words_is_the_target(fight):
    assert "(Rat 2)" in fight.say("Lux charges the second rat and swings her sword").text


def test_again_is_at_the_same_foe(fight):
    fight.say("Brianne volleys Rat 3", "10", "3")
    assert "(Rat 3)" in fight.say("Brianne fires again").text


def test_the_first_of_its_kind_is_number_one(fight):
    fight.say("add 2 monsters Ogre with 10 hp, 1 armor", "ogre 1 takes 3 damage")
    assert fight.lost("Ogre") == 2


@pytest.mark.parametrize(
    ("game", "attack"),
    [("classic", ["the Ogre attacks Avon"]), ("survival", ["the Wolf attacks Avon", "18"])],
)
def test_him_is_whom_the_open_roll_is_against(game, attack):
    with GM(game) as gm:
        gm.say("add the ready-made party", *attack)
        assert gm.say("it bites him for 3").question is None
        assert (gm.lost("Lux"), gm.lost("Avon")) == (0, 3)


@pytest.mark.parametrize(
    "line", ["do they get XP for killing the monster?", "so will she get xp for that"]
)
def test_a_question_that_opens_with_its_verb_changes_nothing(fight, line):
    fight.say("Lux, what do you do?")
    fight.table.say(line)
    assert fight["Lux"].xp == 0


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what's hold?", "spent later"),
        ("how does fighting work?", "Hack and Slash"),
        ("what does confused do?", "modifier"),
        ("what is a miss exactly?", "6 or less"),
        ("what do goblins do again?", "Instinct"),
        ("how tough is the ogre?", "HP 10/10"),
        ("how many of those things are left?", "Rat 3"),
    ],
)
def test_a_newcomers_question_gets_its_own_answer(fight, question, answer):
    assert answer in fight.say("Lux defends", "10", question).text


def test_an_offer_to_quit_does_not_quit(fight):
    reply = fight.table.say("thanks Squire, goodnight")
    assert (reply.status, is_quit(reply)) == ("suggested", False)
    assert is_quit(fight.say("yes"))


def test_a_story_is_not_taken_for_an_undo(fight):
    assert "undo" not in fight.table.say("I dive behind the barrels").text


def test_she_may_be_the_last_foe(fight):
    fight.say("Rat 2 bites Avon for 1")
    assert fight.table.say("she rakes Lux with her hook").status == "suggested"
    assert "Rat 2: damage to Lux" in fight.say("yes").text


def test_a_player_hands_over_what_is_their_own(fight):
    fight.say("give Lux 30 coins", "from Lux: I give Avon 10 coins")
    assert (fight["Lux"].coins, fight["Avon"].coins) == (20, 10)
    fight.say("I give Avon 5 coins")
    assert (fight["Lux"].coins, fight["Avon"].coins) == (20, 15)


def test_back_to_full_is_for_the_one_named(fight):
    fight.say("Lux, what do you do?", "Lux takes 2 damage", "Rat 3 takes 4 damage")
    fight.say("put rat 3 back to full")
    assert (fight.lost("Lux"), fight.lost("Rat 3")) == (2, 0)


def test_the_last_two_are_those_left(fight):
    fight.say("Rat 1 dies", "Lux smashes the last two to bits, they're both dead")
    assert [fight[name].status for name in ("Rat 2", "Rat 3", "Ogre")] == ["dead", "dead", "up"]


@pytest.mark.parametrize(
    ("line", "victim"),
    [
        ("the Ogre claws at Lux again and hits for 3", "Lux"),
        ("the Ogre's nails rake across Lux's cheek for 3 damage", "Lux"),
        ("the Ogre staggers under three damage from Lux's arrow", "Ogre"),
    ],
)
def test_a_blow_is_not_offered_the_wrong_way_round(fight, line, victim):
    if fight.table.say(line).status == "suggested":
        fight.say("yes")
    assert [name for name in ("Lux", "Ogre") if fight.lost(name)] == [victim]


def test_him_is_the_foe_that_the_line_has_named(fight):
    fight.say("add Pip the thief", "Rat 1 hits Avon for 1")
    assert "(Rat 3)" in fight.say("Pip sneaks up behind rat 3 and backstabs him").text


@pytest.mark.parametrize("which", ["the one that bit Avon", "the one on Avon"])
def test_a_foe_is_known_by_whom_it_went_for(fight, which):
    fight.refused(f"Lux attacks {which}", "which foe")
    fight.say("Rat 2 hits Avon for 1", "Rat 3 hits Brianne for 1")
    assert "(Rat 2)" in fight.say(f"Lux attacks {which}").text
