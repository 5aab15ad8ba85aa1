"""Half, double, extra dice, and harm that armor does not stop."""

import pytest

from tests.helpers import GAMES, GM, seated


@pytest.fixture(params=GAMES)
def bare(request):
    """Nobody has armor, so that every game comes to the same number."""
    with (GM if request.param == "survival" else seated)(request.param) as gm:
        if request.param == "survival":
            gm.say("add Lux with str 3 dex 2 con 3", "add monster Ogre with 10 hp, d8+5 damage")
        gm.say("set Lux max hp to 20", "set Lux hp to 20")
        yield gm


BENT = {
    "Lux takes 9 damage, halved": 4,
    "Lux takes 8/2 damage": 4,
    "Lux takes 4 damage x2": 8,
    "Lux takes 3 damage, tripled": 9,
    "Lux takes half damage from the Ogre | dice 5": 5,
    "the Ogre hits Lux for half damage | dice 5": 5,
    "the Ogre deals double its damage to Lux | dice 1": 12,
    "Lux takes 8 damage | halve that": 4,
    "Lux takes 8 damage | Lux only takes half": 4,
    "Lux takes 4 damage | double it": 8,
    "Lux takes d8 damage | dice 8, halved": 4,
    "Lux takes 4 damage | add 1d4 | dice 2": 6,
    "Lux takes d6 and an extra d4 damage | dice 5 2": 7,
    "Lux takes d8 - 1 damage | dice 5": 4,
    "the Ogre deals its damage - 2 to Lux | dice 1": 4,
    "the Ogre deals its damage +1d4 +1d6 to Lux | dice 1 2 3": 11,
}


def test_a_blow_is_bent_before_or_after_it_lands(bare):
    for lines, lost in BENT.items():
        bare.say("set Lux hp to 20", *lines.split(" | "))
        assert bare.lost("Lux") == lost, lines


def test_only_the_one_named_takes_half(bare):
    bare.say("Lux and the Ogre take 8 damage")
    ogre = bare["Ogre"].hp
    bare.say("Lux takes half")
    assert (bare.lost("Lux"), bare["Ogre"].hp) == (4, ogre)


def test_extra_dice_said_with_an_attack_wait_for_its_damage(bare):
    assert "d4" not in bare.say("Lux attacks the Ogre with +1d4 damage").question["dice"]
    assert "+d4" in bare.say("12").question["dice"]


PAST_ARMOR = [
    "Lux takes 5 poison damage",
    "Lux takes 5 damage from the venom",
    "Lux takes 5 damage (magical)",
    "the curse deals 5 damage to Lux",
    "the venom sears Lux for 5",
    "the Ogre hits Lux for 5 magic damage",
    "Lux takes 5 damage | that was poison",
]
STOPPED = [
    "Lux takes 5 fire damage",
    "Lux takes 5 damage, not poison",
    "Lux takes 5 damage from a magic sword",
    "Lux takes 5 damage and must save against poison",
]


def test_armor_is_ignored_only_if_the_line_blames_poison_or_magic(gm):
    gm.say("give Lux plate")
    for lines in (*PAST_ARMOR, *STOPPED):
        gm.say("Lux heals fully", *lines.split(" | "))
        assert gm.lost("Lux") == (5 if lines in PAST_ARMOR else 2), lines


def test_spells_and_monsters_keep_their_own_tags(classic):
    classic.say("give Lux plate", "add monster Poison Toad with 4 hp, d6 damage, magical")
    classic.say("the Poison Toad hits Lux for 5", "Lux takes 5 damage from magic missile")
    assert classic.lost("Lux") == 4
