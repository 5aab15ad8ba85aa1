"""Gear is worn, wielded, carried or stowed, and that decides armor and damage."""

import pytest


def blow(gm, line):
    """What the attack's damage has beyond the attacker's own dice."""
    own = gm[line.split()[0]].damage
    dice = gm.say(line, "10").question["dice"]
    gm.say("cancel")
    return _bonus(dice) - _bonus(own)


def _bonus(dice):
    return int(dice.partition("+")[2] or 0)


@pytest.mark.parametrize(
    ("off", "on"),
    [
        ("takes off her plate", "puts on her plate"),
        ("takes her armor off", "puts her armor back on"),
        ("removes the plate", "dons her armor"),
        ("stows her plate", "equips plate"),
        ("gets out of her armor", "straps on her plate"),
    ],
)
def test_armor_taken_off_is_kept_and_goes_on_again(gm, off, on):
    gm.say("give Lux plate", f"Lux {off}")
    lux = gm["Lux"]
    assert (lux.armor, lux.weight, lux.gear, lux.stowed) == (0, 4, {"plate": 1}, ["plate"])
    gm.say(f"Lux {on}")
    lux = gm["Lux"]
    assert (lux.armor, lux.weight, lux.gear, lux.worn) == (3, 4, {"plate": 1}, ["plate"])


def test_equipping_adds_only_what_is_not_carried(gm):
    gm.say("Lux equips a shield", "Lux equips her shield")
    assert (gm["Lux"].gear, gm["Lux"].armor) == ({"shield": 1}, 1)


def test_removing_supplies_crosses_them_off(gm):
    gm.say("give Lux 5 rations and 9 coins", "Lux removes 2 rations", "Lux takes off 4 coins")
    assert (gm["Lux"].rations, gm["Lux"].coins) == (3, 5)


def test_made_up_gear_keeps_its_numbers(gm):
    gm.say("give Lux a lucky helm (+1 armor, 1 weight)", "Lux takes off her lucky helm")
    assert gm["Lux"].armor == 0
    gm.say("Lux puts on her lucky helm")
    assert (gm["Lux"].armor, gm["Lux"].weight) == (1, 1)


def test_one_suit_is_worn_at_a_time(gm):
    gm.say("give Lux plate", "Lux puts on chainmail")
    assert (gm["Lux"].armor, gm["Lux"].stowed) == (1, ["plate"])


def test_a_spare_is_handed_over_before_the_one_in_use(gm):
    gm.say("give Lux a shield", "Lux stows her shield", "give Lux a shield")
    gm.say("Lux gives Avon a shield")
    assert gm["Lux"].armor == 1
    gm.say("undo", "Lux drops 2 shields")
    assert gm["Lux"].gear == {}


def test_stowed_armor_is_not_clumsy(classic):
    classic.say("give Brianne scale mail")
    assert classic.say("Brianne spouts lore").question["dice"] == "2d6-1"
    assert classic.say("Brianne takes off her armor").question["dice"] == "2d6"


def test_the_sheet_shows_each_state(gm):
    gm.say("give Lux chainmail, a shield, a halberd and a dagger", "Lux stows her dagger")
    text = gm.say("Lux wields the halberd", "show Lux").text
    for shown in ("1 armor, worn", "+1 armor, carried", "two-handed, wielded", "hand, stowed"):
        assert shown in text


def test_the_weapon_in_hand_decides_the_damage(gm):
    gm.say("give Lux a long sword and a dagger")
    assert blow(gm, "Lux hacks the Ogre") == 1
    gm.say("Lux draws her dagger")
    assert blow(gm, "Lux hacks the Ogre") == 0
    assert blow(gm, "Lux swings her sword at the Ogre") == 1
    gm.say("Lux puts away her sword")
    assert blow(gm, "Lux hacks the Ogre") == 0


def test_two_hands_exclude_a_shield(gm):
    gm.say("give Lux a shield, a halberd and a mace")
    assert (blow(gm, "Lux hacks the Ogre"), gm["Lux"].armor) == (0, 1)
    assert (blow(gm, "Lux hacks the Ogre with the halberd"), gm["Lux"].armor) == (1, 0)
    gm.say("Lux readies her shield")
    assert (gm["Lux"].armor, gm["Lux"].wielded) == (1, ["shield", "mace"])
    gm.refused("Lux wields the halberd and the mace", "both hands")


def test_a_foes_gear_counts_on_top_of_its_hide(gm):
    gm.say("give the Ogre scale mail and a shield")
    assert gm["Ogre"].armor == 3
    gm.say("the Ogre takes off its armor")
    assert gm["Ogre"].armor == 2
    gm.say("set the Ogre armor to 0")
    assert gm["Ogre"].armor == 0
    gm.say("give the Ogre a halberd")
    assert gm.say("the Ogre attacks Lux").question["dice"] == "d8+6"


@pytest.mark.parametrize("total", ["10", "4"])
def test_a_thrown_weapon_is_gone_until_it_is_picked_up(gm, total):
    gm.say("give Lux a spear", "Lux throws her spear at the Ogre", total)
    gm.finish()
    assert gm["Lux"].gear == {}
    gm.refused("Lux volleys the Ogre with the spear", "picks up")
    gm.say("Lux picks up her spear")
    assert gm["Lux"].gear == {"spear": 1}
    gm.refused("Lux retrieves her spear", "already")


def test_a_made_up_weapon_keeps_its_numbers_in_flight(saved):
    saved.say("give Lux a star dart (thrown, near, +2 damage, 1 piercing)")
    assert blow(saved, "Lux volleys the Ogre") == 2
    saved.reopen()
    saved.say("Lux fetches her star dart")
    assert blow(saved, "Lux volleys the Ogre") == 2


def test_a_corrected_throw_loses_one_weapon(gm):
    gm.say("give Lux 3 throwing daggers", "Lux volleys the Ogre", "5", "no, it was a ten")
    assert gm["Lux"].gear == {"throwing dagger": 2}


def test_a_crossbow_needs_reloading(gm):
    gm.say("give Brianne a crossbow and 3 arrows")
    assert "reload" not in gm.say("Brianne volleys the Ogre").text
    assert "must reload" in gm.say("5", "Brianne volleys the Ogre").text
    assert "reload" not in gm.say("cancel", "Brianne reloads", "Brianne volleys the Ogre").text


def test_a_beast_holds_no_weapon(gm):
    gm.say("add Fern the druid with str 0 dex 1 con 2 int 0 wis 1 cha -1", "give Fern a halberd")
    assert blow(gm, "Fern hacks the Ogre") == 1
    gm.say("Fern shapeshifts", "10")
    assert blow(gm, "Fern hacks the Ogre with the halberd") == 0


@pytest.mark.parametrize("trap", ["the trap", "Lux's snare"])
def test_a_trap_borrows_nobodys_weapon(gm, trap):
    gm.say("give Lux a dueling rapier", "Lux spouts lore", "10")
    gm.say(f"{trap} deals 5 damage to the Ogre")
    assert gm["Ogre"].hp == 6


@pytest.mark.parametrize(
    "line",
    [
        "Avon uses a healing potion on Lux",
        "Avon feeds Lux a potion",
        "Avon pours a potion down Lux's throat",
        "Avon heals Lux with a healing potion",
    ],
)
def test_an_item_used_on_a_friend_affects_the_friend(gm, line):
    gm.say("give Avon a healing potion", "set Lux hp to 3", "set Avon hp to 3", line)
    assert (gm["Lux"].hp, gm["Avon"].hp, gm["Avon"].gear) == (13, 3, {})


def test_a_potion_cures_the_friends_debility(gm):
    gm.say("give Avon a healing potion", "Lux is shaky", "Avon uses a potion on Lux", "cure")
    assert (gm["Lux"].debilities, gm["Avon"].gear) == ([], {})


def test_a_foe_shoots_and_throws_like_anyone(gm):
    gm.say("give the Ogre a halberd, a crossbow and a spear")
    assert gm.say("the Ogre throws a rock at Lux").question["dice"] == "d8+5"
    assert "+1 crossbow" in gm.say("cancel", "the Ogre shoots Lux").text
    assert "must reload" in gm.say("dice 1", "the Ogre shoots Lux").text
    gm.say("cancel", "the Ogre throws its spear at Lux", "dice 1", "the Ogre stows its halberd")
    assert (gm["Ogre"].gear, gm["Ogre"].stowed) == ({"halberd": 1, "crossbow": 1}, ["halberd"])


def test_picking_up_what_was_put_down_makes_no_second(gm):
    gm.say("give Lux a shield", "Lux puts down her shield", "Lux picks up her shield")
    assert (gm["Lux"].gear, gm["Lux"].armor) == ({"shield": 1}, 1)


def test_a_party_takes_off_what_armor_it_has(gm):
    gm.say("give Brianne chainmail", "we take off our armor")
    assert gm["Brianne"].armor == 0
