"""Words that stand for something in an earlier line."""

import pytest

from tests.survival import party


@pytest.fixture
def fight(classic):
    classic.say("add 2 goblins", "Lux hacks and slashes the Ogre", "4")
    return classic


def test_it_strikes_as_the_foe_last_fought(fight):
    assert fight.say("it attacks Avon").question["dice"] == "d8+5"


def test_it_is_the_foe_last_added(fight):
    assert "Wolf: damage to Avon" in fight.say("add a wolf", "it bites Avon").text


def test_what_befalls_it_spares_the_spotlight(fight):
    fight.say("it takes 5")
    assert (fight.lost("Ogre"), fight.lost("Lux")) == (4, 0)
    assert "Ogre is dead" in fight.say("it's dead").text


def test_it_can_run(fight):
    if fight.table.say("it runs").status == "suggested":
        fight.say("yes")
    assert "Ogre" not in fight.sheets


@pytest.mark.parametrize("before", ["the Ogre is dead", "add 2 wolves"])
def test_it_is_nobody_when_no_one_foe_is_meant(fight, before):
    fight.say(before)
    fight.refused("it dies", '"it"')


@pytest.mark.parametrize("line", ["it takes 3 hours", "it goes dark", "it is getting late"])
def test_an_idle_it_is_no_foe(fight, line):
    fight.refused(line)


def test_it_is_still_the_roll(classic):
    assert "MISS" in classic.say("Lux hacks and slashes the Ogre", "it fails").text


def test_it_hits_back(classic):
    classic.say("Lux hacks and slashes the Ogre", "8", "she does 5 and it hits back for 6")
    assert (classic.lost("Ogre"), classic.lost("Lux")) == (4, 6)


def test_a_foe_that_hits_back_is_not_the_one_hurt():
    gm = party.seated()
    gm.say("Lux attacks the Wolf", "5", "the Wolf hits back for 2")
    assert (gm.lost("Wolf"), gm.lost("Lux")) == (0, 2)


def test_the_goblin_is_the_one_last_fought(fight):
    fight.say("Lux hacks and slashes Goblin 2", "4", "the goblin takes 2")
    assert (fight.lost("Goblin 1"), fight.lost("Goblin 2")) == (0, 1)


def test_the_last_one_is_the_foe_left_standing(fight):
    fight.say("the Ogre is dead", "Goblin 1 is dead")
    assert "(Goblin 2)" in fight.say("Lux stabs the last one").text
    assert "Took back" in fight.say("undo the last one").text


@pytest.mark.parametrize("line", ["she gives it to Avon", "give it to Avon", "Avon takes it"])
def test_it_is_the_thing_last_gained(classic, line):
    classic.say("Lux finds a ruby", line)
    assert (classic["Lux"].gear, classic["Avon"].gear) == ({}, {"ruby": 1})


def test_it_is_only_the_one_that_was_gained(classic):
    classic.say("give Lux 2 healing potions", "Lux finds a healing potion", "she drops it")
    assert classic["Lux"].gear == {"healing potion": 2}


def test_it_is_the_thing_last_spoken_of(classic):
    classic.say("give Lux a rope", "give Avon a staff", "who has the rope?", "give it to Brianne")
    assert classic["Brianne"].gear == {"rope": 1}


def test_the_last_change_is_repeated_for_others(classic):
    classic.say("the Ogre hits Lux for 3", "same for Avon", "show Avon", "Brianne too")
    assert [classic.lost(name) for name in ("Lux", "Avon", "Brianne", "Ogre")] == [3, 3, 3, 0]


def test_everyone_else_leaves_out_who_had_it(classic):
    classic.say("Lux marks xp", "same for everyone else")
    assert [classic[name].xp for name in ("Lux", "Avon", "Brianne")] == [1, 1, 1]


@pytest.mark.parametrize("before", [("Lux takes 3", "undo"), ("Lux spouts lore", "8")])
def test_what_was_undone_or_rolled_is_not_repeated(classic, before):
    classic.say(*before)
    classic.refused("same for Avon", "Say it in full")


@pytest.fixture
def lit():
    gm = party.seated()
    gm.say("give Lux a torch", "give Avon a torch", "Lux lights a torch", "Avon lights a torch")
    return gm


def test_one_torch_goes_out_alone(lit):
    assert "put out" not in lit.say("her torch goes out").text
    assert lit.say("Lux").text.count("put out") == 1


def test_her_torch_is_the_spotlights(lit):
    text = lit.say("spotlight Avon", "her torch goes out").text
    assert "Avon: torch put out" in text and "Lux" not in text


def test_the_torches_all_go_out(lit):
    assert lit.say("the torches go out").text.count("put out") == 2


def test_the_questions_of_a_move_can_be_asked_for(classic):
    reply = classic.say("Lux discerns realities", "10", "what questions can she ask?")
    assert "what is coming?" in reply.text


def test_he_is_whoever_the_last_line_was_about(classic):
    classic.say("Lux, what do you do?", "Avon takes 3", "he gets 5 coins", "and he's shaky")
    assert (classic["Avon"].coins, classic["Avon"].debilities) == (5, ["shaky"])
    classic.say("they get 2 coins")
    assert classic["Lux"].coins == 2


def test_after_a_line_about_two_she_has_the_spotlight(classic):
    classic.say("Lux, what do you do?", "Avon and Brianne take 3", "she gets 5 coins")
    assert classic["Lux"].coins == 5
