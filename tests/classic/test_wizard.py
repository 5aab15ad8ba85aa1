"""The Wizard of `classic`, entry by entry."""

import pytest


@pytest.fixture
def gm(classic):
    classic.say("set Avon level to 3")
    return classic


def learn(gm, *moves):
    gm.say(*(f"Avon learns {move}" for move in moves))


def create(gm, *answers):
    """Make Fern, giving each answer where it is on offer and "random" elsewhere."""
    gm.say("create a wizard named Fern", "Suggested")
    left = list(answers)
    while gm.last.question:
        gm.say(left.pop(0) if left and f" {left[0]}" in gm.last.text else "random")
    assert not left
    return gm["Fern"]


def missile(gm, total, *answers):
    gm.say("Avon casts magic missile at the Ogre", total, *answers)
    return gm.lost("Ogre")


def test_the_starting_numbers(gm):
    avon = gm["Avon"]
    assert (avon.max_hp, avon.load, avon.damage) == (4 + 9, 7 - 1, "d4")


def test_the_starting_gear_and_spellbook(gm):
    fern = create(gm, "Books and potions", "Dagger", "Antitoxin")
    assert (fern.rations, fern.armor, fern.weight) == (5, 0, 1 + 1 + 2 + 1)
    assert len(fern.picks["spellbook"]) == 3


def test_an_elf_has_detect_magic_as_a_cantrip(gm):
    gm.say("Avon prepares magic missile")
    gm.refused("Avon casts detect magic")
    assert gm.say("set Avon race to Elf", "Avon casts detect magic", "4 and 4").roll["total"] == 10


@pytest.mark.parametrize(
    "lines",
    [
        ["set Avon race to Human", "Avon picks cleric spell"],
        ["Avon learns Expanded Spellbook", "Avon picks spell of any class"],
    ],
)
def test_a_cleric_spell_is_cast_with_int(gm, lines):
    gm.refused("Avon casts cure light wounds on Lux")
    gm.say(*lines, "Cure Light Wounds", "set Lux hp to 1")
    gm.say("Avon casts cure light wounds on Lux", "4 and 4", "6")
    assert gm["Lux"].hp == 7


def test_spell_defense_takes_a_spells_level_off_a_blow(gm):
    gm.say("Avon casts mimic", "10", "Avon takes 5 damage", "Deflect")
    assert (gm.lost("Avon"), gm["Avon"].conditions) == (5 - 3, [])


def test_spell_augmentation_adds_a_spells_level_to_a_blow(gm):
    gm.say("Avon learns Spell Augmentation", "Avon casts mimic", "10")
    gm.say("Avon deals damage to the Ogre", "2", "Augment")
    assert (gm.lost("Ogre"), gm["Avon"].conditions) == (2 + 3 - 1, [])


@pytest.mark.parametrize(
    ("moves", "line", "told"),
    [
        ((), "Avon performs a ritual", "Disenchant"),
        (["Enchanter"], "Avon identifies the magic item", "what it does"),
        (["Enchanter", "Enchanter's Soul"], "Avon empowers the magic item", "next use"),
        (["Ethereal Tether"], "Avon crafts an ethereal tether with Lux", "holding a tether"),
        (["Mystical Puppet Strings"], "Avon uses mystical puppet strings", "no grudge"),
        (["Self-Powered"], "Avon creates a place of power", "takes notice"),
    ],
)
def test_a_move_of_pure_fiction_is_read_out(gm, moves, line, told):
    learn(gm, *moves)
    assert told in gm.say(line).text


def test_two_favorite_spells_are_a_level_lower(gm):
    gm.refused("Avon prepares fireball and sleep")
    gm.say("Avon learns Prodigy", "Avon picks prodigy's spell", "Fireball")
    gm.refused("Avon prepares fireball and sleep")
    gm.say("Avon learns Master", "Avon picks master's spell", "Sleep")
    gm.say("Avon prepares fireball and sleep")


def test_a_prodigy_has_fireball_at_level_2(gm):
    gm.say("set Avon level to 2", "Avon learns Prodigy", "Avon picks prodigy's spell", "Fireball")
    gm.say("Avon casts fireball at the Ogre", "10", "2 and 3")
    assert gm.lost("Ogre") == 5


def test_empowered_magic_maximizes_at_a_price(gm):
    learn(gm, "Empowered Magic")
    assert missile(gm, "10", "Empowered Magic", "Forget", "Maximize") == 8 - 1
    gm.refused("Avon casts magic missile at the Ogre")


@pytest.mark.parametrize(("total", "price"), [("11", ["Empowered Magic", "Attention"]), ("12", [])])
def test_greater_empowered_magic_doubles_and_is_free_on_a_12(gm, total, price):
    learn(gm, "Empowered Magic", "Greater Empowered Magic")
    assert missile(gm, total, *price, "Double effect", "1 2 3 4") == 10 - 1


def test_a_fount_of_knowledge_has_1_more_when_nobody_else_knows(gm):
    learn(gm, "Fount of Knowledge")
    assert gm.say("Avon spouts lore", "3 and 3").roll["total"] == 8
    assert gm.say("Avon spouts lore", "Fount", "3 and 3").roll["total"] == 9


def test_advice_that_is_followed_pays_both(gm):
    gm.say("Avon learns Know-It-All", "Avon advises Lux", "Lux spouts lore", "advice")
    assert gm.say("3 and 3").roll["total"] == 7
    assert (gm["Avon"].xp, gm["Lux"].xp) == (1, 0)


def test_a_logical_wizard_discerns_with_int(gm):
    learn(gm, "Logical")
    assert gm.say("Avon discerns realities", "3 and 3").roll["total"] == 7
    assert gm.say("Avon uses strict deduction", "3 and 3").roll["total"] == 8


@pytest.mark.parametrize(("dice", "free"), [("5 and 4", False), ("5 and 5", True)])
def test_a_highly_logical_wizard_asks_anything_on_a_12(gm, dice, free):
    learn(gm, "Logical", "Highly Logical")
    assert ("need not come" in gm.say("Avon uses strict deduction", dice).text) == free


@pytest.mark.parametrize(
    ("moves", "armor"), [(["Arcane Ward"], 2), (["Arcane Ward", "Arcane Armor"], 4)]
)
def test_a_ward_lasts_while_a_spell_is_prepared(gm, moves, armor):
    learn(gm, *moves)
    gm.say("Avon prepares alarm")
    assert gm["Avon"].armor == armor
    gm.say("Avon casts alarm", "8", "Forget")
    assert gm["Avon"].armor == 0


@pytest.mark.parametrize("line", ["Avon counters the spell", "Avon uses protective counter on Lux"])
def test_a_counterspell_loses_its_stake_on_a_7_to_9(gm, line):
    learn(gm, "Counterspell", "Protective Counter")
    assert gm.say("Avon prepares alarm and fireball", line, "4 and 4").question is None
    gm.say(line, "4 and 3", "Fireball")
    gm.refused("Avon casts fireball at the Ogre")


def test_a_quick_study_offers_a_forward(gm):
    gm.say(
        "Avon learns Quick Study", "Avon identifies the spell", "Avon spouts lore", "Quick Study"
    )
    assert gm.say("3 and 3").roll["total"] == 9
