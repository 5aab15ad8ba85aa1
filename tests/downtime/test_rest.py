"""Make Camp, Take Watch, Recover, Bolster, End of Session and the price of a level."""

import pytest

from tests.helpers import GM


def xp(gm):
    return [gm[name].xp for name in ("Lux", "Avon", "Brianne")]


def test_camp_eats_a_ration_and_heals_half_rounded_up(gm):
    gm.say("give Lux 2 rations", "set Lux hp to 2", "set Avon hp to 11", "we make camp")
    assert (gm["Lux"].rations, gm["Lux"].hp) == (1, 2 + {"unlimited": 11, "classic": 13}[gm.game])
    assert gm.lost("Avon") == 0


def test_a_host_saves_the_ration(gm):
    gm.say("give Lux 2 rations", "we make camp as guests")
    assert gm["Lux"].rations == 2


def test_a_sleepless_camp_heals_nothing(gm):
    gm.say("give Lux 2 rations", "set Lux hp to 2", "we make camp without sleep")
    assert (gm["Lux"].rations, gm["Lux"].hp) == (1, 2)


def test_camp_says_who_may_level_up(gm):
    assert "Lux levels up" in gm.say("set Lux xp to 11", "we make camp").text


def test_a_good_watch_readies_everyone_for_one_roll(gm):
    assert gm.say("Brianne takes watch", "dice 4 5").roll["total"] == 10
    ready = {"unlimited": "3d6kh2", "classic": "2d6+1"}[gm.game]
    assert gm.say("Avon defies danger with dex").question["dice"] == ready
    assert gm.say("total 8", "Avon defies danger with dex").question["dice"] == "2d6"


@pytest.mark.parametrize(("faces", "said"), [("4 4", "too late"), ("1 1", "unawares")])
def test_a_poor_watch_gives_no_bonus(gm, faces, said):
    assert said in gm.say("Brianne takes watch", f"dice {faces}").text
    assert gm.say("Avon defies danger with dex").question["dice"] == "2d6"


@pytest.mark.parametrize(
    ("rest", "left"),
    [("a day", 1), ("2 days", 1), ("3 days", 0), ("2 days with a healer", 0)],
)
def test_rest_restores_all_hp_and_in_time_a_debility(gm, rest, left):
    gm.say("set Lux hp to 1", "Lux is weak", f"Lux recovers for {rest}")
    assert (gm.lost("Lux"), len(gm["Lux"].debilities)) == (0, left)


def test_the_player_chooses_which_debility_ends(gm):
    gm.say("Lux is weak", "Lux is sick", "Lux recovers for 3 days", "sick")
    assert gm["Lux"].debilities == ["weak"]


@pytest.mark.parametrize(("time", "held"), [("a week", 1), ("2 weeks", 1), ("a month", 3)])
def test_bolster_earns_preparation(gm, time, held):
    gm.say(f"Avon bolsters for {time}")
    assert gm["Avon"].pools["preparation"] == held


def test_preparation_is_spent_one_to_a_roll(gm):
    assert not gm.say("Avon spouts lore").offers
    assert not gm.say("cancel", "Avon bolsters for a month", "Avon spouts lore", "a").offers
    assert gm.say("dice 4 4").roll["total"] == 4 + 4 + 2 + 1
    assert gm["Avon"].pools["preparation"] == 2


def test_end_of_session_pays_for_a_bond_a_drive_and_each_shared_deed(gm):
    gm.say("Avon has a bond with Lux: she owes me", "end of session")
    gm.say("Avon", "Lux and Avon", "discovery and treasure")
    assert xp(gm) == [3, 4, 2]
    assert gm.say("Avon aids Lux").question["dice"] == "2d6"


def test_a_cancelled_end_of_session_pays_nothing(gm):
    gm.say("end of session", "Lux", "cancel")
    assert xp(gm) == [0, 0, 0]


def test_a_level_costs_what_the_game_says(gm):
    cost = {"unlimited": 11, "classic": 8}[gm.game]
    gm.say(f"set Lux xp to {cost - 1}")
    gm.refused("Lux levels up", str(cost))
    gm.say(f"set Lux xp to {cost + 2}", "Lux levels up")
    for _ in range(10):
        if gm.last.question:
            gm.say("random")
    assert (gm["Lux"].level, gm["Lux"].xp) == (2, 2)


def test_a_camp_in_town_needs_no_saying():
    with GM("unlimited") as gm:
        gm.say("add Lux the fighter", "Lux learns Hearty", "give Lux 2 rations")
        gm.say("new village: Saltby", "we go to Saltby", "we make camp")
        assert gm["Lux"].rations == 2
