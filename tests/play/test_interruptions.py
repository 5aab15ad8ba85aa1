"""A table that cuts in, changes its mind and does not wait for menus."""

import pytest


class TestModifiersAreNotLost:
    def test_the_prompt_says_what_to_add(self, gm):
        reply = gm.say("Avon takes -1 ongoing", "Avon spouts lore")
        assert "2d6+1: +2 INT, -1 ongoing" in reply.text

    def test_a_sum_on_the_dice_is_before_modifiers(self, gm):
        assert gm.say("Avon spouts lore", "six on the dice").roll["total"] == 8

    def test_a_bare_total_names_the_temporary_modifiers_in_it(self, gm):
        reply = gm.say("Avon takes +1 forward", "Avon spouts lore", "that's a nine")
        assert reply.roll["total"] == 9
        assert "+1 forward" in reply.text
        assert "INT" not in reply.text


class TestDefendInterrupts:
    @pytest.fixture
    def guarded(self, gm):
        gm.say("give Lux scale mail", "Lux defends Avon", "five and five")
        return gm

    @pytest.mark.parametrize(
        ("spending", "avon", "lux", "hold"),
        [
            ("a hold to intercept", 0, 13, 2),
            ("a hold to halve the damage", 7, 0, 2),
            ("two hold to intercept and halve the damage", 0, 6, 1),
        ],
    )
    def test_hold_is_spent_on_the_hit_just_applied(self, guarded, spending, avon, lux, hold):
        assert guarded.say("Avon takes 15 damage").flows == ["last_breath"]
        assert guarded.say(f"Lux spends {spending}").flows == []
        assert (guarded.lost("Avon"), guarded.lost("Lux")) == (avon, lux)
        assert (guarded["Avon"].status, guarded["Lux"].pools["defend"]) == ("up", hold)

    def test_no_more_is_spent_than_is_held(self, guarded):
        guarded.refused("Lux spends four hold", "3")

    def test_only_the_ward_is_guarded(self, guarded):
        guarded.say("Brianne takes 5 damage")
        guarded.refused("Lux spends a hold to intercept", "Avon")

    @pytest.mark.parametrize("line", ["Lux moves off", "Lux hacks and slashes the Ogre"])
    def test_leaving_the_post_offers_to_drop_the_hold(self, guarded, line):
        assert "Drop the hold" in guarded.say(line).offers
        assert guarded["Lux"].pools["defend"] == 3
        guarded.say("drop the hold")
        assert guarded["Lux"].pools["defend"] == 0


class TestBonusesWithACondition:
    def test_one_against_a_foe_applies_by_itself(self, gm):
        gm.say("add monster Imp with 5 hp, d6 damage", "Lux takes +1 forward against the Ogre")
        assert gm.say("Lux hacks the Imp", "one and one").roll["total"] == 4
        assert gm.say("Lux hacks the Ogre", "one and one").roll["total"] == 5
        assert gm.say("Lux hacks the Ogre", "one and one").roll["total"] == 4

    def test_one_in_words_is_shown_and_kept_until_it_is_used(self, gm):
        gm.say("Lux takes +1 forward when following the map")
        assert "when following the map" in gm.say("Lux spouts lore").text
        assert gm.say("four and four").roll["total"] == 8
        assert "when following the map" in gm.say("Lux spouts lore").text
        assert gm.say("a", "four and four").roll["total"] == 9
        assert "map" not in gm.say("Lux spouts lore").text


class TestAChangedCall:
    def test_replaces_the_same_characters_unrolled_one(self, gm):
        reply = gm.say("Lux hacks the Ogre", "Lux defies danger with dex", "four and four")
        assert (reply.roll["move"], reply.question) == ("defy_danger", None)

    def test_leaves_another_characters_alone(self, gm):
        reply = gm.say("Lux spouts lore", "Avon parleys", "four and four")
        assert (reply.roll["actor"], reply.question["owner"]) == ("Avon", "Lux")

    @pytest.mark.parametrize(
        ("call", "order"),
        [
            ("first Lux parleys", ["parley", "spout_lore"]),
            ("then Lux parleys", ["spout_lore", "parley"]),
        ],
    )
    def test_first_and_then_keep_both(self, gm, call, order):
        gm.say("Lux spouts lore", call)
        assert [gm.say("four and four").roll["move"] for _ in order] == order


class TestNoMenuStalls:
    def test_options_that_change_no_number_are_not_awaited(self, gm):
        reply = gm.say("Avon discerns realities", "five and five")
        assert (reply.question, reply.flows) == (None, [])

    def test_picks_may_come_one_at_a_time(self, gm):
        gm.say("Lux defends Avon", "five and five", "Avon takes 8 damage")
        assert gm.say("Lux spends two hold").question["pick"] == 2
        assert gm.say("intercept").question["pick"] == 1
        assert gm.say("halve").question is None
        assert (gm.lost("Avon"), gm.lost("Lux")) == (0, 4)

    @pytest.mark.parametrize(("total", "offer"), [("eight", "Counterattack"), ("ten", "Extra d6")])
    def test_an_offer_lapses_with_the_next_command(self, gm, total, offer):
        reply = gm.say("Lux hacks the Ogre", f"that's a {total}", "dice 2")
        assert offer in reply.offers
        assert reply.question is None
        assert offer not in gm.say("Avon marks xp").offers

    def test_anyway_overrules_the_rules(self, gm):
        gm.say("Avon takes 30 damage", "five and five")
        gm.refused("Avon spouts lore", "anyway")
        assert gm.say("anyway").question["owner"] == "Avon"
        assert gm.say("cancel", "Avon parleys anyway").question["owner"] == "Avon"

    def test_anyway_cannot_overrule_the_dice(self, gm):
        gm.say("Avon spouts lore")
        gm.refused("dice 7 3")
        gm.refused("anyway", "no refusal")


class TestDamageWithoutAMove:
    def test_one_roll_meets_each_targets_armor(self, gm):
        gm.say("add monster Imp with 9 hp, 0 armor, d6 damage")
        gm.say("Lux deals her damage to the Ogre and the Imp", "that's a five")
        assert (gm.lost("Ogre"), gm.lost("Imp")) == (4, 5)

    def test_a_death_can_be_declared(self, gm):
        gm.say("the ogre is dead")
        assert gm["Ogre"].status == "dead"

    def test_damage_with_no_target_is_kept(self, gm):
        before = gm.sheets
        assert "5 damage" in gm.say("Lux deals her damage", "that's a five").text
        assert gm.sheets == before
        gm.say("that was on the ogre")
        assert gm.lost("Ogre") == 4


class TestTheScene:
    def test_anyone_can_carry_a_condition(self, gm):
        gm.say("mark Lux pinned", "mark the Ogre on fire")
        assert (gm["Lux"].conditions, gm["Ogre"].conditions) == (["pinned"], ["on fire"])
        gm.say("Lux is no longer pinned")
        assert gm["Lux"].conditions == []

    def test_it_fits_on_one_screen(self, gm):
        gm.say("Lux defends Avon", "five and five", "mark Lux pinned", "the Ogre takes 4 damage")
        reply = gm.say("Avon spouts lore", "scene")
        for fragment in ("Brianne", "pinned", "3 hold", "7/10", "Spout Lore"):
            assert fragment in reply.text
        assert len(reply.lines) < 24
        assert max(len(line.text) for line in reply.lines) <= 80

    def test_ending_it_clears_the_monsters(self, gm):
        assert gm.say("the Ogre attacks Lux", "end scene").question is None
        assert list(gm.sheets) == ["Lux", "Avon", "Brianne"]

    def test_a_players_name_stands_for_their_character(self, gm):
        gm.say("Ben plays Brianne", "Ben takes 3 damage")
        assert gm.lost("Brianne") == 3

    def test_asking_the_rest_clears_the_spotlight(self, gm):
        gm.say("Lux, what do you do?", "what are the rest of you doing?")
        assert gm.say("they spout lore").question["kind"] == "who"


class TestOverheardTalk:
    @pytest.mark.parametrize(
        "line", ["no need to defy danger here", "who ordered pizza", "that's an eight", "undo"]
    )
    def test_is_never_refused(self, gm, line):
        assert gm.overhear(line).status == ("done" if line == "undo" else "ignored")

    def test_fiction_is_only_suggested(self, gm):
        reply = gm.overhear("Brianne shoots the Ogre")
        assert (reply.status, reply.question) == ("suggested", None)
        assert gm.say("yes").question["owner"] == "Brianne"

    def test_the_next_command_drops_a_suggestion(self, gm):
        gm.overhear("Brianne shoots the Ogre")
        gm.say("Lux marks xp")
        gm.refused("yes")


def test_a_stake_is_paid_once_and_only_if_the_dice_are_rolled(gm):
    gm.say("give Lux 400 coins", "Lux carouses with 300 coins", "cancel")
    assert gm["Lux"].coins == 400
    gm.say("Lux carouses", "dice 4 4", "plus two")
    assert gm["Lux"].coins == 300
