"""The Bard of `classic`, entry by entry."""

import pytest


@pytest.fixture
def gm(classic):
    classic.say("add Omar the bard with str 9 dex 12 con 13 int 12 wis 8 cha 16")
    return classic


def learn(gm, *moves):
    gm.say(*(f"Omar learns {move}" for move in moves))


def create(gm, *answers):
    """Make Fern, giving each answer where it is on offer and "random" elsewhere."""
    gm.say("create a bard named Fern", "Suggested")
    left = list(answers)
    while gm.last.question:
        gm.say(left.pop(0) if left and f" {left[0]}" in gm.last.text else "random")
    assert not left
    return gm["Fern"]


def level_up(gm, to, *answers):
    gm.say(f"set Omar level to {to - 1}", f"set Omar xp to {to + 6}", "Omar levels up")
    left = list(answers)
    while gm.last.question:
        gm.say(left.pop(0) if left and left[0] in gm.last.text else "random")
    assert not left


def art(gm, *answers):
    return gm.say("Omar uses arcane art on Lux", "10", *answers)


def test_the_starting_numbers(gm):
    omar = gm["Omar"]
    assert (omar.max_hp, omar.load, omar.damage) == (6 + 13, 9, "d6")


def test_the_starting_gear_and_lore(gm):
    fern = create(gm, "The Planar Spheres", "Lute", "Leather armor", "Bow and sword", "Coins")
    assert (fern.rations, fern.armor, fern.coins, fern.weight) == (5, 1, 3, 1 + 1 + 2 + 1 + 1)
    assert fern.picks["expertise"] == ["The Planar Spheres"]


@pytest.mark.parametrize(
    ("race", "line", "told"),
    [
        ("Elf", "Omar recalls the history of this place", "one fact"),
        ("Human", "Omar claims hospitality", "puts you up"),
        ("Human", "Omar recalls a legend", "true answer"),
        ("Human", "Omar asks how the town has changed", "what is different"),
        ("Human", "Omar speaks frankly with Lux", "Feeling"),
    ],
)
def test_a_move_of_pure_fiction_is_read_out(gm, race, line, told):
    assert told in gm.say(f"set Omar race to {race}", line).text


@pytest.mark.parametrize(
    ("moves", "dice", "healed"),
    [
        ((), "5", 5),
        (["Healing Song"], "5 8", 13),
        (["Healing Song", "Healing Chorus"], "5 8 7", 20),
    ],
)
def test_arcane_art_heals(gm, moves, dice, healed):
    learn(gm, *moves)
    gm.say("set Lux hp to 1")
    art(gm, "Heal", dice)
    assert gm["Lux"].hp == 1 + healed


@pytest.mark.parametrize(
    ("moves", "dice", "dealt"),
    [
        ((), "1 4", 5),
        (["Vicious Cacophony"], "1 4 2", 7),
        (["Vicious Cacophony", "Vicious Blast"], "1 4 2 3", 10),
    ],
)
def test_arcane_art_lends_damage_once(gm, moves, dice, dealt):
    learn(gm, *moves)
    art(gm, "Embolden")
    gm.say("Lux deals damage to the Ogre", dice)
    assert gm.lost("Ogre") == dealt - 1
    assert "d4" not in gm.say("Lux deals damage to the Ogre").text


@pytest.mark.parametrize("condition", ["enchanted", "charmed"])
def test_arcane_art_clears_a_mind(gm, condition):
    gm.say(f"mark Lux {condition}")
    art(gm, "Clear mind")
    assert not gm["Lux"].conditions


def test_arcane_art_makes_one_aid_worth_2(gm):
    art(gm, "Harmony")
    for aid in (2, 1):
        gm.say("Lux spouts lore", "Avon aids Lux", "10")
        assert gm.say("3 and 3").roll["total"] == 6 + aid


def test_arcane_art_has_a_drawback_on_a_7_to_9(gm):
    assert "Echo" in gm.say("Omar uses arcane art on Lux", "9", "Embolden").text


def test_eldritch_tones_give_two_effects(gm):
    learn(gm, "Eldritch Tones")
    gm.say("set Lux hp to 1")
    art(gm, "Heal and Embolden", "6")
    gm.say("Lux deals damage to the Ogre", "1 4")
    assert (gm["Lux"].hp, gm.lost("Ogre")) == (7, 4)


@pytest.mark.parametrize(
    ("answers", "dice", "hp", "dealt"),
    [
        (["Double heal", "6", "5", "Embolden"], "1 4", 12, 5),
        (["Double embolden", "Heal", "6"], "1 4 3", 7, 8),
    ],
)
def test_an_eldritch_chord_doubles_one_of_two(gm, answers, dice, hp, dealt):
    learn(gm, "Eldritch Tones", "Eldritch Chord")
    gm.say("set Lux hp to 1")
    art(gm, *answers)
    gm.say("Lux deals damage to the Ogre", dice)
    assert (gm["Lux"].hp, gm.lost("Ogre")) == (hp, dealt - 1)


def test_a_doubled_harmony_makes_aid_worth_4(gm):
    learn(gm, "Eldritch Tones", "Eldritch Chord")
    art(gm, "Double harmony", "Clear mind")
    assert gm.say("Lux spouts lore", "Avon aids Lux", "10", "3 and 3").roll["total"] == 10


@pytest.mark.parametrize(
    ("move", "success", "partial"),
    [("It Goes To Eleven", "is closest", "its anger"), ("Reputation", "two things", "one thing")],
)
def test_a_roll_with_cha_at_each_tier(gm, move, success, partial):
    learn(gm, move)
    for dice, told in (("4 and 4", success), ("3 and 2", partial), ("2 and 2", "GM move")):
        assert told in gm.say(f"Omar uses {move}", dice).text


@pytest.mark.parametrize(("dice", "conditions"), [("5 and 4", ["deafened"]), ("4 and 4", [])])
def test_metal_hurlant_rolls_con_and_deals_a_d10(gm, dice, conditions):
    learn(gm, "Metal Hurlant")
    gm.say("Omar plays a shattering note at the Ogre", dice, "10")
    assert (gm.lost("Ogre"), gm["Ogre"].conditions) == (9, conditions)


@pytest.mark.parametrize(("line", "bonus"), [("Omar aids Lux", 1), ("Omar hinders Lux", 0)])
def test_a_little_help_comes_back_to_the_bard(gm, line, bonus):
    learn(gm, "A Little Help From My Friends")
    assert gm.say(line, "10", "Omar spouts lore", "3 and 3").roll["total"] == 6 + bonus


@pytest.mark.parametrize(
    ("moves", "armor"), [(["Duelist's Parry"], 1), (["Duelist's Parry", "Duelist's Block"], 2)]
)
def test_a_duelist_has_armor_against_the_next_blow(gm, moves, armor):
    learn(gm, *moves)
    gm.say("Omar hacks and slashes the Ogre", "8", "2", "Counterattack", "6")
    assert gm.lost("Omar") == 6 - armor
    gm.say("Omar takes 3 damage")
    assert gm.lost("Omar") == 9 - armor


@pytest.mark.parametrize("moves", [["Bamboozle"], ["Bamboozle", "Con"]])
def test_a_parley_gives_a_forward_with_that_person(gm, moves):
    learn(gm, *moves)
    reply = gm.say("Omar parleys with the Ogre", "7")
    assert ("one question" in reply.text) == ("Con" in moves)
    assert gm.say("Omar spouts lore", "3 and 3").roll["total"] == 6
    assert gm.say("Omar parleys with the Ogre", "3 and 3").roll["total"] == 9


def test_con_is_still_a_stat(gm):
    assert "Defy Danger" in gm.say("Omar rolls con").text


def test_an_unforgettable_face_gives_a_forward_against_them(gm):
    learn(gm, "Unforgettable Face")
    gm.say("Omar uses unforgettable face on the Ogre")
    assert gm.say("Omar parleys with the Ogre", "3 and 3").roll["total"] == 9


def test_an_ear_for_magic_offers_a_forward(gm):
    learn(gm, "An Ear For Magic")
    gm.say("Omar listens to the incantation", "Omar spouts lore", "Ear")
    assert gm.say("3 and 3").roll["total"] == 7


def test_a_devious_bard_has_a_sixth_question(gm):
    assert "Weak spot" not in gm.say("Omar speaks frankly with Lux").text
    learn(gm, "Devious")
    assert "Weak spot" in gm.say("Omar speaks frankly with Lux").text


def test_three_moves_of_other_classes(gm):
    level_up(gm, 3, "Multiclass Dabbler", "Druid", "Barkskin")
    level_up(gm, 4, "Multiclass Initiate", "Wizard", "Logical")
    level_up(gm, 6, "Multiclass Master", "Druid", "Balance")
    gm.say("Omar deals 2 damage to the Ogre")
    assert (gm["Omar"].armor, gm["Omar"].pools["balance"]) == (1, 1)
    assert "INT" in gm.say("Omar uses strict deduction").text


def test_a_move_needs_the_one_that_it_replaces(gm):
    gm.refused("Omar learns Healing Chorus", "Healing Song")
