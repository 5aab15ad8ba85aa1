"""Undertake a Perilous Journey."""

import pytest

PARTY = ("Lux", "Avon", "Brianne")
SET_OUT = ("give everyone 5 rations", "we undertake a perilous journey of 3 days")
JOBS = ("Lux is the trailblazer", "Brianne scouts and Avon is quartermaster")


def rations(gm):
    return [gm[name].rations for name in PARTY]


def test_it_asks_for_the_distance_and_then_for_each_job(gm):
    assert gm.say("we undertake a perilous journey").question["kind"] == "number"
    assert gm.say("3").question["options"] == [*PARTY, "Nobody"]
    assert "Avon is the trailblazer" in gm.say("Avon").text


def test_jobs_roll_wis_in_any_order_and_everyone_eats_at_the_end(gm):
    gm.say(*SET_OUT, *JOBS)
    roll = gm.say("Avon rolled four and three").roll
    assert (roll["move"], roll["total"]) == ("quartermaster", 8)
    assert "perilous_journey" in gm.say("Brianne got a nine").flows
    assert rations(gm) == [5, 5, 5]
    assert gm.say("Lux got a seven").flows == []
    assert rations(gm) == [2, 2, 2]


def test_one_job_each(gm):
    gm.say(*SET_OUT, "Lux is the trailblazer")
    gm.refused("Lux is the scout", "trailblazer")
    gm.refused("the Ogre is the scout", "Ogre")


def test_a_job_changes_hands_until_it_is_rolled(gm):
    gm.say(*SET_OUT, "Lux is the scout", "Avon is the scout")
    gm.refused("Lux got an eight", "Lux")
    gm.say("Avon got an eight")
    gm.refused("Brianne is the scout", "rolled")


def test_an_empty_job_is_a_miss_that_earns_nobody_xp(gm):
    gm.say(*SET_OUT, "Lux is the trailblazer", "nobody scouts", "no quartermaster")
    reply = gm.say("Lux got a five")
    assert reply.flows == []
    assert "No scout" in reply.text
    assert "No quartermaster" in reply.text
    assert [gm[name].xp for name in PARTY] == [1, 0, 0]


def test_a_good_quartermaster_saves_a_ration(classic):
    classic.say(*SET_OUT, *JOBS, "Avon got a ten", "Lux got a ten", "Brianne got a ten")
    assert classic.last.flows == []
    assert rations(classic) == [3, 3, 3]


def test_successes_bring_choices_and_food_that_the_gm_awards(unlimited):
    assert "Shortcut" in unlimited.say(*SET_OUT, *JOBS, "Lux got a ten").text
    assert "The drop" in unlimited.say("Brianne got a ten").text
    assert unlimited.say("Avon got a ten").question["kind"] == "number"
    assert unlimited.say("4").flows == []
    assert sorted(rations(unlimited)) == [3, 3, 4]


def test_food_runs_out_and_does_not_go_negative(gm):
    gm.say(*SET_OUT, "Lux drops 4 rations", "nobody scouts", "no trailblazer")
    assert "2 short" in gm.say("no quartermaster").text
    assert rations(gm) == [0, 2, 2]


def test_cancelling_costs_no_food(gm):
    reply = gm.say(*SET_OUT, *JOBS, "cancel the journey")
    assert (reply.flows, reply.question) == ([], None)
    assert rations(gm) == [5, 5, 5]


def test_undoing_the_last_roll_gives_the_food_back(gm):
    gm.say(*SET_OUT, *JOBS, *(f"{name} got an eight" for name in PARTY))
    assert gm.say("undo").question["owner"] == "Brianne"
    assert rations(gm) == [5, 5, 5]


def test_it_goes_on_after_an_ambush_and_reopening(saved):
    saved.say(*SET_OUT, *JOBS, "Lux got an eight", "Lux takes 30 damage")
    saved.reopen()
    saved.say("five and five", "Avon got an eight")
    saved.reopen()
    assert saved.say("Brianne got an eight").flows == []
    assert (saved["Lux"].status, rations(saved)) == ("stable", [2, 2, 2])


@pytest.mark.parametrize("days", [0, 366])
def test_impossible_distances(gm, days):
    gm.refused(f"we undertake a perilous journey of {days} days", "365")


def test_jobs_need_a_journey(gm):
    gm.refused("Lux is the trailblazer", "journey")


def test_a_journey_whose_whole_party_dies_still_ends(gm):
    gm.say(*SET_OUT, "Lux is dead", "Avon is dead", "Brianne is dead")
    assert gm.last.flows == []
    assert rations(gm) == [5, 5, 5]


def test_back_reopens_a_job_and_keeps_what_was_done_meanwhile(gm):
    asked = gm.say(*SET_OUT).question
    gm.say("Lux", "Avon takes 3 damage")
    assert gm.say("back").question == asked
    assert gm.lost("Avon") == 3
    assert "Brianne is the trailblazer" in gm.say("Brianne").text


def test_back_takes_back_a_jobs_roll_and_its_xp(gm):
    gm.say(*SET_OUT, *JOBS, "Lux got a four", "give Lux a shield")
    assert gm["Lux"].xp == 1
    gm.say("back")
    assert (gm["Lux"].xp, gm["Lux"].armor) == (0, 1)
    assert gm.say("Lux got a nine").roll["move"] == "trailblazer"


@pytest.mark.parametrize(
    ("answer", "left"),
    [
        ("3 to Lux", [5, 2, 2]),
        ("2 rations for Avon and 1 for Brianne", [2, 4, 3]),
        ("Lux gets 1, Avon 2", [3, 4, 2]),
        ("3 between Avon and Brianne", [2, 4, 3]),
        ("2 each", [4, 4, 4]),
        ("everyone gets 1", [3, 3, 3]),
    ],
)
def test_the_table_shares_out_the_recovered_rations(unlimited, answer, left):
    unlimited.say(*SET_OUT, *JOBS, "Lux got an 8", "Brianne got an 8", "Avon got a ten")
    unlimited.refused("3 to the Ogre", "Ogre")
    assert unlimited.say(answer).flows == []
    assert rations(unlimited) == left
