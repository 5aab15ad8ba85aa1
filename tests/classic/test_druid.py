"""The Druid of `classic`, entry by entry."""

import pytest


@pytest.fixture
def gm(classic):
    classic.say("add Omar the druid with str 12 dex 9 con 13 int 8 wis 16 cha 12")
    return classic


def learn(gm, *moves):
    gm.say(*(f"Omar learns {move}" for move in moves))


def create(gm, *answers):
    """Make Fern, giving each answer where it is on offer and "random" elsewhere."""
    gm.say("create a druid named Fern", "Suggested")
    left = list(answers)
    while gm.last.question:
        gm.say(left.pop(0) if left and f" {left[0]}" in gm.last.text else "random")
    assert not left
    return gm["Fern"]


def shape(gm):
    return "shifted" in gm["Omar"].conditions, gm["Omar"].pools["shapeshifter"]


def parley_bonus(gm):
    return gm.say("Omar parleys", "4 and 4").roll["total"] - 8


def test_the_starting_numbers(gm):
    omar = gm["Omar"]
    assert (omar.max_hp, omar.load, omar.damage) == (6 + 13, 6, "d6")


def test_the_starting_gear_and_land(gm):
    fern = create(gm, "The River Delta", "Wooden shield", "Shillelagh", "Antitoxin")
    assert (fern.armor, fern.weight, fern.picks["land"]) == (1, 1 + 2, ["The River Delta"])
    assert fern.picks["tell"]


@pytest.mark.parametrize(("race", "told"), [("Elf", "Great Forest"), ("Human", "farm")])
def test_a_race_widens_the_shapes(gm, race, told):
    assert told in gm.say(f"set Omar race to {race}", f"Omar uses {race}").text


def test_a_halfling_heals_the_camp_a_d6_more(gm):
    gm.say("set Omar race to Halfling", "set Lux hp to 1", "set Omar hp to 1", "we make camp", "4")
    assert (gm["Lux"].hp, gm["Omar"].hp) == (1 + 13 + 4, 1 + 10 + 4)


def test_a_druid_eats_nothing(gm):
    gm.say("give Omar 5 rations", "give Lux 5 rations", "we make camp")
    assert (gm["Omar"].rations, gm["Lux"].rations) == (5, 4)


@pytest.mark.parametrize(
    ("moves", "line", "told"),
    [
        ((), "Omar speaks with the animals", "understand"),
        (["Eyes of the Tiger"], "Omar marks an animal", "seeing through an animal"),
        (["Thing-Talker"], "Omar speaks with the stones", "rocks"),
        (["Thing-Talker", "World-Talker"], "Omar speaks with the elements", "Fire"),
        (["Weather Weaver"], "Omar weaves the weather", "dawn"),
    ],
)
def test_a_move_of_pure_fiction_is_read_out(gm, moves, line, told):
    learn(gm, *moves)
    assert told in gm.say(line).text


@pytest.mark.parametrize(("dice", "hold"), [("4 and 4", 3), ("3 and 2", 2), ("2 and 2", 1)])
def test_shapeshifting_holds_at_every_tier(gm, dice, hold):
    gm.say("Omar turns into a hawk", dice)
    assert shape(gm) == (True, hold)


def test_the_shape_ends_with_the_last_hold(gm):
    gm.say("Omar shapeshifts", "7", "Omar spends 1 hold")
    assert shape(gm) == (True, 1)
    gm.say("Omar spends 1 hold")
    assert shape(gm) == (False, 0)


def test_changing_back_loses_the_hold(gm):
    gm.say("Omar shapeshifts", "10", "Omar changes back")
    assert shape(gm) == (False, 0)


def test_studied_essence_adds_forms(gm):
    gm.say("Omar studies its essence", "owl", "Omar studies its essence", "boar")
    assert gm["Omar"].picks["forms"] == ["owl", "boar"]


def test_two_of_the_rangers_moves(gm):
    for level, *left in (
        (2, "Hunter's Brother", "Hunt and Track"),
        (6, "Stalker's Sister", "Called Shot"),
    ):
        gm.say(f"set Omar level to {level - 1}", "set Omar xp to 12", "Omar levels up")
        while gm.last.question:
            gm.say(left.pop(0) if left and left[0] in gm.last.text else "1")
    assert {"hunt_and_track", "called_shot"} <= set(gm["Omar"].moves)


@pytest.mark.parametrize(
    ("moves", "die"),
    [(["Red of Tooth and Claw"], 8), (["Red of Tooth and Claw", "Blood and Thunder"], 10)],
)
def test_a_dangerous_shape_has_a_bigger_die(gm, moves, die):
    learn(gm, *moves)
    assert not gm.say("Omar deals damage to the Ogre").offers
    gm.say("1", "Omar shapeshifts", "10")
    assert f"roll d{die}" in gm.say("Omar deals damage to the Ogre", "Claws").text
    gm.say(str(die))
    assert gm.lost("Ogre") == die - 1


@pytest.mark.parametrize(
    ("move", "success", "partial", "after_a_miss"),
    [
        ("Communion of Whispers", "clear and useful", "hard to read", -1),
        ("Elemental Mastery", "2 of these", "1 of these", 0),
    ],
)
def test_a_roll_with_wis_at_each_tier(gm, move, success, partial, after_a_miss):
    learn(gm, move)
    for dice, told in (("4 and 4", success), ("3 and 2", partial), ("2 and 2", "GM move")):
        assert told in gm.say(f"Omar uses {move}", dice).text
    assert parley_bonus(gm) == after_a_miss


def test_barkskin_needs_the_ground(gm):
    gm.say("Omar learns Barkskin", "give Omar leather armor")
    assert gm["Omar"].armor == 2
    gm.say("mark Omar airborne")
    assert gm["Omar"].armor == 1


def test_shedding_a_shape_undoes_a_blow(gm):
    gm.say("Omar learns Shed", "Omar shapeshifts", "10", "Omar takes 9 damage", "Shed")
    assert (gm.lost("Omar"), shape(gm)) == (0, (False, 0))
    assert not gm.say("Omar takes 1 damage").offers


def test_a_formcrafter_has_a_strong_and_a_weak_stat(gm):
    gm.say("Omar learns Formcrafter", "Omar shapeshifts", "10", "cha", "int")
    assert (parley_bonus(gm), gm.say("Omar spouts lore", "5 and 5").roll["total"]) == (1, 8)
    gm.say("Omar changes back")
    assert parley_bonus(gm) == 0


@pytest.mark.parametrize(
    ("choice", "dice", "armor", "lost"), [("Tough", "3", 1, 2), ("Fierce", "3 4", 0, 6)]
)
def test_a_formshaper_is_tough_or_fierce(gm, choice, dice, armor, lost):
    learn(gm, "Formcrafter", "Formshaper")
    gm.say("Omar shapeshifts", "10", "cha", "int", choice, "Omar deals damage to the Ogre", dice)
    assert (gm["Omar"].armor, gm.lost("Ogre")) == (armor, lost)


def test_balance_is_earned_by_damage_and_heals_a_d4_each(gm):
    gm.say("Omar learns Balance", "set Lux hp to 1", *["Omar deals 2 damage to the Ogre"] * 3)
    gm.say("Omar spends 2 balance on Lux", "4", "3")
    gm.say("Omar channels the spirits of life into Lux", "2")
    assert (gm["Lux"].hp, gm["Omar"].pools["balance"]) == (10, 0)


def test_embracing_no_form_adds_a_d4_of_hold(gm):
    learn(gm, "Embracing No Form")
    held = set()
    for _ in range(20):
        gm.say("Omar shapeshifts", "10")
        held.add(shape(gm)[1])
    assert held == {4, 5, 6, 7}


def test_a_doppelganger_pays_to_hide_the_tell(gm):
    gm.say("Omar learns Doppelgänger's Dance", "Omar uses doppelganger's dance", "Baron Holt")
    gm.say("Omar shapeshifts", "10", "Hide the tell")
    assert (gm["Omar"].picks["forms"], parley_bonus(gm)) == (["Baron Holt"], -1)
    gm.say("Omar changes back")
    assert parley_bonus(gm) == 0


def test_the_druid_sleep_adds_one_land_once(gm):
    gm.say("Omar picks the Open Sea", "Omar learns The Druid Sleep")
    gm.say("Omar attunes to a new land", "The Frozen North")
    assert gm.say("Omar attunes to a new land").question is None
    assert gm["Omar"].picks["land"] == ["The Open Sea", "The Frozen North"]


def test_a_chimera_is_a_shape_like_any_other(gm):
    gm.say("Omar learns Chimera", "Omar takes a merged form", "10")
    assert shape(gm) == (True, 3)
