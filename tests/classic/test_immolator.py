"""The Immolator of `classic`. Rath has STR -1, DEX +0, CON +2, INT +1, CHA +0, 20 HP and d8."""

import pytest

from tests.helpers import dice, seated

HACK = "Rath hacks and slashes the Troll"
DEFY = "Rath defies danger with dex"


@pytest.fixture
def gm():
    with seated("classic") as gm:
        gm.say("add Rath the immolator with str 8 dex 9 con 16 int 15 wis 13 cha 12")
        gm.say("add monster Troll with 40 hp")
        yield gm


def conjure(gm, picks="fierce and safe"):
    gm.say("Rath uses Burning Brand", "5 and 5", picks)


def sheet(gm):
    return gm.say("show Rath").text


def test_the_numbers(gm):
    assert (gm["Rath"].max_hp, gm["Rath"].load, gm["Rath"].damage) == (20, 8, "d8")


def test_the_brand_attacks_three_times_with_int(gm):
    conjure(gm)
    assert "dangerous" not in sheet(gm)
    for line in (HACK, f"{HACK} with his burning brand", f"{HACK} with the brand"):
        assert gm.say(line).question["dice"] == "2d6+1"
        assert gm.say("5 and 5").question["dice"] == "d8+1"
        gm.say("dice 2")
    assert "burns out" in gm.last.text
    assert (gm.lost("Troll"), dice(gm, HACK)) == (9, "2d6-1")


def test_a_better_stat_is_kept(gm):
    conjure(gm)
    assert dice(gm, "set Rath str to 18", HACK) == "2d6+3"


def test_a_thrown_brand_costs_a_use_and_stays(gm):
    conjure(gm, "thrown and safe")
    assert gm.say("Rath volleys the Troll").question["dice"] == "2d6+1"
    gm.say("5 and 5", "dice 3")
    assert "2 brand uses" in sheet(gm)
    assert "burning brand (" in sheet(gm)


def test_a_new_brand_replaces_the_old_and_a_miss_makes_none(gm):
    gm.say("Rath uses Burning Brand", "1 and 1")
    assert "burning brand (" not in sheet(gm)
    conjure(gm)
    gm.say("Rath learns This Killing Fire")
    conjure(gm, "messy and far")
    assert "(fiery, touch, dangerous, conjured, messy, far" in sheet(gm)


def inner_fire(gm):
    return int(gm.say("Rath takes 7 damage", "inner fire").text.split("d4 = ")[1][0])


def test_only_an_odd_wound_wakes_the_inner_fire(gm):
    assert not gm.say("Rath takes 4 damage").offers
    assert gm.say("give Rath leather armor", "Rath takes 4 damage").offers


def test_the_inner_fire_dampens_a_blow_once(gm):
    roll = inner_fire(gm)
    assert not gm.say("dampen").offers
    assert gm.lost("Rath") == 7 - roll


def test_the_inner_fire_kindles_or_stokes_the_brand(gm):
    roll = inner_fire(gm)
    assert dice(gm, "kindle", "Rath uses Burning Brand") == f"2d6+{2 + roll}"
    conjure(gm)
    roll = inner_fire(gm)
    gm.say("stoke")
    assert f"{3 + roll} brand uses" in sheet(gm)


def test_the_races(gm):
    gm.say("set Rath race to Salamander", "Rath takes 6 damage", "salamander")
    assert gm.lost("Rath") == 0
    gm.say("set Rath race to Human", "set Rath hp to 1", "give Rath 5 rations")
    gm.say(*(f"give {name} 5 rations" for name in ("Lux", "Avon", "Brianne")))
    gm.say("make camp", "bonfire")
    assert gm.lost("Rath") == 0


def test_fate_is_lifted_once_until_a_victory_is_given_up(gm):
    gm.say("Rath learns Burns Twice as Bright", DEFY, "1 and 2")
    assert "PARTIAL" in gm.say("twice as bright").text
    assert (gm["Rath"].xp, gm.last.offers) == (0, [])
    assert not gm.say(DEFY, "4 and 4").offers
    assert "MISS" in gm.say(DEFY, "6 and 6", "half as long").text
    assert "SUCCESS" in gm.say(DEFY, "4 and 4", "twice as bright").text


def test_fate_is_lifted_for_another(gm):
    gm.say("Rath learns Burns Twice as Bright")
    gm.refused("Rath channels the flames of fate", "No miss or 7-9")
    gm.say("Lux defies danger with dex", "1 and 1")
    assert "PARTIAL" in gm.say("Rath channels the flames of fate").text
    assert gm["Lux"].xp == 0
    gm.say("Lux defies danger with dex", "1 and 1")
    assert "Not again" in gm.say("Rath channels the flames of fate").text


def test_burning_bridges_trades_a_bond_for_life(gm):
    gm.say("Rath learns Burning Bridges", "Rath has a bond with Lux", "Rath has a bond with Avon")
    gm.say("Rath takes 30 damage", "yes", "Lux", "dice 4")
    assert (gm["Rath"].hp, gm["Rath"].status) == (4, "up")
    gm.say("Rath takes 30 damage", "yes", "dice 2")
    assert gm.say("Rath takes 30 damage").question["kind"] == "roll"


def test_an_unstable_ring_of_fire_shares_debilities(gm):
    gm.say("Rath learns Burning Ring of Fire", "Rath uses Burning Ring of Fire on Lux", "4 and 4")
    gm.say("Lux is weak", "Rath is shaky")
    assert gm["Rath"].debilities == gm["Lux"].debilities == ["weak", "shaky"]


def test_a_failed_ring_of_fire_ends_their_bonds(gm):
    gm.say(
        "Rath learns Burning Ring of Fire", "Rath has a bond with Lux", "Lux has a bond with Rath"
    )
    gm.say("Rath uses Burning Ring of Fire on Lux", "1 and 1")
    assert not gm["Rath"].bonds
    assert not gm["Lux"].bonds


def test_hellfire_ignores_armor(gm):
    gm.say("Rath learns From Hell's Heart", "Rath deals damage to the Ogre", "hellfire", "dice 4")
    assert gm.lost("Ogre") == 4


def test_ogdru_jahad_brings_ritual(gm):
    assert "must sacrifice" in gm.say("Rath learns Ogdru Jahad", "Rath performs a ritual").text
