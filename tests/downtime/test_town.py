"""Carouse, Supply, Outstanding Warrants, Recruit and followers."""

import pytest

WAT = "add follower Wat with quality 2, loyalty 1"


@pytest.mark.parametrize(("faces", "picks"), [("5 5", 3), ("4 4", 1), ("1 1", 1)])
def test_carouse_costs_100_coins_and_always_gives_something(gm, faces, picks):
    reply = gm.say("give Lux 150 coins", "Lux carouses", f"dice {faces}")
    assert f"{picks} of these" in reply.text
    assert gm["Lux"].coins == 50


def test_each_further_100_coins_is_plus_one(gm):
    reply = gm.say("give Lux 350 coins", "Lux carouses with 300 coins", "dice 4 4")
    assert (reply.roll["total"], gm["Lux"].coins) == (10, 50)


def test_no_coins_no_party(gm):
    gm.say("give Lux 99 coins")
    gm.refused("Lux carouses", "100", "99")


@pytest.mark.parametrize(
    ("move", "faces", "said"),
    [
        ("supply", (4, 5), "price is fair"),
        ("supply", (3, 3), "costs more"),
        ("outstanding warrants", (4, 5), "deeds are known"),
        ("outstanding warrants", (3, 3), "Bounty"),
    ],
)
def test_supply_and_warrants_roll_cha(gm, move, faces, said):
    reply = gm.say(f"Avon rolls {move}", "dice {} {}".format(*faces))
    assert reply.roll["total"] == sum(faces) + 1
    assert said in reply.text


def test_each_inducement_is_plus_one_to_recruit(classic):
    reply = classic.say("Lux recruits", "good pay", "goal", "share", "repute", "dice 3 3")
    assert reply.roll["total"] == 10
    assert "Turn away" not in reply.text


@pytest.mark.parametrize("faces", ["4 4", "1 1"])
def test_turning_applicants_away_hinders_only_the_next_recruit(classic, faces):
    classic.say("Lux recruits", f"dice {faces}", "turn away")
    assert classic.say("Lux spouts lore", "dice 4 4").roll["total"] == 8
    assert classic.say("Lux recruits", "dice 4 4").roll["total"] == 7


@pytest.mark.parametrize("inducement", ["repute", "good pay"])
def test_repute_or_money_is_advantage_to_recruit(unlimited, inducement):
    reply = unlimited.say("Lux recruits", inducement, "dice 1 4 4")
    assert reply.roll["total"] == 8
    assert "Precondition" in reply.text


@pytest.mark.parametrize(("kind", "armor", "damage"), [("", 0, "d6"), (" warrior", 1, "d6+1")])
def test_a_followers_numbers(unlimited, kind, armor, damage):
    unlimited.say(f"add follower Wat{kind}")
    wat = unlimited["Wat"]
    assert (wat.hp, wat.armor, wat.damage) == (6, armor, damage)
    assert wat.stats == {"quality": 0, "loyalty": 1}


def test_an_order_rolls_loyalty_and_can_wear_it_away(unlimited):
    assert unlimited.say(WAT, "Lux orders Wat", "dice 4 4").roll["total"] == 9
    assert "leaves" not in unlimited.say("resentful").text
    assert "leaves" in unlimited.say("Lux orders Wat", "dice 4 4", "resentful").text
    assert unlimited["Wat"].stats["loyalty"] == -1


def test_pay_raises_loyalty_up_to_three(unlimited):
    unlimited.say(WAT, "Lux pays Wat")
    assert unlimited["Wat"].stats["loyalty"] == 2
    for _ in range(2):
        unlimited.table.say("Lux pays Wat")
    assert unlimited["Wat"].stats["loyalty"] == 3


def test_a_follower_alone_rolls_quality(unlimited):
    assert unlimited.say(WAT, "Wat tries it alone", "dice 4 4").roll["total"] == 10


def test_a_followers_help_is_advantage_without_a_roll(unlimited):
    reply = unlimited.say(WAT, "Wat aids Avon", "Avon defies danger with dex")
    assert reply.question["dice"] == "3d6kh2"


def test_the_follower_moves_are_not_for_characters(unlimited):
    unlimited.say(WAT)
    unlimited.refused("Lux orders Avon")
    unlimited.refused("Lux tries it alone")
