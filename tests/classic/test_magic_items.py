"""Magic items, and the dearer things that money buys."""

import pytest

from tests.helpers import seated

BY_WEIGHT = {
    0: "Barb of the Black Gate, Bag of Holding, Coin of Remembering, Common Scroll, "
    "Devilsbane Oil, Earworm Wax, Echo, Fiasco Codex, Flask of Breath, Immovable Rod, "
    "Inspectacles, Lamented Memento, Map of the Last Patrol, Nightsider's Key, Sacred Herbs, "
    "Sartar Duck, Tears of Annalise, Teleportation Room, Titus' Truthful Tallow, Sterling Hand",
    1: "Arrows of Acheron, Axe of the Conqueror-King, Captain Bligh's Cornucopia, "
    "Cloak of Silent Stars, Epoch Lens, Farsight Stone, Folly Held Aloft, Infinite Book, "
    "Ku'meh Maneuver, Lodestone Shield, Ned's Head, Timunn's Armor, Tricksy Rope, "
    "Vellius's Gauntlets",
    2: "Argo-Thaan, Burning Wheel, Violation Glaive, Vorpal Sword",
    3: "Carcosan Spire",
}
ITEMS = [(name, weight) for weight, names in BY_WEIGHT.items() for name in names.split(", ")]
USED_UP = (
    *("Arrows of Acheron", "Barb of the Black Gate", "Cloak of Silent Stars", "Common Scroll"),
    *("Coin of Remembering", "Devilsbane Oil", "Earworm Wax", "Echo", "Lamented Memento"),
    *("Sacred Herbs", "Tears of Annalise"),
)


@pytest.fixture
def gm():
    with seated("classic") as gm:
        yield gm


def test_there_are_39():
    assert len(ITEMS) == 39


@pytest.mark.parametrize(("name", "weight"), ITEMS)
def test_each_is_carried_and_used(gm, name, weight):
    gm.say(f"give Lux the {name}")
    before = gm["Lux"].gear[name]
    assert gm["Lux"].weight == weight
    assert f"Lux, {name}:" in gm.say(f"Lux uses the {name}").text
    assert gm["Lux"].gear.get(name, 0) == before - (name in USED_UP)


@pytest.mark.parametrize(
    ("line", "stat", "success", "partial"),
    [
        ("reaches into her bag of holding", "WIS", "to hand", "Similar"),
        ("calls on the burning wheel", "CON", "They pick", "You pick"),
        ("gazes into the farsight stone", "WIS", "clearly", "watches"),
        ("reads the fiasco codex", "WIS", "2 of these", "1 of these"),
        ("flies on the wax wings", "DEX", "fly well", "Erratic"),
        ("studies the maneuver", "INT", "0 -> 3", "3 -> 4"),
        ("smokes the sacred herbs", "WIS", "clear vision", "murky"),
        ("enters the teleportation room", "INT", "very spot", "safe and close"),
    ],
)
def test_those_that_are_rolled(gm, line, stat, success, partial):
    assert stat in gm.say(f"Lux {line}").text
    assert success in gm.say("5 and 5").text
    assert partial in gm.say(f"Lux {line}", "4 and 3").text


def test_argo_thaan_is_a_d12_for_a_paladin_only(gm):
    gm.say("add Thelian the paladin", "give Thelian Argo-Thaan", "give Lux Argo-Thaan")
    assert gm.say("Lux deals damage to the Ogre").question["dice"] == "d10"
    assert gm.say("cancel", "Thelian deals damage to the Ogre").question["dice"] == "d12"


def test_the_arrows_are_one_ammo(gm):
    gm.say("give Brianne the arrows of acheron")
    assert gm["Brianne"].ammo == 1


def test_the_axe_inspires_loyalty(gm):
    gm.say("add hireling Wat with loyalty 1, warrior 2", "give Lux the axe of the conqueror-king")
    assert gm.say("Lux orders Wat into danger").question["dice"] == "2d6+2"


def test_the_cloak_has_a_use_for_each_stat(gm):
    gm.say("give Lux the cloak of silent stars")
    assert gm["Lux"].gear["Cloak of Silent Stars"] == 6


@pytest.mark.parametrize(
    ("item", "pool", "held"), [("earworm wax", "earworm", 3), ("echo", "echo", 1)]
)
def test_hold_from_an_item(gm, item, pool, held):
    gm.say(f"give Lux the {item}", f"Lux uses the {item}")
    assert gm["Lux"].pools[pool] == held
    gm.say("Lux spends 1 hold")
    assert gm["Lux"].pools[pool] == held - 1


def test_a_vision_burns_one_use_of_the_herbs(gm):
    gm.say("give Lux sacred herbs", "Lux smokes the sacred herbs", "1 and 1")
    assert gm["Lux"].gear["Sacred Herbs"] == 2


def test_the_infinite_book_helps_on_a_twelve(gm):
    gm.say("give Avon the infinite book")
    assert "way out" not in gm.say("Avon spouts lore", "4 and 5").text
    assert "way out" in gm.say("Avon spouts lore", "5 and 5").text
    assert "way out" not in gm.say("Lux spouts lore", "6 and 6").text


def test_the_inspectacles_free_the_questions_on_a_ten(gm):
    gm.say("give Lux the inspectacles")
    assert "Any three" not in gm.say("Lux discerns realities", "4 and 4").text
    assert "Any three" in gm.say("Lux discerns realities", "5 and 5").text


def test_the_memento_buys_off_death(gm):
    gm.say("give Avon the lamented memento", "Avon takes 30 damage", "Memento")
    assert (gm["Avon"].status, gm["Avon"].gear) == ("stable", {})


def test_the_lodestone_shield_adds_armor_and_disarms(gm):
    assert "Disarm" not in gm.say("Lux defends", "5 and 5", "Lux spends a hold").text
    gm.say("cancel", "give Lux Timunn's armor and the lodestone shield")
    assert gm["Lux"].armor == 2
    assert "metal weapon" in gm.say("Lux spends a hold", "Disarm").text


def test_the_glaive_trades_a_blow_for_a_feeling(gm):
    gm.say("give Lux the violation glaive", "Lux hacks and slashes the Ogre", "5 and 5", "4")
    gm.say("Instill", "7")
    assert (gm.lost("Ogre"), gm.lost("Lux")) == (3, 7)


def test_the_vorpal_sword_pierces_and_severs(gm):
    gm.say("set the Ogre armor to 4", "give Lux the vorpal sword")
    assert "for good" in gm.say("Lux deals damage to the Ogre", "5").text
    assert gm.lost("Ogre") == 4


@pytest.mark.parametrize(
    ("thing", "price"),
    [
        ("a hovel", 20),
        ("a house", 2500),
        ("a keep", 75000),
        ("a peasant dowry", 20 - 13),
        ("a compelling bribe", 80 - 13),
        ("an irresistible offer", 500 - 13),
        ("a noble gift", 200),
        ("a crown", 5000),
    ],
)
def test_prices(gm, thing, price):
    gm.say("give Avon 80000 coins", f"Avon buys {thing}")
    assert gm["Avon"].coins == 80000 - price


def test_a_bag_of_holding_takes_the_weight_of_all_but_arms_and_armor(gm):
    gm.say("give Lux a long sword", "give Lux 500 coins", "give Lux 10 rations")
    assert gm["Lux"].weight == 2 + 5 + 2
    gm.say("give Lux a bag of holding")
    assert gm["Lux"].weight == 2
