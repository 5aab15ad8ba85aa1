"""Putting the last roll or wound right in one line."""

import pytest

MISS = ("Lux defies danger with dex", "two and three")


def test_a_roll_moves_with_its_xp_and_takes_the_new_modifier(gm):
    reply = gm.say(*MISS, "no, that was Brianne")
    assert (reply.roll["actor"], reply.roll["total"]) == ("Brianne", 7)
    assert (gm["Lux"].xp, gm["Brianne"].xp) == (0, 0)
    gm.say("no, that was Avon")
    assert gm["Avon"].xp == 1


def test_a_roll_moves_with_its_hold(gm):
    gm.say("Lux defends Avon", "five and five", "no, that was Brianne")
    assert (gm["Lux"].pools["defend"], gm["Brianne"].pools["defend"]) == (0, 3)


def test_a_moved_roll_gives_back_the_bonus_that_it_spent(gm):
    gm.say("Lux takes +1 forward", *MISS, "no, that was Avon")
    assert gm.say("Lux defies danger with dex").question["dice"] == "2d6+2"


def test_a_wound_moves_and_meets_the_new_armor(gm):
    gm.say("give Lux scale mail", "Avon takes 15 damage")
    assert gm.say("no, that was Lux").flows == []
    assert (gm.lost("Avon"), gm["Avon"].status, gm.lost("Lux")) == (0, "up", 13)


@pytest.mark.parametrize(
    ("correction", "total"),
    [("plus one", 7), ("no, it was a ten", 10), ("no, that was with str", 7)],
)
def test_a_new_tier_takes_back_the_xp(gm, correction, total):
    assert gm.say(*MISS, correction).roll["total"] == total
    assert gm["Lux"].xp == 0


def test_a_hit_lowered_to_a_miss_takes_back_its_hold(gm):
    assert gm.say("Lux defends Avon", "that's a seven", "minus one").roll["tier"] == "miss"
    assert (gm["Lux"].xp, gm["Lux"].pools["defend"]) == (1, 0)


def test_a_late_aid_lifts_the_roll_and_is_spent(classic):
    classic.say(*MISS, "Avon aids Lux", "five and five")
    assert classic["Lux"].xp == 0
    assert classic.say("Lux defies danger with dex").question["dice"] == "2d6+1"


def test_a_late_advantage_asks_only_for_the_third_die(unlimited):
    reply = unlimited.say(*MISS, "Avon aids Lux", "five and five")
    assert reply.question["owner"] == "Lux"
    assert unlimited.say("dice 6").roll["total"] == 6 + 3 + 1
    assert unlimited["Lux"].xp == 0


def test_forgetting_a_roll_takes_back_all_that_it_caused(gm):
    gm.say("give Brianne 3 arrows", "set Ogre hp to 1")
    before = gm.sheets
    gm.say("Brianne volleys the Ogre", "three and three", "ammo", "dice 4")
    assert gm["Ogre"].status == "dead"
    assert gm.say("forget that roll").question is None
    assert gm.sheets == before


def test_a_correction_leaves_unrelated_later_lines_alone(gm):
    gm.say("Avon takes 5 damage", "give Avon 9 coins", "no, that was Lux")
    assert (gm.lost("Avon"), gm["Avon"].coins, gm.lost("Lux")) == (0, 9, 5)


@pytest.mark.parametrize("correction", ["no, that was Brianne", "plus one", "forget that roll"])
class TestAnyCorrection:
    def test_is_one_undo(self, gm, correction):
        gm.say(*MISS)
        before = gm.snapshot()
        gm.say(correction)
        assert gm.snapshot() != before
        gm.say("undo")
        assert gm.snapshot() == before

    def test_works_after_reopening(self, saved, correction):
        saved.say(*MISS)
        saved.reopen()
        saved.say(correction)
        assert saved["Lux"].xp == 0

    def test_needs_something_to_correct(self, gm, correction):
        gm.refused(correction, "no recent")

    def test_is_refused_once_later_events_have_built_on_it(self, gm, correction):
        gm.say("Lux defends Avon", "five and five", "Lux spends a hold", "3")
        gm.say(*["Avon"] if gm.last.question else [])
        gm.refused(correction, "built on")


def test_a_wound_that_has_been_healed_since_stands(gm):
    gm.say("Avon takes 5 damage", "Avon heals 2")
    gm.refused("that ignores armor", "built on")


def test_naming_the_same_character_is_no_correction(gm):
    gm.say(*MISS)
    gm.refused("no, that was Lux", "already")


def test_damage_in_the_past_tense_is_taken_when_typed_and_left_when_overheard(gm):
    assert gm.overhear("Avon took 8 damage").status == "ignored"
    gm.say("Avon took 3 damage")
    assert gm.lost("Avon") == 3


@pytest.mark.parametrize(
    ("correction", "total"),
    [
        ("wait no, that die was a five, not a two", 10),
        ("the three was actually a six", 10),
        ("that was a nine, not a seven", 9),
    ],
)
def test_a_number_in_place_of_a_face_is_a_face(classic, correction, total):
    classic.say("set Lux str to 16", "Lux defies danger with str", "two and three")
    assert classic.say(correction).roll["total"] == total


LATE_AID = ("Lux defies danger with dex", "9", "Avon aids Lux", "10")


def test_after_a_late_aid_the_last_number_is_the_aids(classic):
    reply = classic.say(*LATE_AID, "no, it was a 5")
    assert {roll["actor"]: roll["total"] for roll in reply.rolls} == {"Avon": 5, "Lux": 9}
    assert (classic["Avon"].xp, classic["Lux"].xp) == (1, 0)


@pytest.mark.parametrize(
    "line", ["no wait, with the aid that makes it a 10", "so with Avon's help that's a 10"]
)
def test_a_total_with_the_aid_is_the_aided_rolls(classic, line):
    roll = classic.say(*LATE_AID, line).roll
    assert (roll["actor"], roll["total"]) == ("Lux", 10)


def test_an_aid_that_saved_a_miss_can_still_be_corrected(classic):
    classic.say("Lux defies danger with dex", "6", "Avon aids Lux", "8", "oops no, it was a 5")
    assert (classic["Avon"].xp, classic["Lux"].xp) == (1, 1)
