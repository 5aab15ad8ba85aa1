"""The Wizard of `unlimited`. Avon has INT +2, WIS +1, CHA +1, 12 HP and d6-1."""

import pytest

from tests.helpers import seated

SUCCESS, PARTIAL, MISS = "4 and 4", "2 and 3", "2 and 2"  # with INT


@pytest.fixture
def gm():
    with seated("unlimited") as gm:
        yield gm


def cast(gm, domain, *lines, on=""):
    """Master a domain and cast from it on a 10, which gives 2 Power."""
    return gm.say(f"Avon picks {domain}", f"Avon casts {domain} {on}", SUCCESS, *lines)


def hindered(gm, spell="a cantrip"):
    text = gm.say(f"Avon casts {spell}").text
    gm.say("cancel")
    return "worst 2 of 3d6" in text


def test_the_numbers(gm):
    avon = gm["Avon"]
    assert (avon.max_hp, avon.load, avon.damage) == (12, 6, "d6-1")


@pytest.mark.parametrize("dice", [SUCCESS, PARTIAL, MISS])
def test_an_arcane_student_asks_one_more_question(gm, dice):
    assert "learn more" not in gm.say("Avon spouts lore", dice).text
    gm.say("set Avon background to Arcane Student")
    assert "learn more" in gm.say("Avon spouts lore", dice).text


def test_a_natural_gift_needs_no_roll(gm):
    gm.say("set Avon background to Naturally Gifted", "Avon picks Mend")
    reply = gm.say("Avon uses his natural gift")
    assert ("Mend" in reply.text, "Light" in reply.text, reply.question) == (True, False, None)


def test_a_patron_waives_a_rituals_condition(gm):
    assert not gm.say("Avon performs a ritual").offers
    gm.say("set Avon background to Sorcerous Pact", "Avon performs a ritual")
    assert "ignore one" in gm.say("Patron").text


def test_only_cantrips_and_mastered_domains_can_be_cast(gm):
    asked = gm.say("Avon picks Illusion and Necromancy", "Avon casts a spell", SUCCESS).question
    assert asked["options"] == ["Cantrip", "Illusion", "Necromancy"]


@pytest.mark.parametrize(
    ("lines", "power"), [((SUCCESS,), 2), ((PARTIAL, "flaw"), 1), ((MISS,), 0)]
)
def test_power_by_tier(gm, lines, power):
    gm.say("Avon casts a spell", *lines)
    assert gm["Avon"].pools["power"] == power


def test_power_is_never_saved(gm):
    assert "1 of these" in gm.say("Avon casts a cantrip", SUCCESS).text
    assert gm["Avon"].pools["power"] == 0
    gm.say("Avon casts a spell", SUCCESS, "cancel", "Avon casts a spell", SUCCESS)
    assert gm["Avon"].pools["power"] == 2


def test_a_disturbance_hinders_casting_until_a_rest(gm):
    gm.say("Avon casts a cantrip", PARTIAL, "disturbance")
    assert hindered(gm)
    gm.say("Avon refocuses")
    assert not hindered(gm)


@pytest.mark.parametrize(
    ("bane", "dice", "taints"),
    [
        ("Corruption", "1 and 6", True),
        ("Corruption", "2 and 5", False),
        ("Cold iron", "1 and 6", False),
    ],
)
def test_corruption_shows_on_a_1(gm, bane, dice, taints):
    assert ("taints" in gm.say(f"Avon picks {bane}", "Avon casts a cantrip", dice).text) == taints


def test_an_open_vision_hinders_only_divination(gm):
    assert "2 of these" in cast(gm, "Divination").text
    assert (hindered(gm, "divination"), hindered(gm)) == (True, False)
    assert "worst 2 of 3d6" in gm.say("Avon casts a spell", "Open vision").text
    gm.say("cancel", "Avon resolves the vision")
    assert not hindered(gm, "divination")


@pytest.mark.parametrize(
    ("picks", "lost"),
    [("forceful and elemental", 6), ("pierce and elemental", 7), ("burst and pierce", 3)],
)
def test_evocation_deals_d6_plus_1(gm, picks, lost):
    gm.say("give Avon a long sword")
    cast(gm, "Evocation", picks, "six on the dice", on="at the Ogre")
    assert gm.lost("Ogre") == lost


def test_an_evocation_that_restrains_deals_no_damage(gm):
    assert cast(gm, "Evocation", "restrain and elemental", on="at the Ogre").question is None
    assert gm.lost("Ogre") == 0


@pytest.mark.parametrize(
    ("domain", "lines"),
    [
        ("Illusion", ()),
        ("Enchantment", ()),
        ("Conjuration", ("careful and adapted",)),
        ("Transmutation", ("gills and float",)),
    ],
)
@pytest.mark.parametrize("named", [True, False])
def test_an_ongoing_spell_hinders_casting_until_it_ends(gm, domain, lines, named):
    cast(gm, domain, *lines)
    assert hindered(gm)
    gm.say(f"Avon dismisses the {domain if named else 'spell'}")
    assert not hindered(gm)


def test_ending_one_spell_leaves_another(gm):
    cast(gm, "Illusion", "Avon dismisses the enchantment")
    assert hindered(gm)


def test_a_ward_shelters_until_it_stings(gm):
    cast(gm, "Abjuration", "sting and shelter", "Lux takes 5 damage", "Shelter")
    assert (gm.lost("Lux"), hindered(gm)) == (4, False)
    gm.say("Avon discharges his ward on the Ogre", "four on the dice")
    assert gm.lost("Ogre") == 4 + 1 - 1
    assert not gm.say("Lux takes 5 damage").offers


@pytest.mark.parametrize(
    ("lines", "damage", "raised"),
    [
        (("careful and adapted",), "d6-1", set()),
        (("fierce and talent", "con"), "d6+1", {"con"}),
        (("talent and second talent", "str", "dex"), "d6-1", {"str", "dex"}),
    ],
)
def test_a_conjured_creature(gm, lines, damage, raised):
    gm.say("set Avon level to 3")
    cast(gm, "Conjuration", *lines)
    summoned = gm["Summoned"]
    assert (summoned.max_hp, summoned.damage) == (3, damage)
    assert summoned.stats == {stat: 1 + (stat in raised) for stat in gm["Avon"].stats}


def test_necromancy_bends_one_blow_each_way(gm):
    cast(gm, "Necromancy", "curse and weaken", on="on the Ogre")
    gm.say("the Ogre attacks Lux", "2 and 7", "Lux deals damage to the Ogre", "2 and 5")
    assert (gm.lost("Lux"), gm.lost("Ogre")) == (2 + 5, 5 + 2 - 1)
    assert "disadvantage" not in gm.say("the Ogre attacks Lux").text


def test_undead_are_kept_off_until_the_next_spell(gm):
    cast(gm, "Necromancy", "repel and corpse")
    assert gm["Avon"].conditions == ["repelling undead"]
    gm.say("Avon casts a cantrip", SUCCESS)
    assert gm["Avon"].conditions == []


def test_transmutation_trades_one_stat_for_another(gm):
    cast(gm, "Transmutation", "reshape and gills", "str", "dex", on="on Lux")
    assert gm.say("Lux defies danger with str", "dice 1 4 5").roll["total"] == 4 + 5 + 2
    assert gm.say("Lux defies danger with dex", "dice 1 4 5").roll["total"] == 1 + 4 + 1
    gm.say("Avon ends his spell")
    assert gm.say("Lux defies danger with str", "1 and 4").roll["total"] == 7


def test_transmutation_guards_against_an_element(gm):
    cast(gm, "Transmutation", "resist and gills", "Lux takes 7 damage", "Resist", on="on Lux")
    assert gm.lost("Lux") == 3
    assert gm.say("Lux defies danger with con", "Resist", "dice 1 4 5").roll["total"] == 10


@pytest.mark.parametrize(
    ("move", "dice", "says"),
    [
        ("Antiquarian", SUCCESS, "3 of these"),
        ("Antiquarian", PARTIAL, "2 of these"),
        ("Antiquarian", MISS, "2 of these"),
        ("Antiquarian", MISS, "false"),
        ("Counterspell", SUCCESS, "is countered."),
        ("Counterspell", PARTIAL, "1 of these"),
        ("Counterspell", MISS, "GM move"),
        ("Spellbreaker", SUCCESS, "2 of these"),
        ("Spellbreaker", PARTIAL, "1 of these"),
        ("Spellbreaker", MISS, "GM move"),
        ("Sage Advice", "5 and 4", "suits them best"),
        ("Sage Advice", "3 and 3", "backed up"),
        ("Sage Advice", "2 and 3", "GM move"),
    ],
)
def test_a_rolled_move_at_each_tier(gm, move, dice, says):
    assert says in gm.say(f"Avon learns {move}", f"Avon uses {move}", dice).text


def test_empower_buys_a_third_power_with_a_drawback(gm):
    gm.say("Avon learns Empower")
    assert cast(gm, "Evocation", "Empower", "disturbance").question["pick"] == 3
    assert gm["Avon"].conditions == ["unfocused"]


def test_empower_is_not_offered_on_a_7(gm):
    assert not gm.say("Avon learns Empower", "Avon casts a spell", PARTIAL).offers


def test_sage_advice_gives_a_pc_advantage_with_no_roll(gm):
    gm.say("Avon learns Sage Advice", "Avon advises Lux", "To a PC")
    assert gm.say("Lux defies danger with str", "Advice", "dice 1 4 4").roll["total"] == 10


@pytest.mark.parametrize(("call", "total"), [("Avon aids Lux", 9), ("Avon discerns realities", 10)])
def test_mystic_tether_gives_advantage(gm, call, total):
    gm.say("Avon learns Mystic Tether", call, "Mystic Tether")
    assert gm.say("dice 1 4 5").roll["total"] == total


@pytest.mark.parametrize(("dice", "asks"), [("5 and 4", False), ("5 and 5", True)])
def test_the_capstone_lets_them_state_a_truth_on_a_12(gm, dice, asks):
    reply = gm.say("Avon learns Wizard Capstone", "Avon spouts lore", dice)
    assert ("Whatever they answer" in reply.text) == asks


def test_a_dismissed_creature_leaves_the_table(gm):
    cast(gm, "Conjuration", "careful and adapted", "Avon dismisses the conjuration")
    assert "Summoned" not in gm.sheets


class TestTargets:
    @pytest.fixture(autouse=True)
    def _two_foes(self, gm):
        gm.say("add monster Imp with 20 hp, d6 damage")

    @staticmethod
    def weakened(gm):
        foes = ("Ogre", "Imp")
        return [f for f in foes if gm.say(f"the {f} attacks Lux").question["dice"][0] == "w"]

    def test_a_target_that_is_not_paid_for_is_spared(self, gm):
        assert "not Imp" in cast(gm, "Necromancy", "weaken, terror", on="on Ogre and Imp").text
        assert self.weakened(gm) == ["Ogre"]

    @pytest.mark.parametrize(
        ("on", "lines"),
        [
            ("on the Ogre and the Imp", ["weaken, second target"]),
            ("on the Ogre", ["weaken, second target", "Imp"]),
            ("on the Ogre", ["weaken and another target, the Imp"]),
            ("", ["weaken, second target", "Imp and Ogre"]),
        ],
    )
    def test_a_power_buys_a_second_target(self, gm, on, lines):
        assert cast(gm, "Necromancy", *lines, on=on).question is None
        assert self.weakened(gm) == ["Ogre", "Imp"]

    def test_the_second_target_may_have_no_sheet(self, gm):
        cast(gm, "Necromancy", "weaken, second target", "none", on="on the Imp")
        assert self.weakened(gm) == ["Imp"]

    @pytest.mark.parametrize(("picks", "lost"), [("pierce, forceful", (6, 0)), ("1 and 2", (2, 3))])
    def test_only_a_burst_strikes_several(self, gm, picks, lost):
        cast(gm, "Evocation", picks, "dice 5", on="at the Ogre and the Imp")
        assert (gm.lost("Ogre"), gm.lost("Imp")) == lost

    def test_a_transmutation_reaches_a_second_friend(self, gm):
        cast(gm, "Transmutation", "reshape, second target", "Brianne", "str", "dex", on="on Lux")
        assert "best 2 of 3d6" in gm.say("Brianne defies danger with str").text


def test_a_domain_that_is_not_mastered_takes_an_anyway(gm):
    gm.say("Avon picks Evocation and Illusion")
    gm.refused("Avon casts necromancy on the Ogre", "Necromancy", "Evocation and Illusion")
    assert "Curse" in gm.say("anyway", SUCCESS).question["options"]
    assert gm["Avon"].picks["domains"] == ["Evocation", "Illusion"]
