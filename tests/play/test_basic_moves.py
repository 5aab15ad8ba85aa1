"""Each basic move at each tier, in both games."""

from unittest.mock import ANY

import pytest

CALLS = {
    "hack_and_slash": ("Lux hacks and slashes the Ogre", "Lux", 2),
    "volley": ("Brianne volleys the Ogre", "Brianne", 2),
    "defy_danger": ("Lux defies danger with dex", "Lux", 1),
    "defend": ("Lux defends Avon", "Lux", 1),
    "spout_lore": ("Avon spouts lore", "Avon", 2),
    "discern_realities": ("Brianne discerns realities", "Brianne", 1),
    "parley": ("Lux parleys with the Ogre", "Lux", -1),
    "aid_or_interfere": ("Avon aids Lux", "Avon", 0),
}


@pytest.mark.parametrize("move", CALLS)
def test_the_tiers_break_at_seven_and_ten_and_only_a_miss_marks_xp(gm, move):
    call, who, modifier = CALLS[move]
    assert gm.say(call).question["kind"] == "roll"
    for total, tier in {6: "miss", 7: "partial", 9: "partial", 10: "success"}.items():
        natural = total - modifier
        faces = [natural // 2, natural - natural // 2]
        reply = gm.say("dice {} {}".format(*faces))
        assert reply.roll == {
            "id": ANY,
            "actor": who,
            "move": move,
            "dice": faces,
            "total": total,
            "tier": tier,
        }
        assert reply.text.startswith(who)
        assert gm[who].xp == (tier == "miss")
        assert ("GM move" in reply.text) == (tier == "miss")
        gm.say("undo")


@pytest.mark.parametrize("move", CALLS)
def test_a_miss_changes_nothing_but_xp_and_holds_nothing_up(gm, move):
    call, who, _ = CALLS[move]
    expected = gm.sheets
    expected[who]["xp"] = 1
    assert gm.say(call, "one and one").question is None
    assert gm.sheets == expected


def test_they_is_whoever_has_the_spotlight(gm):
    reply = gm.say("Brianne, what do you do?", "they defy danger with dex", "four and three")
    assert (reply.roll["actor"], reply.roll["total"]) == ("Brianne", 9)
    assert "4 + 3, +2 DEX = 9" in reply.text


def test_acting_takes_the_spotlight(gm):
    gm.say("Avon spouts lore", "that's an eight")
    assert gm.say("they defy danger with int").question["owner"] == "Avon"


def test_a_missing_actor_and_stat_are_asked_for(gm):
    question = gm.say("they defy danger").question
    assert (question["kind"], question["options"]) == ("who", ["Lux", "Avon", "Brianne"])
    assert gm.say("3").question["options"] == ["STR", "DEX", "CON", "INT", "WIS", "CHA"]
    assert gm.say("charisma", "five and five").roll["total"] == 9


def test_defy_danger_adds_whichever_stat_is_named(gm):
    for stat, modifier in {"str": -1, "dex": 0, "con": 0, "int": 2, "wis": 1, "cha": 1}.items():
        reply = gm.say(f"Avon defies danger with {stat}", "four and four")
        assert reply.roll["total"] == 8 + modifier


def test_one_number_is_the_total(gm):
    assert gm.say("Avon spouts lore", "that's a nine").roll["total"] == 9


@pytest.mark.parametrize("call", ["Avon spouts lore", "Avon parleys", "Avon defies with int"])
def test_moves_of_pure_fiction_say_what_each_tier_means(gm, call):
    before = gm.sheets
    meanings = {gm.say(call, total).lines[1].text for total in ("that's a ten", "that's a seven")}
    assert len(meanings) == 2
    assert gm.last.question is None
    assert gm.sheets == before


def test_a_monster_makes_no_moves(gm):
    gm.refused("the Ogre defies danger with dex", "Ogre")


class TestHackAndSlash:
    def test_a_success_runs_on_into_the_damage_roll(self, gm):
        dice, dealt = {"unlimited": ("d6+2", 6), "classic": ("d10", 4)}[gm.game]
        assert gm.say("Lux hacks and slashes the Ogre", "five and five").question["dice"] == dice
        assert "Counterattack" not in gm.say("dice 4").offers
        assert gm["Ogre"].hp == 10 - (dealt - 1)
        assert gm.lost("Lux") == 0

    def test_the_extra_die_exposes_the_attacker(self, classic):
        assert "Extra d6" in classic.say("Lux hacks the Ogre", "five and five").offers
        assert classic.say("extra d6").question["dice"] == "d10+d6"
        assert "Counterattack" in classic.say("dice 2 3").offers
        assert classic["Ogre"].hp == 6

    def test_a_partial_trades_blows_with_own_damage_first(self, gm):
        assert gm.say("Lux hacks the Ogre", "three and three").question["owner"] == "Lux"
        gm.say("that's a four")
        assert gm["Ogre"].hp == 7
        assert gm.say("counterattack").question["dice"] == "d8+5"
        gm.say("dice 3")
        assert gm.lost("Lux") == 8

    def test_a_slain_foe_does_not_strike_back(self, gm):
        gm.say("set Ogre hp to 2", "Lux hacks the Ogre", "three and three", "dice 6")
        assert (gm["Ogre"].hp, gm["Ogre"].status) == (0, "dead")
        assert "Counterattack" not in gm.last.offers

    def test_the_weapon_adds_its_damage(self, classic):
        classic.say("give Lux a long sword", "Lux hacks the Ogre", "five and five", "dice 4")
        assert classic["Ogre"].hp == 6

    def test_a_precise_weapon_rolls_dex_and_pierces(self, classic):
        classic.say("give Brianne a dueling rapier")
        reply = classic.say("Brianne hacks the Ogre with her dueling rapier", "four and four")
        assert reply.roll["total"] == 10
        classic.say("dice 4")
        assert classic["Ogre"].hp == 6


class TestVolley:
    @pytest.fixture
    def archer(self, gm):
        gm.say("give Brianne a fine bow and 3 arrows", "Brianne volleys the Ogre")
        return gm

    def test_a_success_costs_nothing(self, archer):
        archer.say("five and five", "that's a five")
        assert (archer["Ogre"].hp, archer["Brianne"].ammo) == (6, 3)

    @pytest.mark.parametrize(("pick", "ammo"), [("ammo", 2), ("danger", 3), ("3", 2)])
    def test_a_partial_picks_a_price_and_then_hits(self, archer, pick, ammo):
        question = archer.say("three and three").question
        assert (question["options"], question["pick"]) == (["Danger", "Weak shot", "Ammo"], 1)
        archer.say(pick, "that's a five")
        assert (archer["Ogre"].hp, archer["Brianne"].ammo) == (6, ammo)

    def test_a_weak_shot_is_disadvantage_or_a_die_less(self, archer):
        archer.say("three and three", "weak shot", "dice 6 2")
        dealt = {"unlimited": 2 + 1, "classic": 6 - 2}[archer.game]
        assert archer["Ogre"].hp == 10 - (dealt - 1)

    def test_damage_is_never_negative(self, classic):
        classic.say("Brianne volleys the Ogre", "three and three", "weak shot", "dice 1 6")
        assert classic["Ogre"].hp == 10

    def test_an_empty_quiver_is_refused_but_an_unrecorded_one_is_not(self, gm):
        gm.say("Avon volleys the Ogre", "cancel", "give Brianne 3 arrows", "Brianne spends 3 ammo")
        gm.refused("Brianne volleys the Ogre", "ammo")


class TestDefend:
    @pytest.mark.parametrize(("total", "hold"), [(10, 3), (7, 1), (6, 0)])
    def test_hold_by_tier(self, gm, total, hold):
        gm.say("Lux defends Avon", f"I rolled {total}")
        assert gm["Lux"].pools["defend"] == hold

    def test_hold_does_not_pile_up(self, gm):
        gm.say("Lux defends Avon", "five and five", "Lux defends Avon", "five and five")
        assert gm["Lux"].pools["defend"] == 3

    def test_each_game_has_its_own_ways_to_spend(self, gm):
        third = {"unlimited": "Draw attention", "classic": "Opening"}[gm.game]
        reply = gm.say("Lux defends Avon", "five and five", "Lux spends a hold")
        assert {"Intercept", "Halve", third, "Strike back"} <= {*reply.question["options"]}
        assert gm["Lux"].pools["defend"] == 2

    def test_striking_back_is_damage_with_disadvantage(self, unlimited):
        unlimited.say("Lux defends Avon", "five and five", "the Ogre hits Avon for 2")
        unlimited.say("Lux spends a hold to strike back", "dice 6 2")
        assert unlimited["Ogre"].hp == 10 - (2 + 2 - 1)

    def test_striking_back_is_damage_equal_to_level(self, classic):
        classic.say("set Lux level to 4", "Lux defends Avon", "five and five")
        classic.say("the Ogre hits Avon for 2", "Lux spends a hold to strike back")
        assert classic["Ogre"].hp == 7

    def test_an_opening_is_one_forward_against_the_attacker(self, classic):
        classic.say("Lux defends Avon", "five and five", "the Ogre hits Avon for 2")
        classic.say("Lux spends a hold to open up the Ogre for Brianne")
        assert classic.say("Brianne volleys the Ogre", "four and four").roll["total"] == 11


class TestAidOrInterfere:
    def test_each_bond_with_the_target_adds_one(self, gm):
        gm.say("Avon has a bond with Lux: an old debt", "Avon has a bond with Lux: a new secret")
        assert gm.say("Avon aids Lux", "four and four").roll["total"] == 10
        assert gm.say("Avon aids Brianne", "four and four").roll["total"] == 8

    @pytest.mark.parametrize("hit", ["that's a ten", "that's a seven"])
    @pytest.mark.parametrize(
        ("game", "verb", "faces", "total"),
        [
            ("unlimited", "aids", "6 4 1", 11),
            ("unlimited", "interferes with", "6 4 1", 6),
            ("classic", "aids", "4 4", 10),
            ("classic", "interferes with", "4 4", 7),
        ],
    )
    def test_it_reaches_the_next_roll_once(self, request, hit, game, verb, faces, total):
        gm = request.getfixturevalue(game)
        gm.say(f"Avon {verb} Lux", hit)
        assert gm.say("Lux defies danger with dex", f"dice {faces}").roll["total"] == total
        assert gm.say("Lux defies danger with dex", "dice 4 4").roll["total"] == 9

    def test_several_aiders_give_it_once(self, classic):
        classic.say("Avon aids Lux", "five and five", "Brianne aids Lux", "five and five")
        assert classic.say("Lux defies danger with dex", "dice 4 4").roll["total"] == 10


@pytest.mark.parametrize(("total", "picks"), [("ten", 3), ("seven", 1)])
def test_discern_realities_lists_questions_and_helps_whoever_acts_on_them(gm, total, picks):
    reply = gm.say("Avon discerns realities", f"that's a {total}")
    assert f"may have {picks} of these" in reply.text
    assert reply.text.count("?") == 6
    assert "answers" in gm.say("Avon defies danger with dex").offers
    faces, expected = {"unlimited": ("5 4 1", 9), "classic": ("5 4", 10)}[gm.game]
    assert gm.say("answers", f"dice {faces}").roll["total"] == expected
    assert "answers" not in gm.say("Avon defies danger with dex").offers


def test_a_groups_misses_share_one_list_of_gm_moves(gm):
    text = gm.say("everyone defies danger with dex", "Lux 4, Avon 5, Brianne 6").text
    assert (text.count("MISS"), text.count("Make a GM move")) == (3, 1)


def test_a_name_between_the_move_and_its_stat(classic):
    reply = classic.say("sounds like discern realities, Avon, roll plus wis")
    assert reply.text.startswith("Avon: Discern Realities")


def test_three_faces_in_a_sentence(classic):
    classic.say("Avon defies danger with dex with advantage")
    assert classic.say("he had a two and a four, and the extra die is a six").roll["total"] == 10
