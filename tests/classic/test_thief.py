"""The Thief of `classic`. Omar has DEX +2, WIS +1, CHA +1, INT +0, 15 HP and d8."""

import pytest

from tests.helpers import dice, seated

HIT = "Omar deals damage to the Ogre"  # which has 1 armor
STAB = ("Omar backstabs the Ogre", "2 and 3", "deep cut")
BITTEN = ("the Ogre attacks Omar", "four on the dice")  # for 9


@pytest.fixture
def gm():
    with seated("classic") as gm:
        gm.say("add Omar the thief")
        yield gm


def learn(gm, *moves):
    gm.say(*(f"Omar learns {move}" for move in moves))


@pytest.mark.parametrize("poison", ["Oil of Tagit", "Bloodweed", "Goldenroot", "Serpent's Tears"])
def test_a_thief_starts_with_three_doses_and_brews_three_more(gm, poison):
    gm.say("create a thief named Rook", "suggested", "Human", "Evil", poison)
    gm.say("Rapier", "Throwing daggers", "Healing potion", *["none"] * 4)
    rook = gm["Rook"]
    assert (rook.max_hp, rook.load, rook.damage, rook.armor, rook.coins) == (15, 8, "d8", 1, 10)
    assert (rook.gear[poison.lower()], rook.gear["throwing dagger"]) == (3, 3)
    gm.say("Rook brews some poison")
    assert gm["Rook"].gear[poison.lower()] == 6


def test_a_halfling_deals_more_at_range(gm):
    gm.say("set Omar race to Halfling", "give Omar a ragged bow, arrows and a dagger")
    assert dice(gm, "Omar volleys the Ogre", "4 and 4") == "d8+2"
    assert dice(gm, "Omar hacks and slashes the Ogre", "6 and 6") == "d8"


@pytest.mark.parametrize(
    ("call", "roll"), [("Omar spouts lore", "2d6+1"), ("Omar discerns realities", "2d6+2")]
)
def test_a_human_knows_crime(gm, call, roll):
    assert dice(gm, "set Omar race to Human", call, "Human") == roll


@pytest.mark.parametrize(
    ("roll", "hold"), [("1 and 1", 0), ("2 and 3", 1), ("4 and 4", 3), ("5 and 5", 3)]
)
def test_trap_expert_holds_and_the_cautious_hold_one_more(gm, roll, hold):
    gm.say("Omar checks for traps", roll)
    assert gm["Omar"].pools["trap_expert"] == hold
    for move in ("Cautious", "Extremely Cautious"):
        text = gm.say(f"Omar learns {move}", "Omar checks for traps", roll).text
        assert gm["Omar"].pools["trap_expert"] == hold + 1
        assert ("next trap" in text) == ((move, roll) == ("Extremely Cautious", "5 and 5"))
    assert "concealed" in gm.say("Omar spends a hold on hidden").text
    assert gm["Omar"].pools["trap_expert"] == hold


@pytest.mark.parametrize(
    ("call", "roll", "says"),
    [
        ("Omar picks the lock", "4 and 4", "no trouble"),
        ("Omar picks the lock", "2 and 3", "suspicion, danger and cost"),
        ("Omar puts the word out", "5 and 4", "the very thing"),
        ("Omar puts the word out", "3 and 3", "Strings"),
        ("Omar names his escape route", "4 and 4", "They are gone."),
        ("Omar names his escape route", "2 and 3", "They may stay"),
    ],
)
def test_a_rolled_move_at_each_hit(gm, call, roll, says):
    learn(gm, "Connections", "Escape Route")
    assert says in gm.say(call, roll).text


class TestBackstab:
    def test_damage_is_one_of_the_choices(self, gm):
        gm.say("Omar backstabs the Ogre", "2 and 3", "slip away")
        assert (gm.lost("Ogre"), gm.last.question) == (0, None)
        assert dice(gm, *STAB) == "d8+d6"

    def test_a_10_has_two_choices(self, gm):
        gm.say("Omar backstabs the Ogre", "4 and 4", "deep cut and cut armor", "dice 3 2")
        assert (gm.lost("Ogre"), gm["Ogre"].armor) == (5, 0)

    def test_the_upper_hand_is_for_the_first_to_use_it(self, gm):
        gm.say("Omar backstabs the Ogre", "2 and 3", "upper hand")
        assert gm.say("Lux defies danger with str", "Upper hand", "4 and 4").roll["total"] == 11
        assert not gm.say("Omar picks the lock").offers

    @pytest.mark.parametrize(
        ("weapon", "cheap", "dirty", "other"),
        [
            ("dagger", "d8+d6+d6", "d8+d8+d6", "d8+d4"),
            ("rapier", "d8+d6+d6", "d8+d8+d6", "d8+d4"),
            ("short sword", "d8+d6", "d8+d6", "d8"),
        ],
    )
    def test_cheap_shot_and_dirty_fighter(self, gm, weapon, cheap, dirty, other):
        assert dice(gm, f"give Omar a {weapon}", "Omar learns Cheap Shot", *STAB) == cheap
        assert dice(gm, HIT) == "d8"
        assert dice(gm, "Omar learns Dirty Fighter", *STAB) == dirty
        assert dice(gm, HIT) == other


@pytest.mark.parametrize(
    ("move", "call", "says"),
    [
        (None, "Omar uses Flexible Morals", "your alignment"),
        ("Wealth and Taste", "Omar flaunts his wealth", "must have it"),
        ("Shoot First", "Omar uses Shoot First", "acting first"),
        ("Poison Master", "Omar uses Poison Master", "safe in your hands"),
        ("Envenom", "Omar envenoms his blade", "by touch"),
        ("Disguise", "Omar disguises himself", "betray you"),
    ],
)
def test_a_move_of_pure_fiction(gm, move, call, says):
    if move:
        learn(gm, move)
    assert says in gm.say(call).text


def test_a_brewer_and_an_alchemist_make_three_doses(gm):
    gm.say("Omar learns Brewer", "Omar brews a different poison", "Goldenroot")
    gm.say("Omar learns Alchemist", "Omar uses Alchemist", "Bloodweed")
    assert "Diluted" in gm.say("Omar invents a new poison").text
    assert gm["Omar"].gear == {"goldenroot": 3, "bloodweed": 3, "brewed poison": 3}


@pytest.mark.parametrize(
    ("moves", "armor"), [(["Underdog"], 0), (["Underdog", "Serious Underdog"], 1)]
)
def test_an_underdog_has_more_armor_when_outnumbered(gm, moves, armor):
    learn(gm, *moves)
    gm.say(*BITTEN, "Underdog")
    assert (gm["Omar"].armor, gm.lost("Omar")) == (armor, 9 - armor - 1)


@pytest.mark.parametrize(("roll", "better"), [("5 and 4", False), ("5 and 5", True)])
def test_evasion_betters_a_12(gm, roll, better):
    reply = gm.say("Omar learns Evasion", "Omar defies danger with dex", roll)
    assert ("rise above" in reply.text) == better


def test_a_strong_arm_throws_a_melee_weapon(gm):
    gm.say("Omar learns Strong Arm, True Aim", "give Omar a long sword")
    gm.say("Omar volleys the Ogre with the long sword", "4 and 4", "dice 4")
    assert gm.lost("Ogre") == 4 + 1 - 1
    assert "long sword" not in gm["Omar"].gear


def test_a_heist_gives_everyone_forward(gm):
    assert "give chase" in gm.say("Omar learns Heist", "Omar plans a heist").text
    assert gm.say("Lux defies danger with str", "Heist", "4 and 4").roll["total"] == 11
    assert gm.say("Omar picks the lock", "Heist", "4 and 4").roll["total"] == 11
    assert not gm.say("Omar picks the lock").offers


@pytest.mark.parametrize(
    "line", ["she'll skip the roll and just deal her damage", "Wren deals damage"]
)
def test_dealing_damage_takes_backstabs_offer(classic, line):
    classic.say("add Wren the thief", "Wren backstabs the Ogre", line)
    assert classic.say("5").question is None
    assert classic.lost("Ogre") == 4


def test_the_offer_to_skip_the_roll_goes_with_the_roll(classic):
    assert not classic.say("add Wren the thief", "Wren backstabs the Ogre", "10").offers
