"""The Fighter of `classic`. Lux has STR +2, DEX +1, CON +1, WIS +0, CHA -1, 25 HP and d10."""

import pytest

from tests.helpers import dice, seated

HACK = "Lux hacks and slashes the Ogre"  # which has 1 armor
HIT = "Lux deals damage to the Ogre"


@pytest.fixture
def gm():
    with seated("classic") as gm:
        gm.say("add monster Troll with 40 hp")
        yield gm


def learn(gm, *moves):
    gm.say(*(f"Lux learns {move}" for move in moves))


def create(gm, *enhancements, kit=("Chainmail", "Coins and Shield")):
    gm.say("create a fighter named Hob", "suggested", "Dwarf", "Good", "Axe", "Close")
    return gm.say(*enhancements, "Ancient", *kit, "none", "none", "none")


def test_the_numbers(gm):
    lux = gm["Lux"]
    assert (lux.max_hp, lux.load, lux.damage) == (25, 14, "d10")


def test_the_gear(gm):
    create(gm, "Sharp and Glows", kit=("Scale armor", "Healing potions and Coins"))
    hob = gm["Hob"]
    assert (hob.armor, hob.coins, hob.weight) == (2, 22, 2 + 1 + 3)
    assert (hob.gear["healing potion"], hob.gear["rations"]) == (2, 5)


@pytest.mark.parametrize(
    ("race", "call", "plain", "bent"),
    [
        ("Dwarf", "Lux parleys with the Ogre", "2d6-1", "2d6+1"),
        ("Elf", HACK, "2d6+2", "2d6+1"),
        ("Halfling", "Lux defies danger with dex", "2d6+1", "2d6+2"),
    ],
)
def test_a_race_bends_a_roll(gm, race, call, plain, bent):
    assert dice(gm, f"set Lux race to {race}", call) == plain
    assert dice(gm, call, race) == bent


def test_a_human_rerolls_damage_once_a_battle(gm):
    gm.say("set Lux race to Human", HACK, "4 and 4", "dice 2", "second chance", "dice 6")
    assert gm.lost("Ogre") == 6 - 1
    assert "Second chance" not in gm.say(HACK, "4 and 4", "dice 2").offers
    gm.refused("Lux spends a second chance")
    gm.say("end scene")
    assert gm["Lux"].pools["second_chance"] == 1


def test_a_human_rerolls_anothers_damage(gm):
    gm.say("set Lux race to Human", "the Ogre attacks Avon", "seven on the dice")
    gm.say("Lux spends a second chance", "one on the dice")
    assert (gm.lost("Avon"), gm["Lux"].pools["second_chance"]) == (1 + 5, 0)


@pytest.mark.parametrize(("roll", "says"), [("4 and 4", "3 of these"), ("2 and 3", "2 of these")])
def test_bend_bars_lift_gates(gm, roll, says):
    assert says in gm.say("Lux bends bars", roll).text


def test_armored_ignores_clumsy(gm):
    gm.say("give Lux plate", "give Brianne plate")
    assert dice(gm, "Lux defies danger with dex") == "2d6+1"
    assert dice(gm, "Brianne defies danger with dex") == "2d6+1"  # from +2


class TestSignatureWeapon:
    @pytest.mark.parametrize(
        ("enhancements", "lost", "weight"),
        [
            ("Hooks and spikes, Serrated edges", 4 + 2 - 1, 3),
            ("Sharp and Well-crafted", 4, 1),
            ("Huge and Glows", 4 - 1, 2),
        ],
    )
    def test_enhancements_add_up(self, gm, enhancements, lost, weight):
        create(gm, enhancements)
        text = gm.say("Hob deals damage to the Ogre", "four on the dice").text
        assert (gm.lost("Ogre"), gm["Hob"].weight) == (lost, 5 + weight)
        assert ("messy" in text) == ("Huge" in enhancements)

    def test_perfectly_weighted_is_precise(self, gm):
        create(gm, "Perfectly weighted and Glows")
        assert "DEX" in gm.say("Hob hacks and slashes the Ogre").text

    def test_versatile_has_a_second_range(self, gm):
        assert "close, reach" in create(gm, "Versatile and Glows", "Also reach").text

    def test_improved_weapon_adds_an_enhancement(self, gm):
        create(gm, "Sharp and Glows")
        gm.say("Hob learns Improved Weapon", "Serrated edges")
        assert dice(gm, "Hob deals damage to the Ogre") == "d10+1"

    def test_improved_weapon_may_add_a_range(self, gm):
        create(gm, "Sharp and Glows")
        asked = gm.say("Hob learns Improved Weapon", "Versatile").question
        assert asked["options"] == ["Also hand", "Also reach"]

    def test_a_blacksmith_records_a_grafted_power(self, gm):
        learn(gm, "Blacksmith")
        assert "grafted powers: Flame" in gm.say("Lux reforges her weapon", "Flame").text


def test_merciless_and_bloodthirsty(gm):
    assert dice(gm, "Lux learns Merciless", HIT) == "d10+d4"
    assert dice(gm, "Lux learns Bloodthirsty", HIT) == "d10+d8"


@pytest.mark.parametrize(("roll", "says"), [("5 and 6", "useful detail"), ("4 and 4", "vague")])
def test_heirloom(gm, roll, says):
    assert says in gm.say("Lux learns Heirloom", "Lux consults her weapon", roll).text


def test_armor_mastery_trades_armor_for_a_blow(gm):
    gm.say("Lux learns Armor Mastery", "give Lux scale mail")
    gm.say("the Ogre attacks Lux", "four on the dice", "Armor Mastery")
    assert (gm.lost("Lux"), gm["Lux"].armor) == (0, 1)


def test_armored_perfection_also_gives_forward_on_the_attacker(gm):
    learn(gm, "Armor Mastery", "Armored Perfection")
    gm.say("give Lux a shield", "the Ogre attacks Lux", "four on the dice", "Armored Perfection")
    assert (gm.lost("Lux"), gm["Lux"].armor) == (0, 0)
    assert dice(gm, "Lux hacks and slashes the Troll") == "2d6+2"
    assert dice(gm, HACK) == "2d6+3"


@pytest.mark.parametrize(
    ("move", "call", "plain", "bent"),
    [
        ("Seeing Red", "Lux discerns realities", "2d6", "2d6+1"),
        ("Interrogator", "Lux parleys with the Ogre", "2d6-1", "2d6+2"),
    ],
)
def test_a_move_bends_a_roll(gm, move, call, plain, bent):
    assert dice(gm, f"Lux learns {move}", call) == plain
    assert dice(gm, call, move) == bent


@pytest.mark.parametrize(
    ("moves", "then"),
    [(["Scent of Blood"], "d10+d4"), (["Scent of Blood", "Taste of Blood"], "d10+d8")],
)
def test_blood_is_for_the_next_blow_on_the_same_foe(gm, moves, then):
    learn(gm, *moves)
    assert gm.say(HACK, "4 and 4").question["dice"] == "d10"
    assert dice(gm, "two on the dice", "Lux deals damage to the Troll") == "d10"
    assert gm.say(HIT).question["dice"] == then
    assert dice(gm, "dice 1 1", HIT) == "d10"


def test_iron_hide_and_steel_hide_add_to_armor(gm):
    gm.say("give Lux chainmail", "Lux learns Iron Hide")
    assert gm["Lux"].armor == 2
    learn(gm, "Steel Hide")
    assert gm["Lux"].armor == 3


@pytest.mark.parametrize(("level", "reached"), [(5, False), (6, True)])
def test_multiclassing_counts_a_level_lower(gm, level, reached):
    gm.say(f"set Lux level to {level}", "set Lux xp to 13", "Lux levels up")
    options = gm.say("Multiclass Dabbler", "Thief").question["options"]
    assert "Backstab" in options
    assert ("Evasion" in options) == reached


def test_an_initiate_borrows_a_second_move(gm):
    gm.refused("Lux learns Multiclass Initiate", "Multiclass Dabbler")
    gm.say("set Lux level to 5", "set Lux xp to 25")
    gm.say("Lux levels up", "Multiclass Dabbler", "Thief", "Backstab", "int")
    gm.say("Lux levels up", "Multiclass Initiate", "Thief", "Evasion", "int")
    assert {"backstab", "evasion"} <= {*gm["Lux"].moves}


@pytest.mark.parametrize(("roll", "hold"), [("5 and 6", 2), ("4 and 4", 1), ("1 and 1", 0)])
def test_evil_eye_holds(gm, roll, hold):
    learn(gm, "Seeing Red", "Evil Eye")
    gm.say("Lux gives them the evil eye", roll)
    assert gm["Lux"].pools["evil_eye"] == hold
    if hold:
        gm.say("Lux spends a hold to stare")
        assert gm["Lux"].pools["evil_eye"] == hold - 1


def test_through_deaths_eyes(gm):
    learn(gm, "Through Death's Eyes")
    assert "and another to fall" in gm.say("Lux goes into battle", "5 and 5").text
    assert "or else" in gm.say("Lux goes into battle", "4 and 4").text
    assert dice(gm, "Lux goes into battle", "1 and 1", HACK) == "2d6+1"
    assert dice(gm, "end scene", "Lux bends bars") == "2d6+2"


def test_eye_for_weaponry(gm):
    learn(gm, "Eye for Weaponry")
    assert "its damage" in gm.say("Lux looks over its weaponry").text


@pytest.mark.parametrize(("roll", "awed"), [("4 and 5", False), ("5 and 5", True)])
def test_a_superior_warrior_awes_on_a_12(gm, roll, awed):
    assert ("awed" in gm.say("Lux learns Superior Warrior", HACK, roll).text) == awed
    gm.say("four on the dice")
    assert gm.lost("Ogre") == 3
