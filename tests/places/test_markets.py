"""What a steading sells, and what it adds to a roll."""

import pytest

from tests.helpers import DW_GAMES, seated


def shopping(facts, game="classic"):
    gm = seated(game)
    gm.say(f"new steading: Saltby, {facts}", "give Lux 900 coins", "we enter Saltby")
    return gm


@pytest.mark.parametrize(
    ("facts", "sold", "unsold"),
    [
        ("dirt", "unskilled labor", "rations"),
        ("poor", "rations", "a spear"),
        ("poor, garrison", "a spear", "a horse"),
        ("poor, resource (horses)", "a horse", "a spear"),
        ("poor, market", "a spear", "plate"),
        ("moderate", "a long sword", "a healing potion"),
    ],
)
def test_prosperity_decides_what_is_for_sale(facts, sold, unsold):
    gm = shopping(facts)
    gm.say(f"Lux buys {sold}")
    gm.refused(f"Lux buys {unsold}", "Not for sale in Saltby")
    coins = gm["Lux"].coins
    gm.say("anyway")
    assert gm["Lux"].coins < coins


@pytest.mark.parametrize("facts", ["wealthy", "a town"])
def test_a_wealthy_or_unrated_steading_sells_any_mundane_thing(facts):
    gm = shopping(facts)
    gm.say("Lux buys plate")
    assert gm["Lux"].coins == 550


@pytest.mark.parametrize("game", DW_GAMES)
def test_a_market_helps_supply_and_a_hit_finds_one_purchase(game):
    gm = shopping("poor, market", game)
    assert "+1 Market" in gm.say("Lux rolls supply").text
    gm.say("10", "Lux buys a healing potion")
    gm.refused("Lux buys a healing potion")
    assert "Market" not in gm.say("we leave", "Lux rolls supply").text


def test_an_arcane_steading_offers_its_bonus_to_recruit():
    assert "Arcane: +1" in shopping("arcane").say("Lux recruits").text
