"""The Paladin of `classic`. Omar has STR +2, CON +1, CHA +1, 23 HP and d10."""

import pytest

from tests.helpers import dice, seated

HIT = "Omar deals damage to the Ogre"
QUEST = ("Omar swears a quest", "senses and voice", "truth")


@pytest.fixture
def gm():
    with seated("classic") as gm:
        gm.say("add Omar the paladin", "add monster Troll with 40 hp")
        yield gm


def learn(gm, *moves):
    gm.say(*(f"Omar learns {move}" for move in moves))


def test_the_numbers_and_the_gear(gm):
    gm.say("create a paladin named Lucia", "suggested", "Lawful", "Sword and shield")
    gm.say("Rations and potion", *["none"] * 4)
    lucia = gm["Lucia"]
    assert (lucia.max_hp, lucia.load, lucia.damage) == (23, 14, "d10")
    assert (lucia.armor, lucia.weight, lucia.gear["rations"]) == (3, 8, 10)
    assert dice(gm, "Lucia hacks and slashes the Ogre") == "2d6+2"  # Armored


def test_a_human_senses_evil(gm):
    assert "says truly" in gm.say("set Omar race to Human", "Omar senses evil").text


@pytest.mark.parametrize(("roll", "borne"), [("4 and 5", 0), ("3 and 3", 6)])
def test_lay_on_hands_heals(gm, roll, borne):
    gm.say("Lux takes 10 damage", "give Omar scale mail", "Omar lays hands on Lux", roll)
    assert gm.say("heal").question["dice"] == "d8"
    gm.say("six on the dice")
    assert (gm.lost("Lux"), gm.lost("Omar")) == (4, borne)


@pytest.mark.parametrize(("roll", "caught"), [("4 and 5", []), ("3 and 3", ["diseased"])])
def test_lay_on_hands_cures(gm, roll, caught):
    gm.say("mark Lux as diseased", "Omar lays hands on Lux", roll, "disease")
    assert (gm["Lux"].conditions, gm["Omar"].conditions) == ([], caught)


@pytest.mark.parametrize(
    ("roll", "then"), [("4 and 5", "2d6+3"), ("3 and 3", "2d6+2"), ("1 and 1", "2d6+1")]
)
def test_i_am_the_law(gm, roll, then):
    gm.say("Omar uses I am the law on the Ogre", roll)
    assert dice(gm, "Omar hacks and slashes the Troll") == "2d6+2"
    assert dice(gm, "Omar hacks and slashes the Ogre") == then


class TestQuest:
    def test_boons_and_vows_last_until_it_ends(self, gm):
        gm.say(*QUEST)
        assert {"questing", "lie-piercing", "vowed to truth"} < {*gm["Omar"].conditions}
        gm.say("Omar completes his quest")
        assert gm["Omar"].conditions == []

    def test_invulnerability_stops_a_blow_until_a_vow_is_broken(self, gm):
        gm.say("Omar swears a quest", "invulnerability and voice", "honor")
        gm.say("the Ogre attacks Omar", "four on the dice", "Invulnerable")
        assert gm.lost("Omar") == 0
        assert not gm.say("Omar breaks his vow", "the Ogre attacks Omar").offers

    def test_freedom_from_hunger_saves_rations(self, gm):
        gm.say("give Omar 5 rations", "Omar swears a quest", "freedom and voice", "piety")
        gm.say("we make camp")
        assert gm["Omar"].gear["rations"] == 5

    def test_a_perfect_knight_has_three_boons(self, gm):
        assert gm.say("Omar swears a quest").question["pick"] == 2
        gm.say("none", "none", "Omar learns Perfect Knight")
        assert gm.say("Omar swears a quest").question["pick"] == 3

    def test_smite_and_holy_smite(self, gm):
        assert dice(gm, "Omar learns Smite", HIT) == "d10"
        assert dice(gm, *QUEST, "Omar smites the Ogre", "4 and 4") == "d10+d4"
        assert dice(gm, "Omar learns Holy Smite", HIT) == "d10+d8"

    def test_holy_and_divine_protection(self, gm):
        learn(gm, "Holy Protection")
        assert gm["Omar"].armor == 0
        gm.say(*QUEST)
        assert gm["Omar"].armor == 1
        learn(gm, "Divine Protection")
        assert gm["Omar"].armor == 2


def test_divine_favor_casts_as_a_first_level_cleric(gm):
    gm.say("set Omar level to 5", "set Omar wis to 16", "Omar learns Divine Favor")
    options = gm.say("Omar communes").question["options"]
    assert "Bless" in options
    assert "Animate Dead" not in options
    assert dice(gm, "Bless and Sanctuary", "Omar casts bless") == "2d6+2"


def test_evidence_of_faith(gm):
    learn(gm, "Divine Favor", "Evidence of Faith")
    gm.say("Omar identifies the divine magic")
    assert dice(gm, "Omar defies danger with str", "Evidence of Faith") == "2d6+3"


def test_bloody_aegis_trades_a_blow_for_a_debility(gm):
    learn(gm, "Bloody Aegis")
    gm.say("the Ogre attacks Omar", "four on the dice", "Bloody Aegis", "scarred")
    assert (gm.lost("Omar"), gm["Omar"].debilities) == (0, ["scarred"])


def test_bloody_aegis_needs_a_debility_to_spare(gm):
    learn(gm, "Bloody Aegis")
    for debility in ("weak", "shaky", "sick", "stunned", "confused", "scarred"):
        gm.say(f"Omar is {debility}")
    gm.say("the Ogre attacks Omar", "four on the dice")
    gm.refused("Bloody Aegis")


@pytest.mark.parametrize(
    "lines", [["Omar is scarred"], ["the Ogre attacks Omar", "dice 4", "Bloody Aegis", "scarred"]]
)
def test_indomitable(gm, lines):
    learn(gm, "Bloody Aegis", "Indomitable")
    assert dice(gm, *lines, "Omar hacks and slashes the Ogre", "Indomitable") == "2d6+3"


@pytest.mark.parametrize(
    "end", [["Omar redeems himself"], [HIT, "dice 10 4 4"], ["the Ogre takes 20 damage"]]
)
def test_exterminatus(gm, end):
    gm.say("Omar learns Exterminatus", "Omar swears to defeat the Ogre")
    assert dice(gm, HIT) == "d10+2d4"
    assert dice(gm, "Omar deals damage to the Troll") == "d10-4"
    assert dice(gm, *end, "Omar deals damage to the Troll") == "d10"


def test_charge_heartens_the_others(gm):
    gm.say("Omar learns Charge!", "Omar leads the charge")
    assert dice(gm, "Lux defies danger with str") == "2d6+3"
    assert dice(gm, "Omar defies danger with str") == "2d6+2"


def test_ever_onward_also_armors_them_for_a_blow(gm):
    learn(gm, "Charge!", "Ever Onward")
    assert dice(gm, "Omar uses Ever Onward", "Lux defies danger with str") == "2d6+3"
    gm.say(*["the Ogre attacks Lux", "one on the dice"] * 2)
    assert gm.lost("Lux") == (6 - 2) + 6


@pytest.mark.parametrize(
    ("roll", "staunch", "impervious"),
    [("1 and 1", 1, 1), ("3 and 3", 2, 2), ("5 and 5", 4, 4), ("5 and 6", 4, 0)],
)
def test_a_defenders_hold(gm, roll, staunch, impervious):
    gm.say("Omar learns Staunch Defender", "Omar defends Avon", roll)
    assert gm["Omar"].pools["defend"] == staunch
    text = gm.say("Omar learns Impervious Defender", "Omar defends Avon", roll).text
    assert gm["Omar"].pools["defend"] == impervious
    assert ("stopped cold" in text) == (not impervious)


@pytest.mark.parametrize(
    ("moves", "word", "roll"),
    [(["Setup Strike"], "Setup", "2d6+2"), (["Setup Strike", "Tandem Strike"], "Tandem", "2d6+3")],
)
def test_a_strike_sets_up_an_ally(gm, moves, word, roll):
    learn(gm, *moves)
    gm.say("Omar hacks and slashes the Ogre", "4 and 4", "two on the dice", word, "Lux")
    assert dice(gm, "Lux deals damage to the Troll") == "d10"
    assert gm.say("Lux hacks and slashes the Ogre").question["dice"] == roll
    assert gm.say("4 and 4").question["dice"] == "d10+d4"


def test_voice_of_authority_and_divine_authority(gm):
    order = "Omar orders Wat into danger"
    gm.say("add hireling Wat with loyalty 1, warrior 1", "Omar learns Voice of Authority")
    reply = gm.say(order, "5 and 5")
    assert (reply.roll["total"], "superbly" in reply.text) == (12, False)
    assert "superbly" in gm.say("Omar learns Divine Authority", order, "5 and 5").text


def test_hospitaller_and_perfect_hospitaller(gm):
    heal = ("Omar lays hands on Lux", "5 and 5", "heal")
    assert dice(gm, "Omar learns Hospitaller", *heal) == "d8+d8"
    assert dice(gm, "Omar learns Perfect Hospitaller", *heal) == "d8+2d8"


def test_a_new_goal_leaves_the_quests_boons_and_vows(gm):
    gm.say("Omar swears a quest to free the Vale", "senses")
    gm.finish()
    sworn = gm["Omar"].conditions
    assert gm.say("Omar's quest is to free the coast").question is None
    assert (gm["Omar"].picks["goal"], gm["Omar"].conditions) == (["to free the coast"], sworn)
