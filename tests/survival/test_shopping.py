"""A new character at the shop pays for what they take, in whatever words."""

import pytest

from tests.helpers import GM


@pytest.fixture
def shop():
    with GM("survival") as gm:
        gm.say("add Edda with str 4 dex 2 con 3", "create a character", "Lorna", *["random"] * 6)
        yield gm


@pytest.mark.parametrize(
    ("line", "price", "gear"),
    [
        ("she grabs a rope", 10, {"rope": 1}),
        ("he wants a shield", 50, {"shield": 1}),
        ("Lorna takes 3 torches", 3, {"torch": 3}),
        ("she gets a spear", 10, {"spear": 1}),
        ("she picks up a dagger", 20, {"dagger": 1}),
        ("she'd like a rope and 2 torches", 12, {"rope": 1, "torch": 2}),
        ("a rope and a shield", 60, {"rope": 1, "shield": 1}),
        ("2 torches please", 2, {"torch": 2}),
        ("give her a dagger", 0, {"dagger": 1}),
        ("she finds a crowbar", 0, {"crowbar": 1}),
        ("Edda takes a rope", 0, {}),
        ("she gets 5 coins", -5, {}),
    ],
)
def test_what_the_shopper_takes_is_paid_for(shop, line, price, gear):
    assert shop.say(line).flows == ["character_creation"]
    assert (200 - shop["Lorna"].coins, shop["Lorna"].gear) == (price, gear)


def test_what_is_too_dear_is_not_had_for_nothing(shop):
    shop.refused("Lorna takes a horse", "500")


@pytest.mark.parametrize(
    "line",
    [
        *("that's all for him", "ok that's it for Lorna", "she's done shopping", "nothing else"),
        *("that's everything", "Lorna has enough", "that's all she needs"),
    ],
)
def test_the_shop_is_left_in_other_words(shop, line):
    assert not shop.say(line).flows
    assert shop["Lorna"].coins == 200


def test_afterwards_what_is_taken_is_free(shop):
    shop.say("done", "Lorna takes a rope")
    assert (shop["Lorna"].coins, shop["Lorna"].gear) == (200, {"rope": 1})
