"""Items, their uses and weight, and coins."""

import pytest

from tests.helpers import seated


def test_listed_gear_brings_its_armor_and_weight(gm):
    gm.say("give Lux scale mail, a shield and 10 rations")
    lux = gm["Lux"]
    assert (lux.armor, lux.weight, lux.rations, lux.load) == (3, 3 + 2 + 2, 10, 14)
    gm.say("Lux drops her shield")
    assert (gm["Lux"].armor, gm["Lux"].weight) == (2, 5)


def test_a_bundle_is_used_one_at_a_time(gm):
    gm.say("give Lux adventuring gear", "Lux uses adventuring gear")
    assert gm["Lux"].gear["adventuring gear"] == 4


def test_a_used_up_item_leaves_the_sheet(gm):
    gm.say("give Lux a healing potion", "Lux drinks a healing potion")
    assert gm["Lux"].gear == {}


def test_a_made_up_weapon_works_by_its_tags(classic):
    classic.say("give Lux a bone knife (hand, +1 damage, 1 weight)")
    assert classic["Lux"].weight == 1
    classic.say("Lux hacks the Ogre with her bone knife", "five and five", "dice 4")
    assert classic["Ogre"].hp == 6


def test_gear_and_coins_change_hands(gm):
    gm.say("give Lux 30 coins and 5 rations", "Lux gives Avon 20 coins", "Lux gives Avon 2 rations")
    gm.say("Avon pays 5 coins")
    assert [(gm[name].coins, gm[name].rations) for name in ("Lux", "Avon")] == [(10, 3), (15, 2)]


def test_nobody_parts_with_what_they_lack(gm):
    gm.say("give Lux 3 coins and 2 rations")
    gm.refused("Lux pays 10 coins", "10", "3")
    gm.refused("Lux gives Avon 4 rations", "2")
    gm.refused("Lux drops her shield", "shield")


def test_a_misspelt_item_is_mended_or_queried(gm):
    assert "+ chainmail" in gm.say("give Lux chainmial").text
    assert gm.table.say("give Lux adventurring geer").status != "done"


def test_a_used_up_item_cannot_be_used_again(gm):
    gm.say("give Lux a healing potion", "Lux drinks a healing potion")
    gm.refused("Lux drinks a healing potion", "potion")


@pytest.mark.parametrize(
    ("goods", "shown"),
    [
        ("a shield and an axe (+2 damage)", "shield (+1 armor, wielded); axe (+2 damage"),
        ("an axe (+2 damage) and a spear (1 piercing)", "; spear (1 piercing"),
        ("a bone knife (+1 damage) and a shield", "shield (+1 armor, wielded)"),
        ("an axe and a spear, both +1 damage", "axe (+1 damage"),
    ],
)
def test_a_detail_belongs_to_the_thing_before_it(goods, shown):
    assert shown in seated("classic").say(f"give Lux {goods}", "show Lux").text


def test_who_has_what_no_book_lists():
    gm = seated("classic")
    assert 'no sheet lists "rope"' in gm.say("who has the rope").text
    gm.say("give Avon a silk rope of climbing")
    assert gm.say("who's got rope?").text.startswith("Avon: silk rope")


def test_a_bow_with_ammo_is_a_bow_and_its_arrows(gm):
    gm.say("give Brianne a bow with 2 ammo")
    assert gm["Brianne"].ammo == 2
    gm.say("Brianne spends 2 ammo", "give Brianne 3 arrows")
    assert gm.say("Brianne volleys the Ogre").question["kind"] == "roll"
    assert "bow (near)" in gm.say("show Brianne").text
