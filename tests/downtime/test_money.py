"""Sums that are shared, the party purse, loot, and work that is priced."""

import pytest

from tests.helpers import GAMES, GM, seated

PARTY = ("Lux", "Avon", "Brianne")


@pytest.fixture(params=GAMES)
def table(request, tmp_path):
    """Three characters with 100 coins each."""
    game, path = request.param, tmp_path / "campaign.squire"
    with GM(game, path) if game == "survival" else seated(game, path) as gm:
        gm.say(*(f"add {name} with str 3 dex 2 con 3" for name in PARTY if game == "survival"))
        gm.say("give everyone 100 coins")
        yield gm


def coins(gm):
    return [gm[name].coins for name in PARTY]


def held(gm, store):
    return gm.snapshot().get(store, {"coins": 0, "gear": {}})


SUMS = {
    "the party finds 90 coins": [130, 130, 130],
    "the party finds 90": [130, 130, 130],
    "we earn 100 gold": [134, 133, 133],
    "the party finds 90 coins each": [190, 190, 190],
    "we each get 10 silver": [110, 110, 110],
    "the party finds a bag of 30 coins": [110, 110, 110],
    "Lux and Avon find 50 coins": [125, 125, 100],
    "Lux finds 30 coins and splits it with the party": [110, 110, 110],
    "the party pays 90 coins": [70, 70, 70],
    "the party pays 90": [70, 70, 70],
    "we spend 30 gold": [90, 90, 90],
    "the party pays 90 coins each": [10, 10, 10],
    "the party pays 10 coins per head": [90, 90, 90],
    "Lux and Avon pay 10 coins between them": [95, 95, 100],
    "Lux pays the party 10 coins": [90, 105, 105],
    "Lux gives everyone 10 coins": [80, 110, 110],
    "we pay Avon 10 coins": [95, 110, 95],
    "divide 90 gold three ways": [130, 130, 130],
    "split 50 coins between Avon and Brianne": [100, 125, 125],
    "Lux splits 20 coins with Avon": [90, 110, 100],
    "split 10 coins each": [110, 110, 110],
    "give the party purse 20 coins": [100, 100, 100],
    "Lux has 12 gold": [12, 100, 100],
    "give Lux a gold coin": [101, 100, 100],
    "Lux finds 40 gold hidden in the chest": [140, 100, 100],
    "the party buys a map for 12 coins": [96, 96, 96],
}


def test_a_sum_is_for_all_unless_it_is_for_each(table):
    for line, after in SUMS.items():
        table.say(line)
        assert coins(table) == after, line
        assert all(not table[name].gear for name in PARTY), line
        table.say("undo")


def test_things_that_sound_like_money_are_things(table):
    table.say("give Brianne a lucky coin", "give Avon 50 coins", "Brianne gives Lux the lucky coin")
    table.say("Lux finds 40 gold and a silver ring", "Lux finds a ruby worth 70 coins")
    assert coins(table) == [140, 150, 100]
    assert table["Lux"].gear == {"lucky coin": 1, "silver ring": 1, "ruby": 1}
    table.say("Lux sells the ruby")
    assert table["Lux"].coins == 210


def test_the_richer_cover_a_debt_and_nobody_pays_what_all_cannot(table):
    table.say("set Avon coins to 4", "the party pays 104 coins")
    assert coins(table) == [50, 0, 50]
    table.refused("the party pays 101 coins", "101", "100 between them")
    table.refused("split 90 coins four ways", "4 shares for 3")


def test_the_party_purse(table):
    table.say("everyone puts 20 coins in the party purse", "add 40 coins to the kitty")
    table.say("Avon takes 10 from the purse", "pay 5 coins from the party purse")
    table.say("Lux buys a map for 15 coins from the party purse")
    table.reopen()
    assert (coins(table), table["Lux"].gear) == ([80, 90, 80], {"map": 1})
    assert table.say("how much is in the party purse?").text == "Party purse: 70 coins"
    table.refused("Lux takes 71 coins from the purse", "holds 70")
    table.say("the party pays 100 coins")
    assert (coins(table), held(table, "purse")["coins"]) == ([70, 80, 70], 0)
    table.say("undo", "split the purse")
    assert sum(coins(table)) == 320


def test_loot_waits_until_it_is_shared_out(table):
    table.say("the loot is 90 coins, a jade idol worth 60 coins and 7 rations")
    assert coins(table) == [100, 100, 100]
    assert "Loot: 90 coins; jade idol (worth 60)" in table.say("scene").text
    assert "jade idol" in table.say("split the loot").text
    assert (coins(table), table["Avon"].gear) == ([130, 130, 130], {"rations": 2})
    table.say("Lux takes a ration from the loot", "we sell the jade idol")
    assert held(table, "loot") == {"coins": 60, "gear": {}}
    table.say("give the loot to Brianne")
    table.refused("split the loot", "empty")


def test_one_thing_that_the_party_finds_is_one_thing(table):
    table.say("the party finds a rune stone")
    assert held(table, "loot")["gear"] == {"rune stone": 1}
    table.say("Avon takes the rune stone")
    assert [table[name].gear for name in PARTY] == [{}, {"rune stone": 1}, {}]
    assert held(table, "loot")["gear"] == {}


def test_a_treasure_roll_can_be_kept_as_loot(gm):
    gm.say("roll treasure d8", "none", "7", "yes")
    assert held(gm, "loot")["coins"] in (100, 200, 300, 400)


@pytest.mark.parametrize(
    ("line", "price"),
    [
        ("Lux buys a feast for four", 60),
        ("Lux buys a feast for 6 guests", 90),
        ("Lux throws a feast for the party", 45),
        ("Lux buys a feast for 40 coins", 40),
        ("Lux buys a dagger and a feast for two", 32),
        ("Lux buys repairs to the fine bow", 15),
        ("Lux has her bow repaired", 15),
        ("Lux pays to fix her chainmail", 3),
        ("Lux buys a custom spear", 55),
        ("Lux buys 2 daggers for 3 coins each", 6),
    ],
)
def test_priced_work(gm, line, price):
    gm.say("give Lux 100 coins and a fine bow and chainmail", line)
    assert (gm["Lux"].coins, gm["Lux"].gear["fine bow"]) == (100 - price, 1)
    assert ("spear" in gm["Lux"].gear) == ("spear" in line)


def test_work_that_a_game_does_not_price_needs_a_price():
    with GM("survival") as gm:
        gm.say("add Lux with str 3 dex 2 con 3", "give Lux 100 coins and a shield")
        gm.refused("Lux buys a feast for four", "no list price")
        gm.refused("Lux buys repairs to her shield", "no list price")
        gm.say("Lux buys repairs to her shield for 5 coins")
        gm.say("Lux buys a feast for four at 2 coins a head")
        assert (gm["Lux"].coins, gm["Lux"].gear) == (87, {"shield": 1})
