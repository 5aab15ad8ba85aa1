"""Weight, the shop, armor and character creation."""

import pytest

# Price in silver and weight in stones. Mounts are apart, since each gets a sheet.
SHOP = """
    tinderbox 5 .25 | cooking pot 5 1 | frying pan 5 1 | tent for 1 25 1 | tent for 2 50 2
    fishing set 50 2 | ration 5 1 | waterskin 5 1 | healing herbs 100 1 | pipeweed 100 1
    caltrops bag 10 1 | torch 1 .25 | oil flask 10 .25 | lamp 10 1 | rope 10 1
    grappling hook 10 1 | chain 50 1 | padlock 100 .25 | manacles 20 1 | crowbar 20 1
    mirror 100 .25 | backpack 20 0 | scroll case 10 0 | vial case 10 0 | waterproof bag 100 0
    waterproof backpack 200 0 | raft 100 0 | boat 500 0 | shield 50 1 | gambeson 100 1
    mail 1000 1 | javelin 5 1 | spear 10 2 | light axe 50 1 | heavy axe 100 2 | dagger 20 .25
    shortsword 100 1 | longsword 150 2 | sling 2 .25 | bow 200 2
"""
WARES = [ware.strip().rsplit(" ", 2) for ware in SHOP.strip().replace("\n", "|").split("|")]
CREATION = ("create a character named Omar", "dice 3 4 5", "dice 6 2 6", "dice 1 1 6")


@pytest.mark.parametrize(("item", "cost", "weight"), WARES)
def test_the_shop(gm, item, cost, weight):
    gm.say(f"set Lux coins to {cost}", f"Lux buys {item}")
    assert (gm["Lux"].coins, gm["Lux"].weight) == (0, float(weight))


@pytest.mark.parametrize(
    ("mount", "cost", "load"), [("Donkey", 100, 10), ("Mule", 200, 15), ("Horse", 500, 20)]
)
def test_the_stable(gm, mount, cost, load):
    gm.say(f"set Lux coins to {cost}", f"Lux buys a {mount}")
    assert (gm["Lux"].coins, gm[mount].load) == (0, load)


@pytest.mark.parametrize(("coins", "weight"), [(224, 0), (225, 0.25), (300, 1)])
def test_coins_past_two_hundred_weigh(gm, coins, weight):
    gm.say(f"give Lux {coins} coins")
    assert gm["Lux"].weight == weight


def test_tiny_things_share_a_stone(gm):
    gm.say("give Lux a key (tiny)", "give Lux a thimble (tiny)")
    assert gm["Lux"].weight == 1


def test_one_backpack_doubles_capacity(gm):
    gm.say("Lux learns Strong Back")
    assert gm["Lux"].load == 6
    gm.say("give Lux 2 backpacks")
    assert gm["Lux"].load == 12


def test_mail_needs_a_gambeson_and_protectors_do_not_stack(gm):
    gm.say("give Lux mail")
    assert gm["Lux"].ac == 10
    gm.say("give Lux a gambeson and a shield", "Lux learns Protector", "Avon learns Protector")
    assert (gm["Lux"].ac, gm["Avon"].ac) == (17, 11)
    assert "disadvantage" in gm.say("Lux makes a strength save to swim").text


def test_armor_takes_a_minute_a_piece_and_half_with_help(gm):
    gm.say("give Lux mail and a gambeson", "Lux takes off her armor")
    assert (gm["Lux"].ac, gm.snapshot()["clock"]) == (10, 120)
    gm.say("Avon helps Lux put on her armor")
    assert (gm["Lux"].ac, gm.snapshot()["clock"]) == (14, 180)


def test_creation_from_the_dice_to_the_shop(saved):
    assert len(saved.say(*CREATION, "swap str and con").question["options"]) == 8
    saved.reopen()
    assert len(saved.say("Tough", "back", "Strong Back").question["options"]) == 18
    saved.say("Woodcutter", "buy a heavy axe and a backpack")
    saved.refused("buy a bow", "200", "80")
    assert saved.say("done").flows == []
    omar = saved["Omar"]
    assert omar.stats == {"str": 1, "dex": 2, "con": 3}
    assert (omar.hp, omar.coins, omar.load, omar.background) == (6, 80, 12, "Woodcutter")


def test_a_created_character_has_only_what_they_bought(gm):
    gm.say(*CREATION, "keep", "Tough", "Fisher", "done")
    gm.refused("Omar goes fishing", "fishing set")
    gm.refused("Omar attacks the Wolf with a bow", "bow")


def test_a_random_character_is_fit_for_the_road(gm):
    assert gm.say("create a random character named Omar").flows == []
    assert (gm["Omar"].rations, gm["Omar"].weight, gm["Omar"].coins) == (3, 7, 56)
