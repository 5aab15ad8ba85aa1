"""The Paladin of `unlimited`. Omar has STR +2, CON +1, CHA +1, 21 HP, d6+2 and three tenets."""

import pytest

from tests.helpers import seated


@pytest.fixture
def gm():
    with seated("unlimited") as gm:
        gm.say(
            "add Omar the paladin with str 2 dex -1 con 1 int 0 wis 0 cha 1",
            "Omar picks Honesty and Mercy and Valor",
        )
        yield gm


def zeal(gm):
    return gm["Omar"].pools["zeal"]


def test_the_numbers(gm):
    omar = gm["Omar"]
    assert (omar.max_hp, omar.load, omar.damage, zeal(gm)) == (21, 14, "d6+2", 3)


def test_scale_mail_does_not_hinder(gm):
    reply = gm.say("give Omar scale mail", "Omar defies danger with str", "4 and 4")
    assert reply.roll["total"] == 10


@pytest.mark.parametrize(("call", "total"), [("Omar recruits", 9), ("Omar orders Wat", 10)])
def test_banneret_leads_with_advantage(gm, call, total):
    gm.say("add follower Wat with loyalty 1", "set Omar background to Banneret")
    assert gm.say(call, "dice 1 4 5").roll["total"] == total


@pytest.mark.parametrize(
    ("spend", "lost"),
    [("blunt spell", {"Avon": 3, "Omar": 0}), ("catch spell", {"Avon": 0, "Omar": 6})],
)
def test_a_knights_shield_works_on_magic(gm, spend, lost):
    gm.say("set Omar background to Sacred Order of Knights", "give Omar a shield")
    gm.say("Omar defends Avon", "5 and 5", "Avon takes 7 damage", "Omar spends a hold", spend)
    assert {name: gm.lost(name) for name in lost} == lost


def test_a_knight_needs_the_shield(gm):
    gm.say("set Omar background to Sacred Order of Knights", "Omar defends Avon", "5 and 5")
    assert "Blunt spell" not in gm.say("Omar spends a hold").question["options"]


def test_devotions_give_a_zeal_for_each_tenet(gm):
    gm.say("Omar spends a zeal to stand fast")
    assert zeal(gm) == 2
    gm.say("Omar renews his oath")
    assert zeal(gm) == 3
    gm.say("Omar picks Justice", "Omar renews his oath")
    assert zeal(gm) == 4


def test_a_broken_tenet_gives_no_zeal_until_atoned_for(gm):
    gm.say("Omar breaks a tenet")
    assert zeal(gm) == 0
    gm.say("Omar renews his oath")
    assert zeal(gm) == 2
    gm.say("Omar atones", "Omar renews his oath")
    assert zeal(gm) == 3


@pytest.mark.parametrize("line", ["Persevere", "Omar spends a zeal to persevere"])
def test_zeal_lifts_a_miss_and_takes_back_its_xp(gm, line):
    reply = gm.say("Omar defies danger with str", "1 and 1", line)
    assert (reply.roll["tier"], gm["Omar"].xp, zeal(gm)) == ("partial", 0, 2)


@pytest.mark.parametrize("line", ["Endure", "Omar spends a zeal to endure"])
def test_zeal_halves_damage_rounding_down(gm, line):
    gm.say("Omar takes 9 damage", line)
    assert (gm.lost("Omar"), zeal(gm)) == (4, 2)


@pytest.mark.parametrize("line", ["Fervor", "Omar spends a zeal for fervor"])
def test_zeal_gives_forceful_damage_with_advantage(gm, line):
    reply = gm.say("Omar hacks and slashes the Ogre", "4 and 3", line, "2 and 5")
    assert (gm.lost("Ogre"), zeal(gm)) == (5 + 2 - 1, 2)
    assert "forceful" in reply.text


@pytest.mark.parametrize(("mark", "spend"), [("poisoned", "poison"), ("diseased", "disease")])
def test_zeal_shakes_off_an_affliction(gm, mark, spend):
    gm.say(f"mark Omar {mark}", f"Omar spends a zeal to purge {spend}")
    assert (gm["Omar"].conditions, zeal(gm)) == ([], 2)


def test_no_zeal_means_no_offer(gm):
    assert not gm.say("Omar breaks a tenet", "Omar takes 9 damage").offers


def test_conviction_needs_no_roll(gm):
    assert gm.say("Omar defies danger with wis", "Conviction").roll["tier"] == "success"


class TestLayOnHands:
    @pytest.fixture(autouse=True)
    def _called(self, gm):
        gm.say("Omar learns Lay on Hands", "set Lux hp to 5", "Omar lays hands on Lux")

    def test_a_10_heals_for_nothing(self, gm):
        gm.say("5 and 4", "heal", "six on the dice")
        assert (gm["Lux"].hp, gm.lost("Omar"), zeal(gm)) == (12, 0, 3)

    @pytest.mark.parametrize(("price", "lost", "left"), [("Zeal", 0, 2), ("Bear it", 4, 3)])
    def test_a_7_costs_zeal_or_the_wound(self, gm, price, lost, left):
        gm.say("3 and 3", "heal", "three on the dice", price)
        assert (gm["Lux"].hp, gm.lost("Omar"), zeal(gm)) == (9, lost, left)

    @pytest.mark.parametrize(("mark", "cure"), [("poisoned", "poison"), ("diseased", "disease")])
    def test_an_affliction_can_pass_to_the_healer(self, gm, mark, cure):
        gm.say(f"mark Lux {mark}", "3 and 3", cure, "Bear it")
        assert (gm["Lux"].conditions, gm["Omar"].conditions) == ([], [mark])

    def test_a_miss_heals_nothing(self, gm):
        gm.say("2 and 3")
        assert (gm["Lux"].hp, gm["Omar"].xp) == (5, 1)


@pytest.mark.parametrize(
    ("dice", "obeys", "stalls"),
    [("5 and 4", True, False), ("3 and 3", True, True), ("2 and 3", False, False)],
)
def test_i_am_the_law_can_be_stalled_only_on_a_7(gm, dice, obeys, stalls):
    text = gm.say("Omar learns I Am the Law", "Omar lays down the law", dice).text
    assert ("Obey" in text, "Stall" in text) == (obeys, stalls)


@pytest.mark.parametrize(("dice", "hold"), [("5 and 4", 2), ("3 and 3", 1), ("2 and 3", 1)])
def test_inquisition_holds(gm, dice, hold):
    gm.say("Omar learns Inquisition", "Omar uses Inquisition on the Ogre", dice)
    assert gm["Omar"].pools["inquisition"] == hold


def test_a_yes_to_the_inquisitor_gives_advantage_once(gm):
    gm.say("Omar learns Inquisition", "Omar uses Inquisition on the Ogre", "5 and 4")
    gm.say("Omar spends a hold on the Ogre", "lying", "Caught")
    assert gm.say("Omar parleys with the Ogre", "dice 1 4 5").roll["total"] == 10
    assert gm.say("Omar parleys with the Ogre", "1 and 4").roll["total"] == 6


def test_beacon_of_hope_gives_zeal_up_to_the_limit(gm):
    gm.say("Omar learns Beacon of Hope", "Omar makes a heroic stand")
    assert zeal(gm) == 3
    gm.say("Omar spends a zeal to stand fast", "Omar makes a heroic stand")
    assert zeal(gm) == 3


def test_beacon_of_hope_shares_conviction_for_the_fight(gm):
    gm.say("Omar learns Beacon of Hope", "Omar makes a heroic stand")
    assert gm.say("Lux defies danger with wis", "Conviction").roll["tier"] == "success"
    assert not gm.say("end scene", "Lux defies danger with wis").offers


@pytest.mark.parametrize(("end", "xp"), [("completes", 1), ("abandons", 0)])
def test_a_quest_pays_xp_only_when_completed(gm, end, xp):
    gm.say("Omar learns Quest", "Omar swears a quest", f"Omar {end} his quest")
    gm.say("Omar completes his quest")
    assert (gm["Omar"].xp, gm["Omar"].conditions) == (xp, [])


def test_smite(gm):
    reply = gm.say("Omar learns Smite", "Omar smites the Ogre", "4 and 3", "Smite", "2 and 5")
    assert (gm.lost("Ogre"), zeal(gm)) == (5 + 2 - 1, 2)
    assert "Banish" in reply.text


def test_a_vow_protects_one_ward_at_a_time(gm):
    gm.say("Omar learns Vow of Protection", "Omar vows to protect Avon")
    assert gm.say("Omar defends Avon", "dice 1 4 5").roll["total"] == 10
    assert "Escape" in gm.say("Omar spends a hold").question["options"]
    gm.say("escape", "Omar vows to protect Lux")
    assert gm.say("Omar defends Avon", "1 and 4").roll["total"] == 6


@pytest.mark.parametrize(("dice", "hold", "stymied"), [("5 and 5", 3, False), ("6 and 5", 0, True)])
def test_the_capstone_takes_the_place_of_hold_on_a_12(gm, dice, hold, stymied):
    reply = gm.say("Omar learns Paladin Capstone", "Omar defends Avon", dice)
    assert (gm["Omar"].pools["defend"], "stymied" in reply.text) == (hold, stymied)


def test_conviction_called_by_name_asks_for_no_stat(gm):
    assert gm.say("Omar uses Conviction").roll["tier"] == "success"


def test_a_poison_is_purged_from_the_paladin_and_not_the_attacker(gm):
    gm.say("the Ogre attacks Omar", "6", "mark Omar poisoned", "Omar spends a zeal to purge poison")
    assert gm["Omar"].conditions == []


@pytest.mark.parametrize("spend", ["Endure", "Omar spends a zeal to halve the damage"])
def test_zeal_halves_again_what_defend_has_halved(gm, spend):
    gm.say("Omar defends", "10", "the Ogre hits Omar for 9", "Omar spends a hold to halve")
    assert "Endure" not in gm.say(spend).offers
    assert (gm.lost("Omar"), zeal(gm)) == (2, 2)
    gm.refused("Omar spends a zeal to endure", "already")


def test_zeal_softens_a_wards_hit_only_once_it_is_intercepted(gm):
    gm.say("Omar defends Avon", "10", "the Ogre hits Avon for 8", "Omar spends a zeal to endure")
    assert gm.lost("Avon") == 8
    gm.say("undo", "Omar spends a hold to intercept", "Omar spends a zeal to endure")
    assert (gm.lost("Avon"), gm.lost("Omar")) == (0, 4)


@pytest.mark.parametrize("other", ["Ogre", "Lux"])
def test_a_missed_inquisition_gives_the_other_a_hold(gm, other):
    gm.say("Omar learns Inquisition", f"Omar uses Inquisition on {other}", "4")
    assert (gm["Omar"].pools["inquisition"], gm[other].pools["inquisition"]) == (1, 1)
    gm.say(f"{other} spends a hold", "lying")
    assert (gm["Omar"].pools["inquisition"], gm[other].pools["inquisition"]) == (1, 0)


def test_inquisition_remembers_whom_it_was_on(gm):
    gm.say("Omar learns Inquisition", "add a goblin", "the Goblin hits Lux for 1")
    gm.say("Omar uses Inquisition on the Ogre", "10", "Omar spends a hold", "lying")
    assert "against Ogre" in gm.say("Caught").text


def test_a_quest_keeps_its_goal_and_blessing_until_it_ends(gm):
    gm.say("Omar learns Quest", "Omar swears a quest to free the Vale", "blessing", "tireless")
    gm.say("Omar swears a quest to find a pie")
    picks = gm["Omar"].picks
    assert (picks["goal"], picks["blessing"]) == (["to free the Vale"], ["tireless"])
    gm.say("Omar's quest is to free the coast")
    assert gm["Omar"].picks["goal"] == ["to free the coast"]
    gm.say("Omar abandons his quest")
    assert {"goal", "blessing"}.isdisjoint(gm["Omar"].picks)


def test_escape_is_only_for_the_sworn_ward(gm):
    gm.say("Omar learns Vow of Protection", "Omar vows to protect Avon", "Omar defends Lux", "10")
    gm.refused("Omar spends a hold to escape", "Escape")
    assert "Escape" not in gm.say("Omar spends a hold").question["options"]
