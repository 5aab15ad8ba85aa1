"""The Ranger of `classic`. Brianne has DEX +2, WIS +1, INT +0, CHA -1, 21 HP and d8."""

import re

import pytest

from tests.helpers import dice, seated

HIT = "Brianne deals damage to the Ogre"  # which has 1 armor
BITTEN = ("the Ogre attacks Brianne", "four on the dice")  # for 9
JOURNEY = "we undertake a perilous journey of 2 days"
NUMBERS = ("ferocity", "cunning", "guard", "wildness")


@pytest.fixture
def gm():
    with seated("classic") as gm:
        gm.say("give Brianne a hunter's bow, arrows and 5 rations")
        yield gm


def learn(gm, *moves):
    gm.say(*(f"Brianne learns {move}" for move in moves))


def test_creation(gm):
    gm.say("create a ranger named Nora", "suggested", "Elf", "Good", "Ash", "Wolf", "Fierce")
    for answer, count in (("fast, burly and calm", 3), ("hunt", 1), ("slow and lame", 2)):
        assert gm.last.question["pick"] == count
        gm.say(answer)
    gm.say("Bow and spear", "Arrows", "none", "none", "none")
    nora = gm["Nora"]
    assert (nora.max_hp, nora.load, nora.damage) == (21, 11, "d8")
    assert (nora.armor, nora.ammo, nora.weight) == (1, 6, 7)


def test_an_elf_succeeds_at_a_job_in_the_wilds(gm):
    reply = gm.say("set Brianne race to Elf", JOURNEY, "Brianne is the trailblazer", "Elf")
    assert "SUCCESS (Elf)" in reply.text


@pytest.mark.parametrize(("where", "left"), [("", 4), (" in the dungeon", 5), (" in town", 5)])
def test_a_human_eats_free_under_a_roof(gm, where, left):
    gm.say("set Brianne race to Human", f"we make camp{where}")
    assert gm["Brianne"].gear["rations"] == left


@pytest.mark.parametrize("race", ["Elf", "Human"])
def test_half_elven_has_both_races(gm, race):
    gm.say(f"set Brianne race to {race}", "set Brianne xp to 8")
    gm.say("Brianne levels up", "Half-Elven", "int")
    assert {"ranger_elf", "ranger_human"} <= {*gm["Brianne"].moves}


def test_half_elven_is_only_a_first_advance(gm):
    reply = gm.say("set Brianne level to 2", "set Brianne xp to 9", "Brianne levels up")
    assert "Camouflage" in reply.question["options"]
    assert "Half-Elven" not in reply.question["options"]


@pytest.mark.parametrize(("roll", "more"), [("4 and 5", True), ("3 and 3", False)])
def test_hunt_and_track(gm, roll, more):
    text = gm.say("Brianne hunts and tracks", roll).text
    assert "keep the trail" in text
    assert ("Quarry" in text) == more


@pytest.mark.parametrize(("roll", "free"), [("3 and 3", True), ("1 and 1", False)])
def test_observant(gm, roll, free):
    learn(gm, "Observant")
    assert ("One free" in gm.say("Brianne hunts and tracks", roll).text) == free


@pytest.mark.parametrize(
    ("part", "state"), [("head", "dazed"), ("arms", "disarmed"), ("legs", "hobbled")]
)
def test_a_called_shot_wounds_only_on_a_10(gm, part, state):
    gm.say("Brianne calls her shot at the Ogre", "2 and 3", part)
    assert (gm["Ogre"].conditions, gm.lost("Ogre"), gm.last.question) == ([state], 0, None)
    gm.say(f"Brianne makes a called shot to the {part} of the Ogre", "4 and 4", "dice 5")
    assert gm.lost("Ogre") == 4


class TestCompanion:
    @pytest.mark.parametrize(
        ("base", "numbers"),
        [
            ("Sturdy", [2, 1, 1, 1]),
            ("Keen", [2, 2, 0, 1]),
            ("Clever", [1, 2, 1, 1]),
            ("Fierce", [3, 1, 1, 2]),
        ],
    )
    def test_its_numbers(self, gm, base, numbers):
        gm.say(f"Brianne picks {base}")
        assert [gm["Brianne"].pools.get(name, 0) for name in NUMBERS] == numbers

    @pytest.mark.parametrize(
        ("call", "helped"),
        [
            (HIT, "d8+2"),
            ("Brianne hunts and tracks", "2d6+3"),
            ("Brianne discerns realities", "2d6+3"),
            ("Brianne parleys with the Ogre", "2d6+1"),
        ],
    )
    def test_it_adds_to_a_roll(self, gm, call, helped):
        assert dice(gm, "Brianne picks Keen", call, "Companion") == helped

    def test_it_adds_its_armor(self, gm):
        gm.say("Brianne picks Sturdy", "give Brianne leather armor", *BITTEN, "Companion")
        assert gm.lost("Brianne") == 9 - 2

    @pytest.mark.parametrize(("base", "roll"), [("Keen", "2d6+1"), ("Fierce", "2d6+2")])
    def test_its_instinct_helps_whoever_interferes(self, gm, base, roll):
        gm.say(f"Brianne picks {base}", "Brianne's companion gets in the way of Lux")
        assert dice(gm, "Lux interferes with Brianne") == roll

    @pytest.mark.parametrize("rest", ["we make camp", "Brianne rests with her companion"])
    def test_a_best_friend_takes_a_blow_and_must_rest(self, gm, rest):
        gm.say("Brianne picks Keen", "Brianne learns Man's Best Friend", *BITTEN, "Best friend")
        assert gm.lost("Brianne") == 0
        assert not gm.say(*BITTEN).offers
        assert not gm.say(HIT).offers
        assert dice(gm, "cancel", rest, HIT, "Companion") == "d8+2"

    def test_well_trained(self, gm):
        gm.say("Brianne picks Sturdy", "Brianne picks trainings", "Hunt")
        assert "Hunt and Guard" in gm.say("Brianne learns Well-Trained", "Guard").text

    def test_an_unnatural_ally(self, gm):
        gm.say("Brianne picks Sturdy", "Brianne picks trainings", "Hunt")
        assert "Hunt and Guard" in gm.say("Brianne learns Unnatural Ally", "Guard").text
        assert [gm["Brianne"].pools[name] for name in NUMBERS] == [4, 1, 1, 2]
        assert dice(gm, HIT, "Companion") == "d8+4"

    def test_a_special_trick_is_another_classs_move(self, gm):
        gm.say("set Brianne level to 5", "set Brianne xp to 12", "Brianne levels up")
        gm.say("Special Trick", "Thief", "Evasion", "int")
        assert "evasion" in gm["Brianne"].moves


@pytest.mark.parametrize(
    ("moves", "call", "says"),
    [
        (["Wild Empathy"], "Brianne speaks with the animals", "talk to each other"),
        (["Wild Empathy", "Wild Speech"], "Brianne uses Wild Speech", "nor planar"),
        (["Camouflage"], "Brianne camouflages herself", "do not stir"),
    ],
)
def test_a_move_of_pure_fiction(gm, moves, call, says):
    learn(gm, *moves)
    assert says in gm.say(call).text


def test_familiar_prey_and_hunters_prey(gm):
    assert dice(gm, "Brianne learns Familiar Prey", "Brianne spouts lore") == "2d6"
    assert dice(gm, "Brianne spouts lore", "Familiar Prey") == "2d6+1"
    learn(gm, "Hunter's Prey")
    assert "ask you anything" not in gm.say("Brianne uses Hunter's Prey", "5 and 5").text
    assert "ask you anything" in gm.say("Brianne uses Hunter's Prey", "5 and 6").text


def test_vipers_strike_and_fangs(gm):
    assert dice(gm, "Brianne learns Viper's Strike", HIT, "Viper's Strike") == "d8+d4"
    assert dice(gm, "Brianne learns Viper's Fangs", HIT, "Viper's Fangs") == "d8+d8"


def test_blot_out_the_sun_rolls_once_for_all(gm):
    gm.say("Brianne learns Blot Out the Sun", "add monster Troll with 10 hp")
    gm.say("Brianne blots out the sun at the Ogre and the Troll", "4 and 4", "dice 5")
    assert (gm.lost("Ogre"), gm.lost("Troll"), gm["Brianne"].ammo) == (4, 5, 2)


def test_smaugs_belly_pierces(gm):
    learn(gm, "Smaug's Belly")
    gm.say("add monster Drake with 10 hp, 3 armor", "Brianne volleys the Drake", "4 and 4")
    gm.say("Smaug's Belly", "dice 5")
    assert gm.lost("Drake") == 5 - 1


def test_god_amidst_the_wastes_casts_as_a_first_level_cleric(gm):
    gm.say("set Brianne level to 5", "Brianne learns God Amidst the Wastes")
    assert "Animate Dead" not in gm.say("Brianne communes").question["options"]
    assert dice(gm, "Bless and Sanctuary", "Brianne casts bless") == "2d6+1"


def test_follow_me_takes_two_jobs(gm):
    gm.say(JOURNEY, "Brianne is the trailblazer", "4 and 5")
    gm.refused("Brianne is the scout")
    assert gm.say("Brianne learns Follow Me", "Brianne is the scout", "4 and 4").roll["total"] == 9
    gm.refused("Brianne is the quartermaster")


@pytest.mark.parametrize("throws", [("5 and 5", "1 and 2"), ("1 and 2", "5 and 5")])
@pytest.mark.parametrize("first", [[], ["Lux is the scout", "4 and 4"]])
def test_a_striders_better_roll_counts_for_both_jobs(gm, throws, first):
    learn(gm, "Follow Me", "Strider")
    gm.say("give everyone 5 rations", JOURNEY, *first, "Brianne is the quartermaster", throws[0])
    text = gm.say("Brianne is the trailblazer", throws[1]).text
    gm.finish()
    assert ("Strider" in text, "MISS" in text, gm["Brianne"].xp) == (True, False, 0)
    assert gm["Avon"].rations == 5 - (int(re.search(r"\d+", JOURNEY)[0]) - 1)


def test_the_companions_numbers_go_by_the_books_words(gm):
    gm.say("Brianne picks Fierce")
    text = gm.say("show Brianne").text
    assert ("1 companion armor" in text, "2 instinct" in text) == (True, True)


@pytest.mark.parametrize("lines", [["Brianne sets the watch"], ["we make camp", "Safe place"]])
def test_a_safe_place_lasts_the_night(gm, lines):
    assert dice(gm, "Brianne learns A Safe Place", *lines, "Lux takes watch") == "2d6+1"
    assert dice(gm, "we make camp", "Lux takes watch") == "2d6"


def test_a_safer_place_also_gives_forward(gm):
    learn(gm, "A Safe Place", "A Safer Place")
    assert gm.say("we make camp", "Safer place", "Lux takes watch", "3 and 3").roll["total"] == 7
    assert dice(gm, "Lux defies danger with str") == "2d6+3"
