"""The Barbarian of `classic`. Omar has STR +2, DEX +1, CON +1, CHA +0, 23 HP and d10."""

import pytest

from tests.helpers import dice, seated

HACK = "Omar hacks and slashes the Troll"
DEFY = "Omar defies danger with dex"


@pytest.fixture
def gm():
    with seated("classic") as gm:
        gm.say("add Omar the barbarian with str 16 dex 13 con 15 int 8 wis 9 cha 12")
        gm.say("add monster Troll with 40 hp")
        yield gm


def create(gm, defense, gear):
    gm.say("create a barbarian named Gorm", "suggested", "Chaotic", "conquest and fame")
    gm.say(defense, "Axe", gear, *["none"] * 4)


def test_the_numbers(gm):
    assert (gm["Omar"].max_hp, gm["Omar"].load, gm["Omar"].damage) == (23, 10, "d10")


def test_unencumbered_is_armor_until_a_shield_is_carried(gm):
    create(gm, "Unencumbered", "Supplies")
    assert (gm["Gorm"].armor, gm["Gorm"].rations) == (1, 10)
    gm.say("give Gorm a shield")
    assert gm["Gorm"].armor == 1


def test_full_plate_ignores_clumsy(gm):
    create(gm, "Full Plate", "Supplies")
    assert dice(gm, "give Gorm plate", "Gorm defies danger with dex") == "2d6+1"


def test_a_sheet_from_paper_learns_its_defense(gm):
    gm.say("Omar learns Unencumbered, Unharmed")
    assert gm["Omar"].armor == 1


@pytest.mark.parametrize(
    "lines", [(DEFY, "appetite"), (f"{DEFY} for glory",), (f"{DEFY}, chasing his appetite",)]
)
def test_an_appetite_rolls_a_d6_and_a_d8(gm, lines):
    assert dice(gm, *lines) == "d6+d8+1"
    assert dice(gm, DEFY) == "2d6+1"


@pytest.mark.parametrize(
    ("throw", "total", "trouble"),
    [
        ("5 and 2", 8, "d6 beats the d8"),
        ("2 and 5", 8, ""),
        ("4 and 4", 9, ""),
        ("8 and 3", 12, ""),
        ("total 9", 9, "If Omar's d6 beat the d8"),
        ("total 15", 15, ""),
    ],
)
def test_a_higher_d6_brings_a_complication(gm, throw, total, trouble):
    reply = gm.say(DEFY, "appetite", throw)
    assert f"= {total} " in reply.text or f": {total}" in reply.text
    assert trouble in reply.text
    assert ("complication" in reply.text) == bool(trouble)


def test_throws_that_a_d6_and_a_d8_cannot_give(gm):
    gm.say(DEFY, "appetite")
    gm.refused("7 and 8", "d6")
    gm.refused("total 16", "15")


def test_the_odds_of_an_appetite(gm):
    assert "56.2%" in gm.say(f"odds {HACK} with appetite").text  # 27 of 48


def test_squire_rolls_both_dice_and_sees_the_complication(gm):
    replies = [gm.say(DEFY, "appetite", "roll").text for _ in range(12)]
    faces = [text.split(": ")[1].split(",")[0].split(" + ") for text in replies]
    assert max(int(d8) for _, d8 in faces) > 6
    assert ["complication" in text for text in replies] == [d6 > d8 for d6, d8 in faces]


def test_the_upper_hand(gm):
    assert gm.say("Omar takes 30 damage").question["dice"] == "2d6+1"
    gm.say("3 and 3", "own offer", "yes")
    assert gm["Omar"].status == "stable"


def test_a_challenge_adds_damage_for_the_scene(gm):
    gm.say("Omar bellows a challenge", "5 and 5")
    assert dice(gm, "Omar deals damage to the Troll") == "d10+2"
    assert dice(gm, "Lux deals damage to the Troll") == "d10"
    assert dice(gm, "end scene", "Omar deals damage to the Troll") == "d10"


def test_indestructible_hunger(gm):
    gm.say("Omar learns Indestructible Hunger", "Omar takes 9 damage", "indestructible hunger")
    assert (gm.lost("Omar"), dice(gm, DEFY)) == (0, "2d6")
    assert not gm.say("Omar takes 2 damage").offers
    assert dice(gm, "Omar sates his appetite", DEFY) == "2d6+1"


def test_a_good_day_to_die(gm):
    gm.say("Omar learns A Good Day to Die", "set Omar con to 18")
    assert [dice(gm, f"set Omar hp to {hp}", DEFY) for hp in (3, 2, 1)] == [
        "2d6+1",
        "2d6+2",
        "2d6+2",
    ]
    gm.say("set Omar con to 9")
    assert [dice(gm, f"set Omar hp to {hp}", DEFY) for hp in (2, 1)] == ["2d6+1", "2d6+2"]


def test_appetites_are_added_and_traded(gm):
    gm.say("Omar picks appetites", "1 and 2", "Omar learns Still Hungry", "conquest")
    gm.say("Omar learns More! Always More!", "Omar resolves an appetite", "conquest", "riches")
    assert "Pure destruction, Power over others, Riches and property" in gm.say("show Omar").text
    assert gm["Omar"].xp == 1


def test_xp_for_the_homeland_and_for_crushed_foes(gm):
    gm.say("set Omar race to Outsider", "Omar tells of his homeland")
    gm.say("Omar learns What Is Best in Life", "end of session", "none", "none", "best in life")
    assert gm["Omar"].xp == 2


def test_a_feat_of_strength_helps_one_parley(gm):
    gm.say("Omar learns My Love for You Is Like a Truck")
    gm.say("Omar performs a feat of strength for the Troll")
    assert dice(gm, "Omar parleys with the Troll") == "2d6+1"


def test_war_cry_rallies_allies(gm):
    gm.say("Omar learns War Cry", "Omar roars a battle cry", "4 and 4", "rally")
    assert dice(gm, "Lux defies danger with dex") == "2d6+2"


def test_healthy_distrust_lifts_a_miss(gm):
    gm.say("Omar learns Healthy Distrust", DEFY, "1 and 2")
    assert "PARTIAL" in gm.say("healthy distrust").text
    assert gm["Omar"].xp == 0


def test_samson_costs_a_debility(gm):
    gm.say("Omar learns Samson", "Omar breaks free of his chains", "weak")
    assert gm["Omar"].debilities == ["weak"]


def test_khan_of_khans_pays_the_hirelings(gm):
    gm.say("add hireling Wat with loyalty 2, warrior 3, cost money", "mark Wat unpaid")
    gm.say("Omar learns Khan of Khans", "Omar uses Khan of Khans")
    assert not gm["Wat"].conditions


def test_appetite_for_destruction_borrows_from_three_classes(gm):
    text = gm.say("set Omar xp to 8", "Omar levels up", "Appetite for Destruction").text
    assert [name in text for name in ("Bard", "Fighter", "Thief", "Wizard")] == [1, 1, 1, 0]
