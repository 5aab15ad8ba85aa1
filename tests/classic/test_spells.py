"""Spells. Avon has INT +2 and 13 HP, Omar WIS +2 and 23 HP, and the Ogre 1 armor."""

import pytest

from tests.helpers import dice, seated

SUCCESS, PARTIAL, MISS = "5 and 5", "3 and 3", "2 and 2"

# By level. `*` is ongoing, and `**` is ongoing at -1 to cast.
LISTS = {
    "Avon": {
        0: "Light, Unseen Servant*, Prestidigitation",
        1: "Contact Spirits, Detect Magic, Telepathy*, Charm Person*, Invisibility*, "
        "Magic Missile, Alarm",
        3: "Dispel Magic, Visions Through Time, Fireball, Mimic*, Mirror Image, Sleep",
        5: "Cage*, Contact Other Plane, Polymorph, Summon Monster**",
        7: "Dominate*, True Seeing**, Shadow Walk, Contingency, Cloudkill*",
        9: "Antipathy**, Alert, Soul Gem, Shelter*, Perfect Summons",
    },
    "Omar": {
        0: "Light, Sanctify, Guidance",
        1: "Bless**, Cure Light Wounds, Detect Alignment, Cause Fear**, Magic Weapon**, "
        "Sanctuary, Speak With Dead",
        3: "Animate Dead**, Cure Moderate Wounds, Darkness**, Resurrection, Hold Person",
        5: "Revelation, Cure Critical Wounds, Divination, Contagion**, Words of the Unspeaking, "
        "True Seeing**, Trap Soul",
        7: "Word of Recall, Heal, Harm, Sever**, Mark of Death, Control Weather",
        9: "Storm of Vengeance, Repair, Divine Presence**, Consume Unlife, Plague**",
    },
}
SPELLS = [
    (caster, level, spell.rstrip("*"), spell.count("*"))
    for caster, levels in LISTS.items()
    for level, spells in levels.items()
    for spell in spells.split(", ")
]
BARS_CASTING = ("Invisibility", "Mimic", "Dominate")


@pytest.fixture
def gm():
    with seated("classic") as gm:
        gm.say("add Omar the cleric with str 13 dex 9 con 15 int 8 wis 16 cha 12")
        yield gm


def cast(gm, caster, spell, *lines):
    """At level 9, on a 12."""
    return gm.say(f"set {caster} level to 9", f"{caster} casts {spell}", SUCCESS, *lines)


def test_there_are_63():
    assert len(SPELLS) == 63


@pytest.mark.parametrize(("caster", "level", "spell", "stars"), SPELLS)
def test_every_spell_is_cast_from_its_level(gm, caster, level, spell, stars):
    if level > 1:
        gm.say(f"set {caster} level to {level - 1}")
        gm.refused(f"{caster} prepares {spell}", spell)
    gm.say(f"set {caster} level to {max(1, level)}", f"{caster} prepares {spell}")
    assert f"{caster}, {spell}:" in gm.say(f"{caster} casts {spell}", SUCCESS).text
    if gm.last.question:
        gm.say("cancel")
    assert (spell in gm[caster].conditions) == (stars > 0 or spell == "Sanctuary")
    if spell not in BARS_CASTING:
        assert dice(gm, f"{caster} casts light") == ("2d6+1" if stars == 2 else "2d6+2")
    if stars:
        gm.say(f"{caster} ends {spell}")
        assert (gm[caster].conditions, dice(gm, f"{caster} casts light")) == ([], "2d6+2")


def test_magic_missile_is_2d4_less_armor(gm):
    assert gm.say("Avon casts magic missile at the Ogre", SUCCESS).question["dice"] == "2d4"
    gm.say("2 and 3")
    assert gm.lost("Ogre") == 4


def test_a_fireball_burns_everyone_named_through_armor(gm):
    gm.say("give Lux plate")
    assert cast(gm, "Avon", "fireball at the Ogre and Lux").question["dice"] == "2d6"
    gm.say("3 and 4")
    assert (gm.lost("Ogre"), gm.lost("Lux")) == (7, 7)


@pytest.mark.parametrize(
    ("wounds", "rolled"), [("light", "d8"), ("moderate", "2d8"), ("critical", "3d8")]
)
def test_the_cures(gm, wounds, rolled):
    gm.say("Lux takes 20 damage")
    assert cast(gm, "Omar", f"cure {wounds} wounds on Lux").question["dice"] == rolled
    gm.say("7")
    assert gm.lost("Lux") == 13


def test_heal_gives_the_casters_maximum_hp(gm):
    gm.say("Lux takes 24 damage", "Omar takes 5 damage")
    cast(gm, "Omar", "heal on Lux")
    assert gm["Lux"].hp == 1 + 23


def test_harm_hurts_both_through_armor(gm):
    gm.say("give Omar chainmail")
    assert cast(gm, "Omar", "harm on the Ogre").question["dice"] == "2d8"
    assert gm.say("4 and 5").question["dice"] == "d6"
    gm.say("3")
    assert (gm.lost("Ogre"), gm.lost("Omar")) == (9, 3)


def test_sleep_rolls_how_many(gm):
    text = cast(gm, "Avon", "sleep").text
    assert any(f"d4 = {count} creature" in text for count in range(1, 5))


def test_a_mirror_image_takes_one_attack(gm):
    cast(gm, "Avon", "mirror image", "the Ogre attacks Avon", "9", "Mirror Image")
    assert gm.lost("Avon") == 0
    assert not gm.say("the Ogre attacks Avon", "9").offers


def test_polymorph_lists_its_catches(gm):
    assert "Unstable" in cast(gm, "Avon", "polymorph on the Ogre").text


def test_dominate_ends_with_its_hold(gm):
    cast(gm, "Avon", "dominate on the Ogre")
    held = gm["Avon"].pools["dominate"]
    assert 1 <= held <= 4
    for _ in range(held):
        assert gm["Avon"].conditions == ["Dominate"]
        gm.say("Avon spends 1 hold", "Confess")
    assert gm["Avon"].conditions == []


def test_cloudkill_adds_a_separate_d6_through_armor(gm):
    cast(gm, "Avon", "cloudkill", "Lux deals damage to the Ogre", "3")
    assert gm.say("Cloudkill").question["dice"] == "d6"
    gm.say("4")
    assert gm.lost("Ogre") == 2 + 4
    assert not gm.say("Avon ends cloudkill", "Lux deals damage to the Ogre").offers


def test_divine_presence_adds_a_d10(gm):
    cast(gm, "Omar", "divine presence", "Avon deals damage to the Ogre")
    assert gm.say("Divine Presence").question["dice"] == "d4+d10"


@pytest.mark.parametrize(("caster", "spell"), [("Avon", "Soul Gem"), ("Omar", "Trap Soul")])
def test_a_trapped_soul_is_at_a_loss(gm, caster, spell):
    assert cast(gm, caster, spell, "Lux parleys", spell).question["dice"] == "2d6"


def test_bless_lasts_until_it_is_ended(gm):
    gm.say("Omar casts bless on Lux", SUCCESS, "Lux spouts lore", SUCCESS)
    assert dice(gm, "Lux spouts lore") == "2d6+1"
    gm.say("Omar ends bless")
    assert dice(gm, "Lux spouts lore") == "2d6"


def test_a_magic_weapon_helps_blows_and_not_spells(gm):
    cast(gm, "Omar", "magic weapon")
    assert dice(gm, "Omar deals damage to the Ogre") == "d6+d4"
    assert cast(gm, "Omar", "harm on the Ogre").question["dice"] == "2d8"


def test_healing_in_a_sanctuary(gm):
    cast(gm, "Omar", "sanctuary")
    assert cast(gm, "Omar", "cure light wounds on Lux").question["dice"] == "d8+d4"
    gm.say("5", "Omar ends sanctuary")
    assert cast(gm, "Omar", "cure light wounds on Lux").question["dice"] == "d8"


def test_a_revelation_is_one_forward(gm):
    reply = cast(gm, "Omar", "revelation", "Omar discerns realities", "Revelation")
    assert reply.question["dice"] == "2d6+3"
    assert "Revelation" not in gm.say(MISS, "Omar parleys").offers


def test_resurrection_waits_for_the_gm(gm):
    gm.say("kill Lux")
    cast(gm, "Omar", "resurrection on Lux")
    assert gm["Lux"].status == "dead"
    gm.say("Revive Lux")
    assert gm["Lux"].status == "up"


def test_consume_unlife_takes_the_hp_that_were_left(gm):
    gm.say("set the Ogre hp to 7", "Lux takes 10 damage")
    cast(gm, "Omar", "consume unlife on the Ogre", "Lux")
    assert (gm["Ogre"].status, gm.lost("Lux")) == ("dead", 3)


@pytest.mark.parametrize(
    ("caster", "spell", "damage"),
    [("Avon", "Summon Monster", "d4"), ("Omar", "Animate Dead", "d6")],
)
def test_a_servant_comes_and_goes_with_its_spell(gm, caster, spell, damage):
    cast(gm, caster, spell)
    while gm.last.question:
        gm.say("random")
    servant = gm["Summoned"]
    assert servant.max_hp in (1, 1 + 2 * 9)
    assert servant.damage in (damage, "d8")
    assert sorted(servant.stats.values()) in ([1] * 6, [1] * 5 + [2])
    gm.say(f"{caster} ends {spell}")
    assert "Summoned" not in gm.sheets


def test_a_summoned_monsters_traits(gm):
    cast(gm, "Avon", "summon monster")
    while gm["Avon"].pools.get("traits") != 3:  # the seeded d6 comes round to it
        if gm.last.question:
            gm.say("cancel")
        gm.say("Avon ends summon monster")
        cast(gm, "Avon", "summon monster")
    gm.say("talent, fierce and tough", "str")
    monster = gm["Summoned"]
    assert (monster.stats["str"], monster.damage, monster.hp) == (2, "d8", 19)


@pytest.mark.parametrize("spell", BARS_CASTING)
def test_some_spells_bar_all_others(gm, spell):
    cast(gm, "Avon", spell)
    gm.refused("Avon casts light", spell)


def test_a_cage_falls_at_the_next_spell(gm):
    cast(gm, "Avon", "cage on the Ogre", "Avon casts light", SUCCESS)
    assert gm["Avon"].conditions == []


def test_a_blessing_and_its_cost_end_with_the_fight(gm):
    cast(gm, "Omar", "bless", "Avon")
    assert dice(gm, "Avon discerns realities") == "2d6+2"
    gm.say("end the fight")
    assert dice(gm, "Avon discerns realities") == "2d6+1"
    assert gm["Omar"].conditions == []


def test_preparing_stays_within_level_plus_one(gm):
    gm.refused("Avon prepares alarm, telepathy and magic missile", "3 levels", "room for 2")
    gm.say("Avon prepares alarm and magic missile")
    assert gm["Avon"].picks["prepared"] == ["Alarm", "Magic Missile"]
    gm.say("set Avon level to 3", "Avon prepares fireball and alarm")
    gm.refused("Avon prepares fireball and sleep", "6 levels", "room for 4")


def test_communing_asks_which(gm):
    gm.say("Omar communes", "bless and sanctuary")
    assert gm["Omar"].picks["prepared"] == ["Bless", "Sanctuary"]


def test_an_unprepared_spell_is_refused_but_a_cantrip_never_is(gm):
    gm.say("Avon prepares alarm", "Avon casts prestidigitation", SUCCESS)
    gm.refused("Avon casts magic missile at the Ogre", "not prepared")
    assert gm.say("anyway").question["dice"] == "2d6+2"


def test_spells_beyond_the_caster(gm):
    gm.refused("Avon casts fireball", "level 3")
    gm.refused("Avon casts bless", "cleric")
    gm.refused("Lux casts light", "Cast a Spell")


def test_an_unknown_spell_suggests_the_nearest(gm):
    gm.refused("Avon casts magic mistletoe", "Magic Missile")


def test_a_nameless_casting_asks_which_spell(gm):
    gm.say("Avon prepares alarm and telepathy", "Avon casts a spell", SUCCESS, "telepathy")
    assert gm["Avon"].conditions == ["Telepathy"]


@pytest.mark.parametrize("price", ["Attention", "Strain", "Forget"])
def test_the_spell_works_on_a_partial(gm, price):
    gm.say("Avon casts magic missile at the Ogre", PARTIAL, price, "2 and 3")
    assert gm.lost("Ogre") == 4


def test_strain_adds_up_until_spells_are_prepared(gm):
    gm.say(*("Avon casts light", PARTIAL, "Strain") * 2)
    assert (dice(gm, "Avon casts light"), dice(gm, "Avon spouts lore")) == ("2d6", "2d6+2")
    gm.say("Avon prepares alarm")
    assert dice(gm, "Avon casts light") == "2d6+2"


def test_a_forgotten_spell_can_be_prepared_again(gm):
    gm.say("Avon prepares alarm", "Avon casts alarm", PARTIAL, "Forget")
    gm.refused("Avon casts alarm", "Alarm")
    gm.say("Avon prepares alarm", "Avon casts alarm")


def test_a_miss_casts_nothing(gm):
    gm.say("Omar casts bless on Lux", MISS)
    assert (gm["Omar"].conditions, gm["Omar"].xp) == ([], 1)


def test_ongoing_penalties_add_up(gm):
    gm.say("Omar casts bless on Lux", SUCCESS, "Omar casts magic weapon", SUCCESS)
    assert dice(gm, "Omar casts light") == "2d6"
    gm.say("Omar ends bless")
    assert dice(gm, "Omar casts light") == "2d6+1"
