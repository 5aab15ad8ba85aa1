"""The Cleric of `classic`, entry by entry."""

import pytest


@pytest.fixture
def gm(classic):
    classic.say("add Omar the cleric with str 12 dex 9 con 13 int 8 wis 16 cha 12")
    return classic


def learn(gm, *moves):
    gm.say(*(f"Omar learns {move}" for move in moves))


def create(gm, *answers):
    """Make Fern, giving each answer where it is on offer and "random" elsewhere."""
    gm.say("create a cleric named Fern", "Suggested")
    left = list(answers)
    while gm.last.question:
        gm.say(left.pop(0) if left and f" {left[0]}" in gm.last.text else "random")
    assert not left
    return gm["Fern"]


def casting_bonus(gm):
    return gm.say("Omar casts light", "6 and 5").roll["total"] - 11


def cure_lux(gm, total, *answers):
    gm.say("set Lux hp to 1", "Omar casts cure light wounds on Lux", total, *answers)
    return gm["Lux"].hp - 1


def test_the_starting_numbers(gm):
    omar = gm["Omar"]
    assert (omar.max_hp, omar.load, omar.damage, casting_bonus(gm)) == (8 + 13, 10, "d6", 2)


def test_the_starting_gear_and_deity(gm):
    fern = create(gm, "Bloody Conquest", "Offering", "Shield", "Mace", "Adventuring gear")
    assert (fern.rations, fern.armor, fern.weight) == (10, 1, 2 + 2 + 1 + 1)
    assert (fern.picks["domain"], fern.picks["precept"]) == (["Bloody Conquest"], ["Offering"])


def test_a_dwarf_speaks_to_stone_as_a_rote(gm):
    gm.refused("Omar casts words of the unspeaking")
    gm.say("set Omar race to Dwarf")
    assert gm.say("Omar casts words of the unspeaking", "10").roll["total"] == 10


def test_a_human_casts_one_wizard_spell_with_wis(gm):
    gm.refused("Omar casts magic missile at the Ogre")
    gm.say("set Omar race to Human", "Omar picks wizard spell", "Magic Missile")
    gm.say("Omar casts magic missile at the Ogre", "4 and 4", "3 and 2")
    assert gm.lost("Ogre") == 4


def test_divine_guidance_is_read_out(gm):
    assert "boon" in gm.say("Omar petitions his god").text


def test_turn_undead_at_each_tier(gm):
    for dice, told in (("4 and 4", "flee"), ("3 and 2", "within reach"), ("2 and 2", "GM move")):
        assert told in gm.say("Omar turns undead", dice).text


def test_two_chosen_spells_are_a_level_lower(gm):
    gm.say("set Omar level to 2")
    gm.refused("Omar prepares darkness")
    gm.say("Omar learns Chosen One", "Omar picks chosen spell", "Darkness")
    gm.say("Omar prepares darkness and bless")
    gm.say("Omar learns Anointed", "Omar picks anointed spell", "Sanctuary")
    gm.say("Omar prepares darkness and bless", "Omar casts sanctuary")


def test_invigorate_adds_2_to_the_next_damage(gm):
    learn(gm, "Invigorate")
    cure_lux(gm, "10", "3")
    assert "d10+2" in gm.say("Lux deals damage to the Ogre").text
    assert "d10+2" not in gm.say("3", "Lux deals damage to the Ogre").text


def test_the_scales_tip_a_last_breath(gm):
    learn(gm, "The Scales of Life and Death")
    assert gm.say("Lux takes 40 damage", "Scales", "5 and 4").roll["total"] == 10
    assert gm["Lux"].status == "stable"


@pytest.mark.parametrize(
    ("moves", "bonuses"),
    [((), [1, 0, -1]), (["Serenity"], [2, 1, 0]), (["Serenity", "Providence"], [2, 2, 1])],
)
def test_ongoing_spells_tax_a_serene_cleric_less(gm, moves, bonuses):
    learn(gm, *moves)
    assert casting_bonus(gm) == 2
    for spell, bonus in zip(("bless on Lux", "cause fear", "magic weapon"), bonuses, strict=True):
        gm.say(f"Omar casts {spell}", "10")
        assert casting_bonus(gm) == bonus


def test_first_aid_makes_cures_rotes(gm):
    gm.say("Omar prepares bless and sanctuary")
    gm.refused("Omar casts cure light wounds on Lux")
    learn(gm, "First Aid", "Greater First Aid")
    assert cure_lux(gm, "10", "3") == 3
    gm.say("Omar casts cure moderate wounds on Lux", "10", "4 and 5")
    assert gm["Lux"].hp == 13


@pytest.mark.parametrize(
    ("moves", "hold"),
    [(["Divine Intervention"], 1), (["Divine Intervention", "Divine Invincibility"], 2)],
)
def test_communing_sets_the_hold_that_undoes_a_blow(gm, moves, hold):
    learn(gm, *moves)
    gm.say("Omar communes", "None", "Omar communes", "None")
    assert gm["Omar"].pools["divine_intervention"] == hold
    for line in ("Omar spends 1 hold", "Omar uses divine invincibility on Lux")[:hold]:
        gm.say("Lux takes 5 damage", line)
    assert (gm.lost("Lux"), gm["Omar"].pools["divine_intervention"]) == (0, 0)


def test_intervention_is_offered_when_the_cleric_is_hurt(gm):
    learn(gm, "Divine Intervention")
    gm.say("Omar communes", "None", "Omar takes 5 damage", "Intervene")
    assert (gm.lost("Omar"), gm["Omar"].pools["divine_intervention"]) == (0, 0)


def test_a_penitent_trades_pain_for_a_forward(gm):
    learn(gm, "Penitent")
    reply = gm.say("give Omar chainmail", "Omar takes 3 damage", "Penance", "4")
    assert (gm.lost("Omar"), bool(reply.offers)) == (2 + 4, False)
    assert [casting_bonus(gm), casting_bonus(gm)] == [3, 2]


def test_a_martyr_adds_their_level_to_that_one_spell(gm):
    learn(gm, "Penitent", "Martyr")
    gm.say("set Omar level to 7", "Omar takes 3 damage", "Penance", "1")
    assert [cure_lux(gm, "4 and 3", "15"), cure_lux(gm, "10", "1")] == [8 + 7, 1]
    gm.say("Omar takes 1 damage", "Penance", "1")
    assert (casting_bonus(gm), cure_lux(gm, "10", "5")) == (3, 5)
    gm.say("Omar takes 1 damage", "Penance", "1", "Omar casts harm on the Ogre", "10", "1 and 1")
    assert gm.lost("Ogre") == 2 + 7


@pytest.mark.parametrize("moves", [["Empower"], ["Empower", "Greater Empower"]])
def test_empower_doubles_a_spell_at_a_price(gm, moves):
    learn(gm, *moves)
    assert cure_lux(gm, "11", "Empower", "Strain", "Double effect", "8 and 7") == 15
    assert casting_bonus(gm) == 1


def test_greater_empower_is_free_on_a_12(gm):
    learn(gm, "Empower", "Greater Empower")
    assert not gm.say("set Lux hp to 1", "Omar casts cure light wounds on Lux", "12").offers
    gm.say("Double effect", "8 and 7")
    assert gm["Lux"].hp == 16


def test_an_orison_pays_once_for_its_task(gm):
    learn(gm, "Orison for Guidance")
    gm.say("Omar prays for guidance", *["Omar completes his divine task"] * 2)
    assert gm["Omar"].xp == 1


@pytest.mark.parametrize("item", ["chainmail", "a shield"])
@pytest.mark.parametrize(
    ("moves", "armor"), [(["Divine Protection"], 2), (["Divine Protection", "Divine Armor"], 3)]
)
def test_divine_armor_is_for_the_unarmored(gm, moves, armor, item):
    learn(gm, *moves)
    assert gm["Omar"].armor == armor
    gm.say(f"give Omar {item}")
    assert gm["Omar"].armor == 1


def test_a_devoted_healer_adds_their_level_for_others(gm):
    learn(gm, "Devoted Healer")
    gm.say("set Omar level to 3", "set Omar hp to 1")
    assert cure_lux(gm, "10", "11") == 8 + 3
    gm.say("Omar casts cure light wounds on Omar", "10", "1")
    assert gm["Omar"].hp == 2


def test_apotheosis_records_a_feature(gm):
    gm.say("Omar learns Apotheosis", "Omar picks divine feature", "iron antlers")
    assert gm["Omar"].picks["divine_feature"] == ["iron antlers"]


def test_a_reaper_takes_a_forward(gm):
    gm.say("Omar learns Reaper", "Omar dedicates his victory")
    assert [casting_bonus(gm), casting_bonus(gm)] == [3, 2]


@pytest.mark.parametrize(("level", "offered"), [(5, False), (6, True)])
def test_a_cleric_dabbles_only_from_level_6(gm, level, offered):
    gm.say(f"set Omar level to {level - 1}", "set Omar xp to 12", "Omar levels up")
    left = ["Multiclass Dabbler", "Druid", "Barkskin"]
    while gm.last.question:
        gm.say(left.pop(0) if left and left[0] in gm.last.text else "1")
    assert ("barkskin" in str(gm["Omar"].moves).lower()) == offered
