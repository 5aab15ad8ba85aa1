"""Buying, selling, services and pack animals."""

import pytest


@pytest.fixture
def rich(gm):
    gm.say("give Lux 500 coins")
    return gm


@pytest.mark.parametrize(
    ("goods", "price", "gear"),
    [
        ("a shield and 2 healing potions", 115, {"shield": 1, "healing potion": 2}),
        ("10 rations", 6, {"rations": 10}),
        ("arrows", 1, {"arrows": 3}),
        ("a map for 12 coins", 12, {"map": 1}),
        ("a hearty meal", 1, {}),
        ("4 feasts", 60, {}),
        ("an assassination", 120, {}),
        ("dangerous passage", 100, {}),
        ("a week at a civilized inn", 30 - 8, {}),  # CHA 8, or -1 where there are no scores
    ],
)
def test_buying(rich, goods, price, gear):
    rich.say(f"Lux buys {goods}")
    assert (rich["Lux"].coins, rich["Lux"].gear) == (500 - price, gear)


def test_haggling_never_brings_a_price_below_one_coin(gm):
    gm.say(f"set Avon cha to {3 if gm.game == 'unlimited' else 18}", "give Avon 5 coins")
    gm.say("Avon buys a week at a peasant inn")
    assert gm["Avon"].coins == 4


def test_what_cannot_be_paid_for_or_priced_is_refused(rich):
    rich.refused("Lux buys a merchant ship", "5000", "500")
    rich.refused("Lux buys repairs", "price")


@pytest.mark.parametrize(("terms", "coins"), [("", 15), ("for 7 coins", 7)])
def test_selling(gm, terms, coins):
    gm.say("give Lux a shield", f"Lux sells her shield {terms}")
    assert (gm["Lux"].coins, gm["Lux"].armor) == (coins, 0)
    gm.refused("Lux sells her shield", "shield")


@pytest.mark.parametrize(
    ("name", "price", "load"),
    [("Horse", 75, 10), ("Warhorse", 400, 12), ("Wagon", 150, 40), ("Barge", 50, 15)],
)
def test_transport_gets_a_sheet_with_its_load(rich, name, price, load):
    rich.say(f"Lux buys a {name.lower()}")
    assert (rich["Lux"].coins, rich["Lux"].gear, rich[name].load) == (500 - price, {}, load)


def test_a_pack_animal_takes_weight_and_gives_it_back(gm):
    gm.say("give Lux 75 coins and 20 rations", "Lux buys a horse", "Lux gives the Horse 15 rations")
    assert (gm["Lux"].weight, gm["Horse"].weight) == (1, 3)
    gm.say("Avon takes 5 rations from the Horse")
    assert (gm["Avon"].rations, gm["Horse"].gear) == (5, {"rations": 10})


def test_a_follower_can_be_handed_gear(unlimited):
    unlimited.say("add follower Wat", "give Lux a shield", "Lux gives Wat a shield")
    assert (unlimited["Lux"].armor, unlimited["Wat"].armor) == (0, 1)
