"""What the numbers are in the minute after a roll, and when a roll or a wound waits."""

import pytest


@pytest.fixture
def table(classic):
    classic.say("Ben plays Lux", "Cleo plays Brianne", "Dev plays Avon")
    return classic


def totals(reply):
    return [roll["total"] for roll in reply.rolls]


def test_a_proposed_raise_waits_for_a_yes(table):
    table.overhear("avon give me a spout lore", "that's a six")
    proposal = table.overhear("you could cash in your lucky feather to get seven")
    assert (proposal.status, proposal.rolls) == ("suggested", [])
    assert "Make the roll 7?" in proposal.text
    assert totals(table.overhear("oh yeah i'll do that")) == [7]
    assert table.sheets["Avon"]["xp"] == 0
    assert "agrees to the total of 7" in table.say("why").text


def test_a_typed_yes_takes_a_proposed_raise(table):
    table.overhear("avon give me a spout lore", "that's a six")
    table.overhear("you could cash in your lucky feather to get seven")
    assert totals(table.say("yes")) == [7]


@pytest.mark.parametrize("answer", [["nah i'm saving it", "yeah"], ["yeah no"]])
def test_a_raise_that_is_turned_down_stays_down(table, answer):
    table.overhear("avon give me a spout lore", "that's a six")
    table.overhear("you could cash in your lucky feather to get seven", *answer)
    assert table.sheets["Avon"]["xp"] == 1


def test_a_sum_that_works_out_mends_the_total(table):
    table.overhear("brianne give me a discern realities", "that's an eleven")
    assert totals(table.overhear("or is it twelve with the plus one")) == [12]


def test_a_bare_roll_it_after_a_hit_is_for_damage(table):
    table.overhear("lux give me a hack and slash on the ogre", "that's an eleven", "okay roll it")
    assert [roll for roll in table.overhear("seven").rolls if roll["tier"]] == []
    assert table.lost("Ogre") == 6


def test_a_call_may_bring_its_total(table):
    reply = table.overhear("Okay, I'm going to spout lore, eight.", by="Dev")
    assert (reply.roll["actor"], reply.roll["total"]) == ("Avon", 8)


def test_a_move_named_in_passing_does_not_take_a_called_roll(table):
    table.overhear("lux give me a parley", "i was hoping it could be a defy danger with con")
    assert table.overhear("that's an eight").roll["move"] in ("parley", None)


def test_chat_does_not_take_a_roll_from_its_roller(table):
    table.overhear("i lean on the old man", "i tell him i know about the ledger", by="Ben")
    table.overhear("give me a parley", by="GM")
    table.overhear("i still think i should have done a volley", by="Cleo")
    assert table.overhear("that's a five", by="GM").roll["actor"] in ("Lux", None)
    assert table.sheets["Brianne"]["xp"] == 0


def test_a_name_that_is_only_spoken_of_is_not_spoken_to(table):
    table.overhear("My cousin, Brianne.", "Give me a spout lore.")
    assert table.overhear("That's a four.").roll["actor"] is None


def test_a_waived_wound_is_taken_back(table):
    table.overhear("avon takes five damage", "oh the ward is still up so you take no damage")
    assert table.lost("Avon") == 0


def test_anothers_escape_leaves_a_wound(table):
    table.overhear("avon takes five damage", "and lux takes no damage")
    assert table.lost("Avon") == 5


def test_a_sum_that_works_out_is_the_blow_less_armor(table):
    table.overhear("avon takes five damage", "i've got two from the ward so three")
    assert table.lost("Avon") == 3


def test_a_miss_that_nobody_called_for_by_name_marks_no_xp(table):
    table.overhear("i'll have a go at the rope", by="Ben")
    table.overhear("go ahead and roll it", by="GM")
    assert table.overhear("that's a four", by="Ben").roll["total"] == 4
    assert table.sheets["Lux"]["xp"] == 0
