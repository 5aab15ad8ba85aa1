import pytest

FELLED = "Avon takes 30 damage"


def test_it_opens_by_itself_at_zero(gm):
    reply = gm.say(FELLED)
    assert (gm["Avon"].hp, gm["Avon"].status) == (0, "dying")
    assert (reply.flows, reply.question["owner"]) == (["last_breath"], "Avon")


@pytest.mark.parametrize(
    ("lines", "status", "xp"),
    [
        (["five and five"], "stable", 0),
        (["five and four", "accept"], "stable", 0),
        (["four and three", "refuse"], "dead", 0),
        (["three and three"], "doomed", 1),
        (["three and three", "Avon is dead"], "dead", 1),
    ],
)
def test_each_ending(gm, lines, status, xp):
    assert gm.say(FELLED, *lines).flows == []
    assert (gm["Avon"].status, gm["Avon"].hp, gm["Avon"].xp) == (status, 0, xp)


def test_nothing_is_added_to_the_roll(gm):
    gm.say("Avon takes +1 ongoing", "Avon has advantage forward", "give Avon plate")
    assert gm.say(FELLED).question["dice"] == "2d6"
    gm.say("three and three")
    gm.refused("plus one")


def test_the_stable_wake_when_healed_and_roll_again_when_hit(gm):
    gm.say(FELLED, "five and five")
    gm.refused("Avon spouts lore", "stable")
    assert gm.say("Avon takes 1 damage").flows == ["last_breath"]
    gm.say("five and five", "Avon heals 3")
    assert (gm["Avon"].status, gm["Avon"].hp) == ("up", 3)


def test_a_blow_that_armor_stops_leaves_the_stable_alone(gm):
    assert gm.say("give Avon plate", FELLED, "five and five", "Avon takes 3 damage").flows == []
    assert gm["Avon"].status == "stable"


@pytest.mark.parametrize("line", ["Avon heals 2", "set Avon hp to 2", "remove Avon", "kill Avon"])
def test_it_closes_when_there_is_no_more_need(gm, line):
    assert gm.say(FELLED, line).flows == []


def test_several_at_once_are_answered_in_any_order(gm):
    assert gm.say("everyone takes 30 damage").flows == ["last_breath"] * 3
    gm.say("Brianne rolled a ten", "Avon rolled a four", "Lux rolled an eight", "refuse")
    assert [gm[n].status for n in ("Lux", "Avon", "Brianne")] == ["dead", "doomed", "stable"]


def test_play_goes_on_around_it(gm):
    reply = gm.say(FELLED, "Lux spouts lore", "five and five")
    assert (reply.roll["actor"], reply.question["owner"]) == ("Lux", "Avon")


def test_after_a_cancel_they_are_still_dying_and_it_can_be_called_again(gm):
    assert gm.say(FELLED, "cancel").flows == []
    assert gm["Avon"].status == "dying"
    gm.say("Avon takes his last breath", "five and five")
    assert gm["Avon"].status == "stable"


def test_undo_walks_back_from_death_to_the_hp_that_was_there(gm):
    gm.say("set Avon hp to 3", FELLED, "four and four", "refuse")
    assert gm.say("undo").question["options"] == ["Accept", "Refuse"]
    assert gm.say("undo").question["kind"] == "roll"
    assert gm.say("undo").flows == []
    assert (gm["Avon"].hp, gm["Avon"].status) == (3, "up")
    assert gm.say("redo").flows == ["last_breath"]


def test_each_step_survives_reopening(saved):
    for line in (FELLED, "four and four", "accept"):
        saved.say(line)
        saved.reopen()
    assert saved["Avon"].status == "stable"


def test_back_returns_from_the_bargain_to_the_roll_and_keeps_other_wounds(gm):
    gm.say("Avon takes 30 damage", "8", "Brianne takes 3 damage")
    assert gm.say("back").question["kind"] == "roll"
    assert (gm["Avon"].status, gm.lost("Brianne")) == ("dying", 3)
    gm.refused("back", "first step")
    gm.say("11")
    assert gm["Avon"].status == "stable"
